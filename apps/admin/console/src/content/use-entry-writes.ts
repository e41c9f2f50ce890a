import type { AdminContent, ContentStatus } from '@taotao/admin/api';
import { MAX_CHARACTERS } from '@taotao/admin/field-limits';
import { api } from '../api/api.ts';
import { explainError } from '../api/explain-error.ts';
import { ExplainedError } from '../api/explained-error.ts';
import type { Answer } from '../api/send-request.ts';
import { commonMessages } from '../i18n/common-messages.ts';
import { translate, useMessages } from '../i18n/messages.ts';
import { useConfirm } from '../page/use-confirm.ts';
import { useSave } from '../saving/use-save.ts';
import { titleOf } from './entry-state.tsx';
import { messages } from './messages.ts';
import type { Placement } from './new-gaps.ts';
import { changing, useEmptySlotCheck } from './use-empty-slot-check.tsx';

/** Each rejects if it is refused. */
interface EntryWrites {
  setStatus: (entries: AdminContent[], status: ContentStatus) => Promise<void>;
  moveToSlot: (entries: AdminContent[], categoryId: number) => Promise<void>;
  remove: (entries: AdminContent[]) => Promise<void>;
  duplicate: (entry: AdminContent) => Promise<AdminContent>;
}

type Write = (entry: AdminContent) => Promise<Answer<unknown>>;

/** One after another, which keeps their order. The answer is the last that is not live yet, or else the last. */
async function writeEach(entries: AdminContent[], write: Write): Promise<Answer<unknown>> {
  const answers: Answer<unknown>[] = [];
  for (const entry of entries) {
    try {
      answers.push(await write(entry));
    } catch (cause) {
      if (entries.length === 1) throw cause;
      const text = translate(messages).stoppedAt(titleOf(entry), answers.length, entries.length, explainError(cause));
      throw new ExplainedError(text, { cause });
    }
  }
  return answers.reduce((kept, answer) => (kept.live || !answer.live ? answer : kept));
}

export function useEntryWrites(): EntryWrites {
  const t = useMessages(messages);
  const common = useMessages(commonMessages);
  const { save } = useSave();
  const confirm = useConfirm();
  const mayChange = useEmptySlotCheck();

  async function change(entries: AdminContent[], fields: Partial<Placement> | null, write: Write): Promise<void> {
    if (await mayChange(changing(entries, fields))) await save(writeEach(entries, write));
  }

  return {
    setStatus: (entries, status) =>
      change(entries, { status }, ({ id, version }) => api.patch(`/contents/${id}`, { status, version })),

    moveToSlot: (entries, categoryId) =>
      change(entries, { categoryId }, ({ id }) => api.post(`/contents/${id}/move`, { categoryId })),

    async remove(entries): Promise<void> {
      const title =
        entries.length > 1 ? t.deleteMany(entries.length) : common.confirmDelete(entries.map(titleOf).join());
      if (!(await confirm({ title, content: common.restorable, okText: common.delete, danger: true }))) return;
      await change(entries, null, ({ id, version }) => api.delete(`/contents/${id}`, { version }));
    },

    duplicate(entry): Promise<AdminContent> {
      const title = t.copyOf(titleOf(entry));
      const copy = title.length <= MAX_CHARACTERS.content.title ? { title } : {};
      return save(api.post<AdminContent>(`/contents/${entry.id}/duplicate`, copy), t.draftSaved);
    },
  };
}
