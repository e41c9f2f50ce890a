export { buildCommand } from './build/build-command.ts';
export { workspaceRoot } from './build/workspace.ts';
export { isReady } from './is-ready.ts';
