import type { Actor, Role } from '@taotao/admin/api';
import { createContext, use } from 'react';

/** From the least to the most that a role may do. */
export const ROLES: readonly Role[] = ['viewer', 'editor', 'admin'];

export const ActorContext = createContext<Actor>({ name: '', role: 'viewer' });

export function useActor(): Actor {
  return use(ActorContext);
}

export function hasRole(actor: Actor, role: Role): boolean {
  return ROLES.indexOf(actor.role) >= ROLES.indexOf(role);
}

export function useCanEdit(): boolean {
  return hasRole(useActor(), 'editor');
}
