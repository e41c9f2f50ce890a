import { App } from 'antd';
import type { ReactNode } from 'react';
import { commonMessages } from '../i18n/common-messages.ts';
import { translate } from '../i18n/messages.ts';

export interface Question {
  title: string;
  content?: ReactNode;
  /** Names the action, as in “Delete”. */
  okText: string;
  cancelText?: string;
  danger?: boolean;
}

export function useConfirm(): (question: Question) => Promise<boolean> {
  const { modal } = App.useApp();
  return async ({ danger, ...question }) =>
    modal.confirm({
      cancelText: translate(commonMessages).cancel,
      ...question,
      width: 520,
      okButtonProps: { danger },
      focusable: { autoFocusButton: danger ? 'cancel' : 'ok' },
    });
}
