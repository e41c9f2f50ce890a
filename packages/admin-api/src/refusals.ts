import { type Catalogue, HTTP_REFUSALS, type OfField, refuserOf } from '@taotao/common';
import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from './accounts.ts';
import type { SyncFault } from './cache.ts';
import type { UndoConflict } from './history.ts';
import type { Role } from './operation.ts';
import type { ImportReport } from './spreadsheets.ts';

type Limit = OfField & { maximum: number };
/** `id` is the row that the field names, or that stands in its way. */
type Reference = OfField & { id: number };
/** With the row's name or title, for people. */
type Named = Reference & { name: string | null };

const SYNC_FAULTS: Record<SyncFault, string> = {
  'rest-unreachable': 'rest does not answer at REST_BASE_URL',
  'token-refused': 'rest refuses the SYNC_TOKEN',
  'redis-down': 'rest cannot record changes in Redis',
  'rest-error': 'rest gave an unexpected answer',
};

function undoConflict([first]: UndoConflict[]): string {
  const what = first?.fields.length ? `its ${first.fields.join(', ')} changed` : 'it was deleted';
  return `undoing would overwrite a later edit of ${first?.entity} ${first?.entityId}: ${what} since`;
}

function categoryInUse(use: { children: number; contents?: number; items?: number }): string {
  const users = Object.entries(use).filter(([, count]) => count > 0);
  return `the category is in use (${users.map(([kind, count]) => `${kind}: ${count}`).join(', ')})`;
}

const andMore = (count: number): string => (count > 1 ? ` (and ${count - 1} more)` : '');

function importErrors({ errors, errorCount }: ImportReport): string {
  return `${errors[0]?.message}${andMore(errorCount)}`;
}

/** Every refusal of admin. The console words each for operators, in `console/src/api/refusal-messages.ts`. */
export const REFUSALS = {
  ...HTTP_REFUSALS,
  'not-utf-8': [400, () => 'body must be UTF-8'],
  'key-reused': [422, () => 'this Idempotency-Key was used for another request'],
  'database-busy': [503, () => 'the database is busy with conflicting writes'],
  'rest-unavailable': [503, ({ cause }: { cause: SyncFault }) => SYNC_FAULTS[cause]],

  // One value
  blank: [400, ({ field }: OfField) => `${field} must not be blank`],
  'too-long': [400, ({ field, maximum }: Limit) => `${field} must be at most ${maximum} characters`],
  'too-many-bytes': [400, ({ field, maximum }: Limit) => `${field} must be at most ${maximum} bytes`],
  'out-of-range': [400, (v: Limit & { minimum: number }) => `${v.field} must be from ${v.minimum} to ${v.maximum}`],
  'bad-unicode': [400, ({ field }: OfField) => `${field} must be valid Unicode, without lone surrogates`],
  'script-link': [400, ({ field }: OfField) => `${field} must not be a script or data link`],
  'markup-in-link': [400, ({ field }: OfField) => `${field} must not hold ", < or >`],
  'markup-in-text': [
    400,
    ({ field }: OfField) =>
      `${field} must not hold what the Java portal would write as HTML: < before a letter, /, ! or ?, or " before = or >`,
  ],
  'not-a-link': [400, ({ field }: OfField) => `${field} must be a web address alone, not a local file or other words`],
  'too-many-images': [400, ({ field, maximum }: Limit) => `${field} must name at most ${maximum} images`],
  'not-whole': [400, ({ field }: OfField) => `${field} must be a whole number`],
  'time-in-seconds': [400, ({ field }: OfField) => `${field} must be in milliseconds since 1970, not in seconds`],
  'html-too-complex': [400, ({ field }: OfField) => `${field} must not have 20,000 tags, or tags nested 200 deep`],
  'bad-json': [
    400,
    (v: OfField & { example: string; reason: string }) => `${v.field} must be JSON like ${v.example}: ${v.reason}`,
  ],
  'ends-before-start': [400, ({ field }: OfField) => `${field} must be after startAt`],
  'not-in-future': [400, ({ field }: OfField) => `${field} must be in the future`],

  // A row among others
  'not-found': [404, ({ entity, id }: { entity: string; id: number }) => `no ${entity} has the id ${id}`],
  outdated: [
    409,
    (row: { version: number }) => `version or etag is outdated: the row has changed, and is at version ${row.version}`,
    'whole',
  ],
  'already-exists': [409, ({ entity }: { entity: string }) => `this ${entity} already exists`],
  'not-unique': [409, (v: OfField & { entity: string }) => `${v.field} must not be the name of another ${v.entity}`],
  'id-taken': [409, ({ field, id }: Reference) => `${field} must not be taken, as ${id} is`],
  'sibling-gone': [400, ({ field }: OfField) => `${field} must name another row in the same place`],
  'category-missing': [400, ({ field, id }: Named) => `${field} must name a category that exists, not ${id}`],
  'category-deleted': [400, ({ field, id }: Named) => `${field} must name a category that is not deleted, not ${id}`],
  'parent-category': [400, ({ field, id }: Named) => `${field} must name a category with none below it, not ${id}`],
  'category-loop': [400, ({ field }: OfField) => `${field} must not be the category itself or one below it`],
  'tree-too-deep': [
    400,
    ({ field, maximum }: Limit) => `${field} must not make the tree deeper than ${maximum} levels`,
  ],
  'category-in-use': [409, categoryInUse, 'whole'],
  'template-exists': [409, ({ field, id }: Reference) => `${field} must not already have a template, as it has ${id}`],
  'set-by-campaign': [
    409,
    ({ field, id }: Reference) => `${field} must be changed through campaign ${id}, which holds this entry`,
  ],
  'entry-missing': [400, ({ field, id }: Named) => `${field} must name contents that exist, not ${id}`],
  'entry-in-campaign': [
    409,
    (v: Named & { campaignId: number }) =>
      `${v.field} must not name content ${v.id}, which is in campaign ${v.campaignId}`,
  ],
  'too-many-matches': [400, ({ field, maximum }: Limit) => `${field} must match at most ${maximum} items`],
  'item-missing': [400, ({ field, id }: Reference) => `${field} must name an item that exists, not ${id}`],
  'item-deleted': [400, ({ field, id }: Named) => `${field} must name an item that is not deleted, not ${id}`],

  // Sale prices
  'item-repeated': [400, ({ field, id }: Reference) => `${field} must not name item ${id} again`],
  'too-many-prices': [
    409,
    (v: { maximum: number; count: number }) => `a campaign holds at most ${v.maximum} prices, not ${v.count}`,
  ],
  'price-below-zero': [
    400,
    (v: Named & { count: number }) =>
      `${v.field} must not be more than the price of item ${v.id}${andMore(v.count)}, unless skipTooCheap is set`,
  ],
  'price-exists': [
    409,
    (v: Named & { campaignId: number }) =>
      `item ${v.id} has been given another price in campaign ${v.campaignId} since`,
  ],
  'campaign-deleted': [409, ({ id }: Named) => `campaign ${id} is deleted; restore it first`],

  // History
  'deleted-elsewhere': [
    409,
    ({ entity }: { entity: string }) => `this ${entity} was deleted outside admin, so it cannot be restored`,
  ],
  'undo-conflict': [409, undoConflict, 'whole'],

  // Accounts
  'not-signed-in': [401, () => 'sign in, or send a valid API token'],
  'token-expired': [
    401,
    (v: { expiresAt: number }) => `this API token expired at ${new Date(v.expiresAt).toISOString()}`,
  ],
  'other-operator': [401, (v: { username: string }) => `the sign-in is now that of ${v.username}`],
  'wrong-credentials': [401, () => 'wrong username or password'],
  'wrong-password': [400, () => 'currentPassword is wrong'],
  'too-many-attempts': [429, ({ minutes }: { minutes: number }) => `too many attempts; try again in ${minutes} min`],
  'sign-in-busy': [503, () => 'too many sign-ins at once'],
  'cross-site': [403, () => 'a signed-in write must come from this origin, with the x-requested-with header'],
  'role-too-low': [403, ({ role }: { role: Role }) => `this needs the ${role} role`],
  'operators-only': [403, () => 'an API token has no password'],
  'bad-username': [400, () => 'username must be 1 to 50 letters, digits or . _ @ -'],
  'bad-password': [400, () => `password must have ${MIN_PASSWORD_LENGTH} to ${MAX_PASSWORD_LENGTH} characters`],
  'username-taken': [409, ({ username }: { username: string }) => `username ${username} is taken`],
  'last-admin': [409, (v: { username: string }) => `${v.username} is the last admin; make someone else an admin first`],

  // Files
  'no-file': [400, () => 'file is required, in a multipart/form-data body'],
  'several-files': [400, () => 'send one file per request'],
  'file-too-large': [413, ({ megabytes }: { megabytes: number }) => `file is larger than ${megabytes} MB`],
  'uploads-off': [409, () => 'uploading is off until MEDIA_BASE_URL is set'],
  'not-an-image': [400, () => 'file is not a JPEG, PNG, WebP or GIF image'],
  'damaged-image': [400, () => 'file is a damaged or incomplete image'],
  'too-many-pixels': [413, ({ maximum }: { maximum: number }) => `file has more than ${maximum / 1e6} million pixels`],
  'too-many-frames': [413, ({ maximum }: { maximum: number }) => `file has more than ${maximum} frames`],
  'image-too-wide': [413, ({ maximum }: { maximum: number }) => `file is wider than ${maximum} pixels`],
  'image-too-high': [413, ({ maximum }: { maximum: number }) => `file is higher than ${maximum} pixels`],
  'storage-failed': [
    503,
    (v: { setting: string }) => `the image could not be stored in ${v.setting}; admin's log has the cause`,
  ],
  'too-many-for-xlsx': [
    400,
    ({ maximum }: Limit) => `format xlsx holds at most ${maximum} items; narrow the filter, or use csv`,
  ],
  'import-invalid': [400, importErrors, 'whole'],
  'import-conflict': [409, importErrors, 'whole'],
  'import-too-large': [413, importErrors, 'whole'],
} as const satisfies Catalogue;

export type RefusalCode = keyof typeof REFUSALS;
export type RefusalValues<Code extends RefusalCode> = Parameters<(typeof REFUSALS)[Code][1]>[0];

export const refuse = refuserOf(REFUSALS);
