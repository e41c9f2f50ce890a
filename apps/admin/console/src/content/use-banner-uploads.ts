import type { NewContent } from '@taotao/admin/api';
import { MAX_CHARACTERS } from '@taotao/admin/field-limits';
import { api } from '../api/api.ts';
import { translate } from '../i18n/messages.ts';
import { type Uploads, useUploads } from '../images/use-uploads.ts';
import { useSave } from '../saving/use-save.ts';
import { messages } from './messages.ts';

/** Each image becomes a draft in the slot, named after its file. */
export function useBannerUploads(categoryId: number): Uploads {
  const { save } = useSave();
  return useUploads((pic, file) => {
    const title = [...file.name.replace(/\.\w+$/, '')].slice(0, MAX_CHARACTERS.content.title).join('');
    const draft: NewContent = { categoryId, title, pic, status: 'draft' };
    return save(api.post('/contents', draft), translate(messages).draftSaved);
  });
}
