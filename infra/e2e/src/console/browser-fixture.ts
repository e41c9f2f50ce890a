import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { findChromium, type System, type SystemOptions, startSystem } from '../system/index.ts';

interface ConsoleOptions extends BrowserContextOptions {
  /** The system's administrator, by default. */
  as?: System['operator'];
}

export interface BrowserFixture {
  readonly system: System;
  /** A page in a browser profile of its own, in English unless `locale` says otherwise. It closes after the test. */
  newPage(options?: BrowserContextOptions): Promise<Page>;
  /** Such a page, signed in and showing a route of the console, such as `/content/89`. */
  openConsole(route: string, options?: ConsoleOptions): Promise<Page>;
}

/** No name resolves and no address answers but loopback, for pages and for the browser's own calls alike. */
const LOOPBACK_ONLY = '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1';

/**
 * Call it at the top of a test file, to run the services and Chromium for that file. A test fails if a page throws,
 * breaks its Content-Security-Policy, or asks another host for anything but an image that a row names.
 */
export function useBrowser(options: SystemOptions = { demo: true }): BrowserFixture {
  let system: System;
  let browser: Browser;
  const faults: string[] = [];

  beforeAll(async () => {
    browser = await chromium.launch({
      executablePath: await findChromium(),
      args: [LOOPBACK_ONLY, '--no-proxy-server', '--disable-gpu'],
    });
    system = await startSystem({ console: true, ...options });
  }, 240_000);

  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(faults.splice(0)).toEqual([]);
  });

  afterAll(() => Promise.all([browser?.close(), system?.stop()]));

  async function newPage(contextOptions: BrowserContextOptions = {}): Promise<Page> {
    const context = await browser.newContext({
      locale: 'en-GB',
      viewport: { width: 1440, height: 900 },
      reducedMotion: 'reduce',
      ...contextOptions,
    });
    context.setDefaultTimeout(25_000);
    context.on('weberror', (thrown) => faults.push(String(thrown.error().stack)));
    context.on('console', (message) => {
      if (message.text().includes('Content Security Policy')) faults.push(message.text());
    });
    context.on('request', (request) => {
      const outside = !['127.0.0.1', ''].includes(new URL(request.url()).hostname);
      if (outside && request.resourceType() !== 'image') faults.push(`asked for ${request.url()}`);
    });
    return context.newPage();
  }

  async function openConsole(route: string, { as, ...contextOptions }: ConsoleOptions = {}): Promise<Page> {
    const page = await newPage(contextOptions);
    const { url } = system.admins[0];
    const headers = { 'x-requested-with': 'test' };
    await page.request.post(`${url}/api/session`, { data: as ?? system.operator, headers, failOnStatusCode: true });
    await page.goto(`${url}/#${route}`);
    return page;
  }

  return {
    get system(): System {
      return system;
    },
    newPage,
    openConsole,
  };
}
