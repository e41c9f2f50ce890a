import { fileURLToPath } from 'node:url';
import { exitWithError } from './exit-with-error.ts';
import { runLocalSystem } from './local/run-local-system.ts';

// tsx restarts a service when any file that it imports changes, those of the shared packages included.
const watcher = [fileURLToPath(import.meta.resolve('tsx/cli')), 'watch', '--clear-screen=false'];
const main = fileURLToPath(new URL('main.ts', import.meta.url));

await runLocalSystem('dev', [...watcher, main], process.env).catch(exitWithError);
