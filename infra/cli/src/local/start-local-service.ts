import { spawnTethered, waitUntil } from '@taotao/servers';
import { type Environment, StartError } from '@taotao/service';
import { isReady } from '../is-ready.ts';

export interface LocalService {
  /** Gives the service's name once it has ended. */
  ended: Promise<string>;
  stop(): Promise<unknown>;
}

/** Resolves once it is ready. What it prints is passed on under its name. */
export async function startLocalService(
  name: string,
  url: string,
  command: string[],
  env: Environment,
): Promise<LocalService> {
  const onOutput = (text: string): void => void process.stdout.write(text.replace(/^(?=.)/gm, `${name}: `));
  const service = spawnTethered(process.execPath, [...command, name], { env, onOutput });
  const gone = new AbortController();
  const ended = service.exited.then(() => {
    gone.abort(new StartError(`${name} did not start`));
    return name;
  });
  await waitUntil(`${name} to be ready`, () => isReady(url), gone.signal);
  return { ended, stop: () => service.signal('SIGTERM').then(() => ended) };
}
