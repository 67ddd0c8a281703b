import { readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import type { Browser, BrowserContext, Page } from 'playwright-core';
import { chromiumPath } from './browser.ts';

/** For `describe.skipIf`. CI installs a browser, and so must not skip. */
export const noBrowser: boolean = !chromiumPath && !process.env.CI;

/** For `expect.poll`, whose usual second is too short on a busy machine. */
export const PATIENTLY = { timeout: 20_000 } as const;

export const APP_URL: string = pathToFileURL(
  resolve(process.env.APP ?? join(import.meta.dirname, '../dist/app.html')),
).href;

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
  page.on('pageerror', (error) => noise.push(error.stack || error.message));
  page.on('request', (request) => {
    if (!request.isNavigationRequest() && !/^(?:blob|data):/.test(request.url())) noise.push(request.url());
  });
  if (before) await page.addInitScript(before);
  await page.goto(`${APP_URL}?seed=${encodeURIComponent(seed)}#/${route}`);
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

/** Drops a file on the page, as from the desktop. */
export async function dropFile(page: Page, name: string, contents: string | Uint8Array, type = ''): Promise<void> {
  const file = JSON.stringify([Buffer.from(contents).toString('base64'), name, type]);
  const dataTransfer = await page.evaluateHandle(`(([base64, name, type]) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([Uint8Array.fromBase64(base64)], name, { type }));
    return transfer;
  })(${file})`);
  await page.dispatchEvent('main', 'drop', { dataTransfer });
}

/** Ticks the named choices in the Download form, and gives what comes. With none, that is `campaign.json`. */
export async function download(page: Page, ...choices: string[]): Promise<{ name: string; bytes: Buffer }> {
  await page.getByRole('button', { name: 'Download…' }).click();
  const form = page.getByRole('dialog');
  for (const choice of choices) await form.getByLabel(choice).check();
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    form.getByRole('button', { name: 'Download' }).click(),
  ]);
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}

/** Types over a fact in the open inspector. */
export async function retype(page: Page, label: string, text: string): Promise<void> {
  const box = page.locator('.editing').getByRole('textbox', { name: label, exact: true });
  await box.fill(text);
  await box.blur();
}
