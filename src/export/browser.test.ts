import { createHash } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'rolldown';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { chromiumPath, launchChromium } from '../../scripts/browser.ts';
import * as marchwarden from '../index.ts';

// Without a browser these are reported as skipped. CI installs one, and so must not skip them.
describe.skipIf(!chromiumPath && !process.env.CI)('in Chromium', () => {
  let browser, folder;
  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'marchwarden-'));
    browser = await launchChromium();
  }, 60_000);
  afterAll(async () => {
    await browser?.close();
    rmSync(folder, { recursive: true });
  });

  test('a click goes from the map to the key and back, with no error or request', async () => {
    const lookup = new marchwarden.Lookup(
      marchwarden.generateRegion({ seed: 'click', size: { columns: 10, rows: 8 } }),
    );
    const file = join(folder, 'book.html');
    writeFileSync(file, marchwarden.htmlFiles(lookup).get('book.html'));
    const page = await browser.newPage();
    const noise = [];
    page.on('console', (message) => noise.push(message.text()));
    page.on('request', (request) => request.isNavigationRequest() || noise.push(request.url()));
    await page.goto(pathToFileURL(file).href);
    const area = lookup.all('area').at(-1);
    for (const [mark, entry] of [
      [`map-${lookup.root.base}`, `hex-${lookup.root.base}`],
      [`map-${area.id}`, area.id],
    ]) {
      await page.locator(`[id="${mark}"]`).click();
      expect(await page.locator(':target').getAttribute('id')).toBe(entry);
      await page.locator(`[id="${entry}"] > .title a`).first().click();
      expect(await page.locator(':target').getAttribute('id')).toBe(mark);
    }
    expect(noise).toEqual([]);
  });

  test('the library gives the same campaign and book as in Node', async () => {
    const make = ({ generateRegion, serialiseCampaign, htmlFiles, Lookup }) => {
      const campaign = generateRegion({ seed: 'Łódź' });
      return serialiseCampaign(campaign) + htmlFiles(new Lookup(campaign)).get('book.html');
    };
    const { output } = await build({
      input: 'src/index.ts',
      platform: 'browser',
      write: false,
      output: { format: 'iife', name: 'marchwarden' },
    });
    const page = await browser.newPage();
    await page.addScriptTag({ content: output[0].code });
    const digest = (text) => createHash('sha256').update(text).digest('hex');
    expect(digest(await page.evaluate(`(${make.toString()})(marchwarden)`))).toBe(digest(make(marchwarden)));
  });
});
