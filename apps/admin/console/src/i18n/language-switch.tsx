import { GlobalOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { chooseLanguage, LANGUAGE_TAGS, useLanguage } from './language.ts';

const OWN_NAMES = { en: 'English', zh: '简体中文' };

export function LanguageSwitch(): ReactNode {
  const other = useLanguage() === 'en' ? 'zh' : 'en';
  return (
    <Button type="text" icon={<GlobalOutlined aria-hidden />} onClick={() => chooseLanguage(other)}>
      <span className="sidebar-text" lang={LANGUAGE_TAGS[other]}>
        {OWN_NAMES[other]}
      </span>
    </Button>
  );
}
