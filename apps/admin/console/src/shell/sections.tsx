import {
  EyeOutlined,
  FlagOutlined,
  HistoryOutlined,
  KeyOutlined,
  LayoutOutlined,
  TeamOutlined,
  ThunderboltOutlined,
} from '@ant-design/icons';
import { catalogueSections } from '../catalogue/catalogue-sections.tsx';
import type { Phrase } from '../i18n/messages.ts';
import type { Section } from './section.ts';

export const SECTION_GROUPS: { label: Phrase; sections: Section[] }[] = [
  {
    label: ['Pages', '页面运营'],
    sections: [
      {
        path: 'content',
        params: ':slotId?',
        label: ['Content', '内容'],
        icon: <LayoutOutlined />,
        load: async () => (await import('../content/content-page.tsx')).ContentPage,
      },
      {
        path: 'campaigns',
        params: ':campaignId?',
        label: ['Campaigns', '活动'],
        icon: <FlagOutlined />,
        load: async () => (await import('../campaigns/campaigns-page.tsx')).CampaignsPage,
      },
      {
        path: 'preview',
        label: ['Preview', '预览'],
        icon: <EyeOutlined />,
        load: async () => (await import('../preview/preview-page.tsx')).PreviewPage,
      },
    ],
  },
  { label: ['Catalogue', '商品管理'], sections: catalogueSections },
  {
    label: ['System', '系统'],
    sections: [
      {
        path: 'history',
        label: ['History', '历史记录'],
        icon: <HistoryOutlined />,
        load: async () => (await import('../history/history-page.tsx')).HistoryPage,
      },
      {
        path: 'cache',
        label: ['Cache', '缓存'],
        icon: <ThunderboltOutlined />,
        load: async () => (await import('../cache/cache-page.tsx')).CachePage,
      },
      {
        path: 'users',
        label: ['Users', '用户'],
        icon: <TeamOutlined />,
        role: 'admin',
        load: async () => (await import('../users/users-page.tsx')).UsersPage,
      },
      {
        path: 'tokens',
        label: ['API tokens', 'API 令牌'],
        icon: <KeyOutlined />,
        role: 'admin',
        load: async () => (await import('../tokens/tokens-page.tsx')).TokensPage,
      },
    ],
  },
];
