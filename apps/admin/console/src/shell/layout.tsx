import { ExportOutlined } from '@ant-design/icons';
import { roleCovers, shopApi } from '@taotao/admin-api';
import { type ReactNode, useRef } from 'react';
import { NavLink, Outlet, useNavigation } from 'react-router';
import { useApiQuery } from '../api/use-api-query.ts';
import { LanguageSwitch } from '../i18n/language-switch.tsx';
import { say, useMessages } from '../i18n/messages.ts';
import { PendingBanner } from '../saving/pending-banner.tsx';
import { useActor } from '../session/use-actor.ts';
import { useNow, useShopTime } from '../time/use-shop-time.ts';
import { AccountMenu } from '../users/account-menu.tsx';
import { messages } from './messages.ts';
import { SECTION_GROUPS } from './sections.tsx';
import './layout.css';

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

function Sidebar(): ReactNode {
  const t = useMessages(messages);
  const actor = useActor();
  const storefrontUrl = useApiQuery(shopApi.read).data?.storefrontUrl;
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
              .filter(({ role }) => roleCovers(actor.role, role ?? 'viewer'))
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

export function Layout(): ReactNode {
  const t = useMessages(messages);
  const main = useRef<HTMLElement>(null);
  const navigating = useNavigation().state === 'loading';
  return (
    <div className="layout">
      <button type="button" className="skip-link" onClick={() => main.current?.focus()}>
        {t.skip}
      </button>
      <Sidebar />
      <main ref={main} tabIndex={-1} aria-busy={navigating}>
        <Outlet />
        {/* At the foot, where no notice covers it and its coming moves no button. */}
        <PendingBanner />
      </main>
    </div>
  );
}
