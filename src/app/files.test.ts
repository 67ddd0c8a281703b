import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { download, dropFile, noBrowser, openApp, PATIENTLY } from '../../scripts/app-driver.ts';
import { launchChromium } from '../../scripts/browser.ts';
import {
  generateCastle,
  generateDungeon,
  generateRegion,
  Lookup,
  readTerrain,
  serialiseCampaign,
  svgFiles,
} from '../index.ts';

const digest = (text) => createHash('sha256').update(text).digest('hex');
const WATABOU = {
  title: 'Two Vaults',
  rects: [
    { x: 0, y: 0, w: 4, h: 4 },
    { x: 4, y: 1, w: 1, h: 1 },
    { x: 5, y: 0, w: 4, h: 4 },
    { x: -1, y: 1, w: 1, h: 1 },
  ],
  doors: [
    { x: 4, y: 1, dir: { x: 1, y: 0 }, type: 1 },
    { x: -1, y: 1, dir: { x: 1, y: 0 }, type: 3 },
  ],
};

describe.skipIf(noBrowser)('making, opening and downloading in the app', () => {
  let browser, app, page;
  beforeAll(async () => void (browser = await launchChromium()), 60_000);
  afterAll(() => browser?.close());
  beforeEach(async () => void ({ page } = app = await openApp(browser, { seed: 'Łódź' })));
  afterEach(async () => {
    await app.context.close();
    if (app.noise.length > 0) throw new Error(app.noise.join('\n'));
  });

  const button = (name) => page.getByRole('button', { name, exact: true });
  const titled = (name) => page.getByRole('heading', { level: 1, name }).waitFor();
  async function roll(kind, fields) {
    await button('Options…').click();
    await button(kind).click();
    for (const [label, value] of Object.entries(fields)) {
      const field = page.getByRole('dialog').getByLabel(label, { exact: true });
      await (Array.isArray(value) ? field.selectOption(value) : field.fill(value));
    }
    await button(`Roll the ${kind.toLowerCase()}`).click();
  }
  async function expectCampaign(campaign) {
    await titled(campaign.entities[campaign.root].name);
    const { name, bytes } = await download(page);
    expect([name, digest(bytes)]).toEqual(['campaign.json', digest(serialiseCampaign(campaign))]);
  }

  test('a seed and options give the same campaign.json as in Node', async () => {
    await expectCampaign(generateRegion({ seed: 'Łódź' }));
    await roll('Dungeon', { Seed: 'deep', Areas: '9', Level: '3', 'Dungeon theme': ['Goblin Warren'] });
    await expectCampaign(generateDungeon({ seed: 'deep', areas: 9, level: 3, theme: 'Goblin Warren' }));
    await roll('Castle', { Seed: 'high', Type: ['D'] });
    await expectCampaign(generateCastle({ seed: 'high', type: 'D', level: 3 }));
    await button('Options…').click();
    expect(await app.barriers()).toEqual([]);
  });

  test('a large region shows progress and can be cancelled, and one past the limit is refused', async () => {
    const first = generateRegion({ seed: 'Łódź' });
    await roll('Region', { Columns: '200', Rows: '200' });
    await page.getByRole('progressbar', { name: 'Rolling a region' }).waitFor();
    await button('Cancel').click();
    await page.getByText('Cancelled.').waitFor();
    await roll('Region', { Columns: '300', Rows: '300' });
    await page.getByRole('dialog').getByText('at most 40,000 hexes').waitFor();
    expect(await page.getByLabel('Columns', { exact: true }).inputValue()).toBe('300');
    await button('Cancel').click();
    await expectCampaign(first);
  });

  test('a dropped campaign opens as it was, and a damaged one is named', async () => {
    const campaign = generateDungeon({ seed: 'dropped', areas: 5 });
    await dropFile(page, 'cut.json', serialiseCampaign(campaign).slice(0, 900));
    await page.getByText('cut.json: This is not a whole campaign').waitFor();
    await dropFile(page, 'campaign.json', serialiseCampaign(campaign));
    await expectCampaign(campaign);
  });

  test('a terrain map is rolled on, after asking about the words that are not known', async () => {
    const march = readFileSync('examples/greywater-march.txt');
    await page.locator('#file').setInputFiles('examples/greywater-march.txt');
    await expect.poll(() => page.locator('.masthead').textContent(), PATIENTLY).not.toContain('Łódź');
    const { hexes } = JSON.parse((await download(page)).bytes);
    expect(hexes).toEqual(readTerrain(march, '').map.hexes);

    await dropFile(page, 'mire.txt', '0101 forest\n0102 squelch\n0201 hills\n0202 forest\n');
    await page.getByLabel('squelch').selectOption('swamp');
    expect(await page.getByRole('dialog').textContent()).not.toContain('--word');
    expect(await app.barriers()).toEqual([]);
    await button('Roll the region').click();
    expect(JSON.parse((await download(page)).bytes).hexes['0102'].terrain).toBe('swamp');
  });

  test('dungeon maps, tables, themes and pictures each go to their own place', async () => {
    await dropFile(page, 'vaults.json', JSON.stringify(WATABOU));
    await titled('Two Vaults');
    await dropFile(page, 'omens.md', '# Omens\n\n| d2 | Omen |\n|---|---|\n| 1 | A white crow |\n| 2 | Red rain |\n');
    await page.locator('.page').getByText('A white crow').first().waitFor();
    await dropFile(page, 'warren.md', readFileSync('content/themes/goblin-warren.md'));
    await page.waitForURL(/#\/theme$/);
    await dropFile(
      page,
      'map.png',
      await page.screenshot({ clip: { x: 0, y: 0, width: 40, height: 40 } }),
      'image/png',
    );
    await page.waitForURL(/#\/brush$/);
    await dropFile(page, 'rules.pdf', '%PDF-1.4 and so on');
    expect(await page.locator('.note.error').textContent()).toContain('rules.pdf: This is a PDF');
  });

  test('the book and the maps download for the referee, and for the players without the secrets', async () => {
    const lookup = new Lookup(generateRegion({ seed: 'Łódź' }));
    const [book, handout] = [await download(page, 'The book'), await download(page, 'The book', 'For the players')];
    const secret = lookup.all('area').at(-1).id;
    expect([book, handout].map(({ bytes }) => [bytes.includes(secret), bytes.includes('font/woff2')])).toEqual([
      [true, true],
      [false, true],
    ]);
    const maps = unzipSync((await download(page, 'The maps')).bytes);
    expect(Object.keys(maps)).toEqual([...svgFiles(lookup).keys()]);
    expect(strFromU8(Object.values(maps)[0])).toContain(lookup.root.name);
  });
});
