import type { MessageArgsProps } from 'antd';
import type { MessageInstance } from 'antd/es/message/interface';

const shown = new Map<string, () => void>();

/** Shows a notice in place of the last on its topic. Reusing a notice's key would not restart its timer. */
export function replaceNotice(message: MessageInstance, topic: 'saved' | 'pending', notice: MessageArgsProps): void {
  shown.get(topic)?.();
  shown.set(topic, message.open(notice));
}
