import type { ReactNode } from 'react';
import { LanguageSwitch } from '../i18n/language-switch.tsx';
import { useMessages } from '../i18n/messages.ts';
import { messages } from './messages.ts';
import './sign-in.css';
import { SignInForm } from './sign-in-form.tsx';

export function SignInPage(): ReactNode {
  const t = useMessages(messages);
  return (
    <main className="sign-in-page">
      <title>{`${t.signIn} · Taotao`}</title>
      <div className="sign-in-card">
        <img src="logo.svg" alt="" width={48} height={48} />
        <h1>{t.product}</h1>
        <p className="muted">{t.welcome}</p>
        <SignInForm />
        <small className="muted">{t.forgotten}</small>
      </div>
      <LanguageSwitch />
    </main>
  );
}
