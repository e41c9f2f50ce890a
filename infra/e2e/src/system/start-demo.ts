import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parseEnv } from 'node:util';
import { freePort, type ProcessControls, spawnTethered, supervise } from '@taotao/servers';
import { isolated, type Variables } from './run-command.ts';

export interface Demo extends ProcessControls {
  restUrl: string;
  adminUrl: string;
  /** The settings that it wrote down for other commands. */
  settings: Variables;
}

/** Runs `taotao demo` in a folder, on free ports, until it has printed its sign-in. */
export async function startDemo(command: string, cwd: string, variables: Variables = {}): Promise<Demo> {
  const [REST_PORT, ADMIN_PORT] = [String(await freePort()), String(await freePort())];
  const { TEST_SERVERS, DOCKER_HOST } = process.env;
  const env = isolated({ TEST_SERVERS, DOCKER_HOST, REST_PORT, ADMIN_PORT, ...variables });
  let printed = '';
  const onOutput = (text: string): void => {
    printed += text;
  };
  const controls = await supervise(
    'taotao demo',
    () => spawnTethered(process.execPath, [command, 'demo'], { cwd, env, onOutput }),
    async () => printed.includes('Ctrl-C'),
  );
  const settings = { ...parseEnv(await readFile(join(cwd, '.taotao/demo/settings.env'), 'utf8')) };
  const urls = { restUrl: `http://127.0.0.1:${REST_PORT}`, adminUrl: `http://127.0.0.1:${ADMIN_PORT}` };
  return Object.assign(controls, urls, { settings });
}
