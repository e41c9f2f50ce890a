import { defineConfig } from 'vitest/config';

// These freeze servers or count on deadlines, so no browser or build runs beside them. They mostly wait.
const FAULTS = ['**/*.fault.test.ts'];
// These mock a module, or configure a library for good, so each needs a process of its own.
const ISOLATED = ['infra/servers/src/runtime/*.test.ts'];
const IGNORED = ['**/node_modules/**', '**/dist/**', '.taotao/**'];

const common = {
  testTimeout: 30_000,
  hookTimeout: 90_000,
  expect: { poll: { timeout: 10_000, interval: 25 } },
  exclude: IGNORED,
  isolate: false,
  setupFiles: ['infra/servers/src/testing/start-afresh.ts'],
  maxWorkers: '100%',
};

export default defineConfig({
  test: {
    globalSetup: ['infra/servers/src/testing/global-setup.ts'],
    projects: [
      {
        test: {
          ...common,
          name: 'main',
          include: ['{apps,packages,infra}/**/*.test.{ts,tsx}'],
          exclude: [...IGNORED, ...FAULTS, ...ISOLATED],
        },
      },
      { test: { ...common, name: 'isolated', include: ISOLATED, isolate: true } },
      { test: { ...common, name: 'faults', include: FAULTS, maxWorkers: 2, sequence: { groupOrder: 1 } } },
    ],
  },
});
