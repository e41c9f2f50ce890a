import { cp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { buildCommand } from './build-command.ts';
import { workspaceRoot } from './workspace.ts';

const built = await buildCommand();
const dist = join(workspaceRoot, 'dist');
await rm(dist, { recursive: true, force: true });
await cp(built, dist, { recursive: true });
console.error('Built dist/taotao.js');
