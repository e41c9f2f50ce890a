import type { Actor, Role } from '@taotao/admin/api';
import { createContext, use } from 'react';

const RANKS: Record<Role, number> = { viewer: 0, editor: 1, admin: 2 };

export const ActorContext = createContext<Actor>({ name: '', role: 'viewer' });

export function useActor(): Actor {
  return use(ActorContext);
}

export function hasRole(actor: Actor, role: Role): boolean {
  return RANKS[actor.role] >= RANKS[role];
}

export function useCanEdit(): boolean {
  return hasRole(useActor(), 'editor');
}
