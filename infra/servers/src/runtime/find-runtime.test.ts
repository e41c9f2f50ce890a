import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { temporaryFolder } from '../process/temporary-folder.ts';
import { containerRuntime } from './container-runtime.ts';
import { findRuntime } from './find-runtime.ts';
import { MYSQL, REDIS } from './server-kinds.ts';

vi.mock('./container-runtime.ts', () => ({ containerRuntime: vi.fn() }));

let folder;
// Under names that no real machine has, outside PATH either.
const redis = () => ({ ...REDIS, programs: REDIS.programs.map((name) => `fake-${name}`) });
const script = (name, body) => writeFileSync(join(folder.path, 'bin', name), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
const server = (name, version) => script(`fake-${name}`, `echo "Server v=${version} sha=0"`);
const engineAnswers = () => vi.mocked(containerRuntime).mockResolvedValue({ program: 'in a container' });

beforeEach(async () => {
  folder = await temporaryFolder('discovery');
  mkdirSync(join(folder.path, 'bin'));
  vi.stubEnv('PATH', join(folder.path, 'bin'));
  vi.stubEnv('TAOTAO_HOME', folder.path);
  vi.stubEnv('TEST_SERVERS', '');
  vi.spyOn(console, 'error').mockImplementation(() => {});
});

afterEach(async () => {
  vi.unstubAllEnvs();
  vi.resetAllMocks();
  await folder.remove();
});

test.each([
  ['mysqld  Ver 8.4.2 for Linux on x86_64', true],
  ['mysqld  Ver 5.7.44 for Linux on x86_64', false],
  ['mysqld  Ver 10.11.6-MariaDB-0+deb12u1 for debian-linux-gnu', true],
  ['mariadbd  Ver 11.4.2-MariaDB for osx10.19', true],
  ['mysqld  Ver 10.6.18-MariaDB-0ubuntu0.22.04.1', false],
  ['', false],
])('judges "%s" new enough: %s', (line, expected) => {
  expect(MYSQL.isNewEnough(line)).toBe(expected);
});

test('passes over an old Redis for Valkey, and prefers either to a container', async () => {
  server('redis-server', '6.2.14');
  server('valkey-server', '8.1.0');
  engineAnswers();
  expect((await findRuntime(redis())).program).toMatch(/valkey-server$/);
});

test('prefers a container to installing', async () => {
  script('micromamba', 'exit 1');
  engineAnswers();
  expect((await findRuntime(redis())).program).toBe('in a container');
  expect(console.error).not.toHaveBeenCalled();
});

test('TEST_SERVERS=containers never falls back to PATH', async () => {
  vi.stubEnv('TEST_SERVERS', 'containers');
  server('redis-server', '8.0.0');
  await expect(findRuntime(redis())).rejects.toThrow('no Docker engine answers');
});

test('installs from conda-forge alone, with the next manager if one fails, and says so', async () => {
  script('micromamba', 'exit 1');
  script(
    'conda',
    `echo "$@" > "$TAOTAO_HOME/call"; /bin/mkdir -p "$4/bin"
     printf '#!/bin/sh\\necho v=8.0.0' > "$4/bin/fake-redis-server"; /bin/chmod +x "$4/bin/fake-redis-server"`,
  );
  expect((await findRuntime(redis())).program).toBe(join(folder.path, 'programs/redis/bin/fake-redis-server'));
  expect(readFileSync(join(folder.path, 'call'), 'utf8')).toContain('--override-channels -c conda-forge redis-server');
  expect(console.error).toHaveBeenLastCalledWith(expect.stringContaining('Installing it: conda create'));
});

test('with no way to install, gives the one line to run', async () => {
  await expect(findRuntime(redis())).rejects.toThrow(/^Found no Redis 7\+ or Valkey\. Run: .*redis[^\n]*$/);
});
