import type { MessageArgsProps } from 'antd';
import type { MessageInstance } from 'antd/es/message/interface';
import { translate } from '../i18n/messages.ts';
import { messages } from './messages.ts';

const shown = new Map<string, () => void>();

/** Adds to the notice of a live save when it will be everywhere, if a CDN may still hold the older value. */
export function withCdnDelay(notice: string, everywhereInSeconds: number | undefined): string {
  return everywhereInSeconds ? `${notice} · ${translate(messages).everywhere(everywhereInSeconds)}` : notice;
}

/** Shows a notice in place of the last on its topic. Reusing a notice's key would not restart its timer. */
export function replaceNotice(message: MessageInstance, topic: 'saved' | 'pending', notice: MessageArgsProps): void {
  shown.get(topic)?.();
  shown.set(topic, message.open(notice));
}
