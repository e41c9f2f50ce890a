import { defineMessages, say, translate } from '../i18n/messages.ts';
import { ApiError } from './api-error.ts';
import { ExplainedError } from './explained-error.ts';
import { REFUSAL_CODES } from './refusal-codes.ts';
import { REFUSAL_PATTERNS } from './refusal-patterns.ts';

const messages = defineMessages({
  noAnswer: ['The server does not answer. Check the connection and try again', '无法连接服务器，请检查网络后重试'],
  tooLarge: ['This is too large for the server', '内容过大，服务器拒绝接收'],
  failed: ['Something went wrong. Try again', '出错了，请重试'],
  outdated: [
    'Someone else has just changed this. Check it and try again',
    '其他人刚刚修改了这条记录，请查看最新内容后重试',
  ],
  gone: ['This does not exist. It may have been deleted', '这条记录不存在，可能已被删除'],
  refused: [(cause: string) => cause, (cause: string) => `操作未完成：${cause}`],
});

/** One sentence in the operator's language. `labelOf` gives the on-screen name of a field that a refusal names. */
export function explainError(error: unknown, labelOf: (field: string) => string | undefined = String): string {
  if (error instanceof ExplainedError) return error.message;
  const t = translate(messages);
  if (!(error instanceof ApiError) || error.status === 500) return t.failed;
  // Without a message, the answer came from a proxy or not at all.
  if (!error.message) return error.status === 413 ? t.tooLarge : t.noAnswer;
  if (error.currentRow) return t.outdated;
  if (error.status === 404) return t.gone;
  const coded = REFUSAL_CODES[error.code ?? ''];
  if (coded) return say(coded);

  const [pattern, chinese] = REFUSAL_PATTERNS.find(([known]) => known.test(error.message)) ?? [];
  const match = pattern?.exec(error.message);
  if (!pattern || !chinese || !match) return t.refused(error.message);
  const text = say([error.message, match[0].replace(pattern, chinese)]);
  const field = match.groups?.field;
  const labelled = field ? text.replace(field, labelOf(field) ?? field) : text;
  return labelled.charAt(0).toUpperCase() + labelled.slice(1);
}
