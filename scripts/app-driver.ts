import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import type { Browser, BrowserContext, Page } from 'playwright-core';
import { chromiumPath } from './browser.ts';

/** For `describe.skipIf`. CI installs a browser, and so must not skip. */
export const noBrowser: boolean = !chromiumPath && !process.env.CI;

const APP_FILE = resolve(process.env.APP ?? join(import.meta.dirname, '../dist/app.html'));

export interface Opening {
  /** What follows `#/`: `tables`, `theme`, `stocking`, `brush`, `at/ID` or `edit/ID`, where ID may be a hex number. */
  readonly route?: string;
  /** The first region is `generateRegion({ seed })`. */
  readonly seed?: string;
  readonly dark?: boolean;
  readonly phone?: boolean;
  /** Opens another tab beside this one, with the same storage. */
  readonly beside?: OpenApp;
  /** Runs in the page before the app does. */
  readonly before?: () => void;
}

export interface OpenApp {
  readonly page: Page;
  readonly context: BrowserContext;
  /** Console errors and warnings, uncaught errors and requests, so far. It should stay empty. */
  readonly noise: readonly string[];
  /** Serious and critical axe findings on the page as it now is. There should be none. */
  barriers(): Promise<string[]>;
}

/** Opens the built app from `file://` with empty storage, and waits until it shows a campaign. */
export async function openApp(browser: Browser, opening: Opening = {}): Promise<OpenApp> {
  const { route = '', seed = 'test', dark = false, phone = false, beside, before } = opening;
  const context =
    beside?.context ??
    (await browser.newContext({
      viewport: phone ? { width: 390, height: 844 } : { width: 1440, height: 900 },
      hasTouch: phone,
      colorScheme: dark ? 'dark' : 'light',
    }));
  const page = await context.newPage();
  const noise: string[] = [];
  page.on('console', (message) => ['error', 'warning'].includes(message.type()) && noise.push(message.text()));
  page.on('pageerror', (error) => noise.push(error.stack ?? error.message));
  page.on('request', (request) => {
    if (!request.isNavigationRequest() && !/^(?:blob|data):/.test(request.url())) noise.push(request.url());
  });
  if (before) await page.addInitScript(before);
  await page.goto(`${pathToFileURL(APP_FILE).href}?seed=${encodeURIComponent(seed)}#/${route}`);
  await page.locator('[data-ready]').waitFor({ state: 'attached' });
  return { page, context, noise, barriers: () => barriersOn(page) };
}

async function barriersOn(page: Page): Promise<string[]> {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>('axe.run({ resultTypes: ["violations"] })');
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 200)}`));
}
