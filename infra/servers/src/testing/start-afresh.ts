import { vi } from 'vitest';

// Runs before each test file. Files share a process, so that libraries load once, but no state of ours.
vi.resetModules();
vi.useRealTimers();
vi.restoreAllMocks();
vi.unstubAllEnvs();
vi.unstubAllGlobals();
