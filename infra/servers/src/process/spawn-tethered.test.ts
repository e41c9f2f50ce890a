import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { freePort, isPortFree } from './free-port.ts';
import { spawnTethered } from './spawn-tethered.ts';

const moduleUrl = (name) => JSON.stringify(new URL(name, import.meta.url));

test('a parent that is killed leaves no folder and no process, not even a frozen one', async () => {
  const port = await freePort();
  const server = `require('net').createServer().listen(${port}, '127.0.0.1', () => console.log('up'))`;
  const program = `
    import { spawnTethered } from ${moduleUrl('spawn-tethered.ts')};
    import { temporaryFolder } from ${moduleUrl('temporary-folder.ts')};
    const { path } = await temporaryFolder('orphan');
    const onOutput = () => child.signal('SIGSTOP').then(() => console.log('frozen in', path));
    const child = spawnTethered(process.execPath, ['--eval', ${JSON.stringify(server)}], { onOutput });`;
  const parent = spawnTethered(process.execPath, ['--import', 'tsx', '--input-type=module', '--eval', program]);
  await expect.poll(parent.output, { timeout: 25_000 }).toMatch(/frozen in .*\n/);
  const [, folder] = /frozen in (.*)/.exec(parent.output());
  expect([existsSync(folder), await isPortFree(port)]).toEqual([true, false]);

  await parent.signal('SIGKILL');
  await expect.poll(async () => [existsSync(folder), await isPortFree(port)]).toEqual([false, true]);
});
