import type { ThemeConfig } from 'antd';

// base.css holds the same colours for our own markup.
export const theme: ThemeConfig = {
  token: {
    colorPrimary: '#c8410c',
    colorLink: '#c8410c',
    colorPrimaryBg: '#fff2ea',
    colorPrimaryBgHover: '#ffe6d7',
    colorInfo: '#2563eb',
    colorInfoBg: '#f0f5ff',
    colorSuccess: '#16934a',
    colorSuccessBg: '#effaf2',
    colorSuccessBorder: '#b4e3c3',
    colorWarning: '#d97706',
    colorWarningBg: '#fff8eb',
    colorWarningBorder: '#f7dcaa',
    colorInfoBorder: '#c9d9fb',
    colorTextPlaceholder: '#928b85',
    colorError: '#d42a3c',
    colorTextBase: '#1c1917',
    colorTextDescription: '#6f6862',
    colorBorder: '#d9d5d0',
    colorBorderSecondary: '#ebe8e4',
    motion: !matchMedia('(prefers-reduced-motion: reduce)').matches,
    borderRadius: 8,
    controlHeight: 34,
    fontFamily: 'var(--font)',
  },
  components: {
    Alert: { withDescriptionPadding: '12px 16px' },
    Button: { primaryShadow: 'none', defaultShadow: 'none', dangerShadow: 'none' },
    Checkbox: { borderRadiusSM: 3 },
    Form: { itemMarginBottom: 18, verticalLabelPadding: '0 0 4px' },
    Table: { cellPaddingInlineMD: 16, headerBg: '#faf9f7', headerColor: '#6f6862', headerSplitColor: 'transparent' },
    Tree: { titleHeight: 30, indentSize: 16 },
  },
};
