import { ExportOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';
import { NavLink } from 'react-router';
import { LanguageSwitch } from '../i18n/language-switch.tsx';
import { say, useMessages } from '../i18n/messages.ts';
import { AccountMenu } from '../session/account-menu.tsx';
import { hasRole, useActor } from '../session/use-actor.ts';
import { useNow, useShopTime } from '../time/use-shop-time.ts';
import { messages } from './messages.ts';
import { SECTION_GROUPS } from './sections.tsx';

function ShopClock(): ReactNode {
  const time = useShopTime();
  return (
    <div className="shop-clock">
      <span>
        {useMessages(messages).shopTime} <strong>{time.toWallClock(useNow()).format('MM-DD HH:mm')}</strong>
      </span>
      <span>{time.zoneLabel()}</span>
    </div>
  );
}

export function Sidebar({ storefrontUrl }: { storefrontUrl: string }): ReactNode {
  const t = useMessages(messages);
  const actor = useActor();
  return (
    <div className="sidebar">
      <div className="brand">
        <img src="logo.svg" alt="" width={28} height={28} />
        <span className="sidebar-text">{t.product}</span>
      </div>
      <nav aria-label={t.menu}>
        {SECTION_GROUPS.map(({ label, sections }) => (
          <section key={label[0]}>
            <h2 className="sidebar-text">{say(label)}</h2>
            {sections
              .filter(({ role }) => hasRole(actor, role ?? 'viewer'))
              .map((section) => (
                <NavLink key={section.path} to={`/${section.path}`} title={say(section.label)}>
                  <span aria-hidden>{section.icon}</span>
                  <span className="sidebar-text">{say(section.label)}</span>
                </NavLink>
              ))}
          </section>
        ))}
      </nav>
      <a href={storefrontUrl} target="_blank" rel="noreferrer" title={t.storefront}>
        <ExportOutlined aria-hidden />
        <span className="sidebar-text">{t.storefront}</span>
      </a>
      <LanguageSwitch />
      <AccountMenu />
      <ShopClock />
    </div>
  );
}
