import { readFile } from 'node:fs/promises';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { download, dropFile, noBrowser, openApp, PATIENTLY } from '../../../scripts/app-driver.ts';
import { launchChromium } from '../../../scripts/browser.ts';
import { eagerMove } from '../../../scripts/checks/play.ts';
import { serialiseCampaign } from '../../campaign/store.ts';
import { Stream } from '../../dice/stream.ts';
import { applyMove, generateRegion, journalMarkdown, Lookup, sceneOf, startHexcrawl } from '../../index.ts';

const SEED = 'road5';
/** On the periodic check. */
const A_DUNGEON = 16;

const sceneIn = (campaign) => sceneOf(new Lookup(campaign));
const after = (campaign, way, dice) => applyMove(campaign, { do: 'go', way, dice }).campaign;

describe.skipIf(noBrowser)('playing in the app', { timeout: 90_000 }, () => {
  let browser, app, page;
  beforeAll(async () => void (browser = await launchChromium()), 60_000);
  afterAll(() => browser?.close());
  afterEach(async () => {
    await app.context.close();
    if (app.noise.length > 0) throw new Error(app.noise.join('\n'));
  });

  const open = async (opening) => ({ page } = app = await openApp(browser, { route: 'play', ...opening }));
  const button = (name) => page.getByRole('button', { name, exact: true });
  const way = (name) => page.locator(`[data-way="${name}"]`);
  const news = () => page.locator('.news').textContent();
  const title = (window = page) => window.getByRole('heading', { level: 1 }).textContent();
  const enter = async (box, text) => (await box.fill(text), box.press('Enter'));

  /** Does something that makes a move, and waits for its news. */
  async function moved(act) {
    const old = await page.locator('.news').elementHandle();
    await act();
    await page.waitForFunction((element) => !element.isConnected, old);
  }

  async function start(kind, seed) {
    await enter(page.getByRole('form', { name: `A new ${kind}` }).getByLabel('Seed'), seed);
    await page.locator('.party').waitFor();
  }

  test('a party goes from the base along a road, into a dungeon, to the boss and home, with a reload on the way', async () => {
    await open();
    await start('hexcrawl', SEED);
    let campaign = startHexcrawl({ seed: SEED });
    const base = sceneIn(campaign);
    async function go(next) {
      await moved(() => way(next).press('Enter'));
      campaign = after(campaign, next);
      expect(await title()).toBe(sceneIn(campaign).title);
      expect(await page.locator('.play :focus').count()).toBe(1);
    }

    await page.getByRole('switch').check();
    await way(base.ways[0].way).click();
    await enter(page.getByLabel(/Roll 1?d20 for Periodic Check/), String(A_DUNGEON));
    await page.getByText(`So far: ${A_DUNGEON}.`).waitFor();
    await moved(() => button('Roll the rest').click());
    await page.getByRole('switch').uncheck();
    campaign = after(campaign, base.ways[0].way, [A_DUNGEON]);

    await go('enter');
    // A move is shown before it is stored. Once another tab has it, it is safe to reload.
    const other = await openApp(browser, { route: 'play', beside: app });
    await expect.poll(() => title(other.page), PATIENTLY).toBe(sceneIn(campaign).title);
    await other.page.close();
    await page.reload();
    expect(await title()).toBe(sceneIn(campaign).title);

    const stream = new Stream('boss');
    while (!campaign.entities[sceneIn(campaign).at]?.boss) await go(eagerMove(sceneIn(campaign), stream));
    await go('won');
    expect(await app.barriers()).toEqual([]);
    while (new Lookup(campaign).all('game')[0].inside) await go('retreat');
    await go(sceneIn(campaign).ways.find(({ label }) => label.includes(base.at)).way);
    expect(await title()).toBe(base.title);

    await button('Journal').click();
    const [file] = await Promise.all([page.waitForEvent('download'), button('Download as Markdown').click()]);
    expect(await readFile(await file.path(), 'utf8')).toBe(journalMarkdown(new Lookup(campaign)));
  });

  test('on a phone, a roll that the die cannot give is refused, and one that it can is logged and undone', async () => {
    await open({ phone: true, dark: true });
    expect(await app.barriers()).toEqual([]);
    await start('hexcrawl', SEED);
    const [road] = sceneIn(startHexcrawl({ seed: SEED })).ways;
    const [first, box] = [await news(), page.getByLabel(/for Periodic Check/)];
    await page.getByRole('switch').check();
    await way(road.way).click();
    await enter(box, '21');
    await page.locator('.dice').getByText('cannot show 21').waitFor();
    await enter(box, 'six');
    await page.locator('.dice').getByText('Type the whole number').waitFor();
    expect(await app.barriers()).toEqual([]);
    await button('Cancel').click();
    expect(await news()).toBe(first);

    await way(road.way).click();
    await enter(box, '13');
    await page.getByText('So far: 13.').waitFor();
    await moved(() => button('Roll the rest').click());
    await moved(() => enter(page.getByLabel('Note'), '<b>Ask</b> about the well'));
    await button('Journal').click();
    const [note, move] = await page.getByRole('article').allTextContents();
    expect(note).toContain('<b>Ask</b> about the well');
    expect(move).toMatch(/Periodic Check: 1?d20 = 13, Settlement \(typed\)/);

    for (let i = 0; i < 2; i++) await moved(() => button('Undo').click());
    expect(await news()).toBe(first);
  });

  test('the players’ window follows along, and holds no secret until the referee reveals it', async () => {
    const region = new Lookup(generateRegion({ seed: 'secrets', size: { columns: 12, rows: 10 } }));
    const unseen = region
      .all('dungeon')
      .find(({ parent, hex }) => parent === region.root.id && hex !== region.root.base);
    const plant = (entity) => ({
      ...entity,
      note: 'SECRET note',
      ...(entity.kind === 'hoard' && { hiding: ['SECRET hiding place'] }),
      ...(entity.kind === 'area' && { feature: ['SECRET feature'] }),
      ...(entity.kind === 'castle' && { name: '<i>Keep</i>' }),
      ...(entity === unseen && { name: 'SECRET Vault' }),
    });
    const entities = Object.fromEntries(Object.values(region.campaign.entities).map((each) => [each.id, plant(each)]));
    await open();
    await dropFile(page, 'campaign.json', serialiseCampaign({ ...region.campaign, seed: 'SECRET seed', entities }));
    await page.getByRole('heading', { level: 1, name: region.root.name }).waitFor();
    await page.getByRole('link', { name: 'Play', exact: true }).click();
    await button('Play this campaign').click();
    await button('Referee’s map').click();
    const [players] = await Promise.all([page.waitForEvent('popup'), button('Players’ window').click()]);
    await players.locator('.party').waitFor();
    const secrets = async () => [...new Set(`${players.url()} ${await players.content()}`.match(/SECRET(?: \w+)?/g))];
    await page.locator('.picture').getByText('SECRET').first().waitFor({ state: 'attached' });
    expect(await secrets()).toEqual([]);
    expect(await title(players)).toContain('<i>Keep</i>');

    await enter(page.getByLabel('Hex or area number'), unseen.hex);
    await expect.poll(async () => (await secrets()).length, PATIENTLY).toBeGreaterThan(0);
    await button('Hide').click();
    await expect.poll(secrets, PATIENTLY).toEqual([]);

    await moved(() => enter(page.getByLabel('Note'), 'SECRET plan'));
    await moved(() => way('enter').click());
    await expect.poll(() => players.locator('.picture svg').getAttribute('aria-label'), PATIENTLY).toMatch(/^Map of/);
    expect(await page.locator('.scene').textContent()).toContain('SECRET');
    expect(await secrets()).toEqual([]);
    expect(await players.locator('script, i').count()).toBe(0);
  });

  test('the referee rolls the rest of a delve and reveals a room by a click, and the key has it all', async () => {
    await open();
    await start('delve', 'owl');
    await button('Referee’s map').click();
    await moved(() => button('Roll the rest of the map').click());
    expect(await button('Roll the rest of the map').count()).toBe(0);
    const number = page.locator('.picture g:not([aria-hidden]) > text').getByText('3', { exact: true });
    await number.waitFor();
    await button('Fit the whole map').click();
    const { x, y, width, height } = await number.boundingBox();
    await moved(() => page.mouse.click(x + width / 2, y + height / 2));
    const saved = new Lookup(JSON.parse((await download(page)).bytes));
    const { name } = saved.all('area').find((area) => area.number === 3);
    expect(await news()).toBe(`Revealed area 3 of ${saved.root.name}.`);

    await page.getByRole('link', { name: 'Key', exact: true }).click();
    await page.locator('.key').getByRole('heading', { name }).first().waitFor();
  });
});
