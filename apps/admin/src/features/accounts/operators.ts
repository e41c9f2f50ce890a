import {
  type NewUser,
  normaliseUsername,
  type Role,
  refuse,
  USERNAME_PATTERN,
  type User,
  type UserPatch,
} from '@taotao/admin-api';
import type { Database, OperatorTable } from '@taotao/database';
import type { Selectable } from 'kysely';
import { isDuplicateKey } from '../../engine/writes/mysql-errors.ts';
import { transact } from '../../engine/writes/write.ts';
import { type Author, commandAuthor } from '../audit/authors.ts';
import { recordAudit } from '../audit/record-audit.ts';
import { hashPassword } from './passwords.ts';
import { newSecret } from './secrets.ts';
import { endSignInsOf } from './sign-ins.ts';

export type Operator = Selectable<OperatorTable>;

export function userOf({ id, username, role, disabled, created_at }: Operator): User {
  return { id, username, role, disabled: disabled !== 0, created: created_at };
}

export async function findOperator(db: Database, username: string): Promise<Operator | undefined> {
  return db
    .selectFrom('tt_operator')
    .selectAll()
    .where('username', '=', normaliseUsername(username))
    .executeTakeFirst();
}

export async function listUsers(db: Database): Promise<User[]> {
  return (await db.selectFrom('tt_operator').selectAll().orderBy('id').execute()).map(userOf);
}

export async function createUser(trx: Database, author: Author, user: NewUser): Promise<User> {
  const username = normaliseUsername(user.username);
  if (!USERNAME_PATTERN.test(username)) throw refuse('bad-username');
  const password_hash = await hashPassword(user.password);
  const row = { username, password_hash, role: user.role, disabled: 0, created_at: Date.now() };
  try {
    const id = Number((await trx.insertInto('tt_operator').values(row).executeTakeFirstOrThrow()).insertId);
    await recordAudit(trx, author, 'user-created', { username, id, role: row.role });
    return userOf({ ...row, id });
  } catch (error) {
    throw isDuplicateKey(error) ? refuse('username-taken', { username }) : error;
  }
}

/**
 * Disabling an account or setting its password signs it out everywhere. Operators who change their own give the
 * `checkedHash` that their current password matched, so that a reset or a disabling made since then stands.
 */
export async function updateUser(
  trx: Database,
  author: Author,
  id: number,
  patch: UserPatch,
  checkedHash?: string,
): Promise<Operator> {
  const newHash = patch.password === undefined ? undefined : await hashPassword(patch.password);
  return keepingAnAdmin(trx, id, async (operator) => {
    if (checkedHash && (operator.password_hash !== checkedHash || operator.disabled)) throw refuse('wrong-password');
    const { username, role: formerRole } = operator;
    const role = patch.role ?? formerRole;
    const disabled = Number(patch.disabled ?? operator.disabled);
    const changes = { role, disabled, password_hash: newHash ?? operator.password_hash };
    await trx.updateTable('tt_operator').set(changes).where('id', '=', id).execute();
    if (patch.disabled || newHash) await endSignInsOf(trx, id);

    if (role !== formerRole) await recordAudit(trx, author, 'role-changed', { username, id, formerRole, role });
    if (newHash) await recordAudit(trx, author, 'password-changed', { username, id });
    if (disabled !== operator.disabled) {
      await recordAudit(trx, author, disabled ? 'user-disabled' : 'user-enabled', { username, id });
    }
    return { ...operator, ...changes };
  });
}

export function deleteUser(trx: Database, author: Author, id: number): Promise<null> {
  return keepingAnAdmin(trx, id, async ({ username, role }) => {
    await endSignInsOf(trx, id);
    await trx.deleteFrom('tt_operator').where('id', '=', id).execute();
    await recordAudit(trx, author, 'user-deleted', { username, id, role });
    return null;
  });
}

const isActiveAdmin = (operator: Operator | null): boolean => operator?.role === 'admin' && !operator.disabled;

/** Runs `change`, which gives the operator as it leaves them, and takes it back if no active admin would remain. */
async function keepingAnAdmin<After extends Operator | null>(
  trx: Database,
  id: number,
  change: (operator: Operator) => Promise<After>,
): Promise<After> {
  // All rows are locked, or two admins could each remove the other.
  const all = await trx.selectFrom('tt_operator').selectAll().orderBy('id').forUpdate().execute();
  const before = all.find((operator) => operator.id === id);
  if (!before) throw refuse('not-found', { entity: 'user', id });
  const after = await change(before);
  if (isActiveAdmin(before) && !isActiveAdmin(after) && all.filter(isActiveAdmin).length === 1) {
    throw refuse('last-admin', { username: before.username });
  }
  return after;
}

/** For the `taotao` command. Creates an account, as an admin unless a role is given, or resets and enables it. */
export async function setOperator(
  db: Database,
  { username, role, password = newSecret(12) }: { username: string; role?: Role; password?: string },
): Promise<{ password: string; created: boolean }> {
  const author = await commandAuthor(db);
  return transact(db, async (trx) => {
    const existing = await findOperator(trx, username);
    if (existing) await updateUser(trx, author, existing.id, { role, password, disabled: false });
    else await createUser(trx, author, { username, role: role ?? 'admin', password });
    return { password, created: !existing };
  });
}
