import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { noBrowser, openApp } from '../../../scripts/app-driver.ts';
import { launchChromium } from '../../../scripts/browser.ts';
import { Lookup } from '../../campaign/lookup.ts';
import { generateRegion } from '../../region/region.ts';

describe.skipIf(noBrowser)('the inspector', { timeout: 60_000 }, () => {
  const lookup = new Lookup(generateRegion({ seed: 'test' }));
  const village = lookup.all('settlement').find(({ fate, parent }) => !fate && parent === lookup.campaign.root);
  const hoardsOf = (site) => lookup.children(site.id, 'area').filter(({ treasureGp }) => treasureGp > 0);
  const dungeon = lookup.all('dungeon').find((site) => hoardsOf(site).length > 2);
  const inPaths = new Set(lookup.all('path').flatMap(({ hexes }) => hexes));
  const isWild = (cell) =>
    cell && cell.hex.terrain !== 'water' && lookup.inHex(cell.number).length === 0 && !inPaths.has(cell.number);
  const wild = lookup.atlas.cells.find((cell) => isWild(cell) && cell.neighbours.some(isWild));
  const [here, there] = [wild.number, wild.neighbours.find(isWild).number];

  let browser, app, page;
  beforeAll(async () => void (browser = await launchChromium()));
  afterAll(() => browser.close());
  afterEach(async () => {
    await app.context.close();
    if (app.noise.length > 0) throw new Error(app.noise.join('\n'));
  });

  async function open(id, opening = {}) {
    app = await openApp(browser, { route: `edit/${id}`, ...opening });
    page = app.page;
    page.setDefaultTimeout(10_000);
  }
  const panel = () => page.getByRole('region', { name: 'Inspector' });
  const button = (name) => panel().getByRole('button', { name, exact: true });
  const box = (name) => panel().getByRole('group', { name, exact: true }).locator('.value > :first-child');
  const expectSoon = (read) => expect.poll(read, { timeout: 10_000 });
  const title = () => panel().getByRole('heading').textContent();
  const focused = () => page.evaluate('document.activeElement.ariaLabel ?? document.activeElement.textContent');
  const pick = async (hexes) => {
    await page.getByRole('form', { name: 'Pick hexes' }).getByRole('textbox').fill(hexes);
    await page.keyboard.press('Enter');
  };

  it('saves and pins what is typed, keeps what is refused, and reverts on Escape', async () => {
    await open(village.id);
    await box('Name').fill('<b>Oakham</b>');
    await page.keyboard.press('Enter');
    await expectSoon(title).toContain('<b>Oakham</b>');
    expect(await button('Pin Name').getAttribute('aria-pressed')).toBe('true');

    await box('Population').fill('a great many');
    await box('Note').focus();
    await panel().getByText('Not saved').waitFor();
    expect(await box('Population').inputValue()).toBe('a great many');
    expect(await app.barriers()).toEqual([]);
    await box('Population').press('Escape');
    await expectSoon(() => box('Population').inputValue()).toBe(String(village.population));

    const look = await box('First sight').inputValue();
    await button('Reroll all').click();
    await expectSoon(() => box('First sight').inputValue()).not.toBe(look);
    expect([await box('Name').inputValue(), await focused()]).toEqual(['<b>Oakham</b>', 'Reroll all']);
  });

  it('explains a fact, and takes another row or a typed roll', async () => {
    const castle = lookup.all('castle').find(({ rolls }) => rolls.some(([field]) => field === 'type'));
    await open(castle.id, { phone: true, dark: true });
    await button('Why is this here? Type').click();
    const roll = panel().locator('.rolls > li', { hasText: 'Choose another row' }).first();
    await roll.getByText('Choose another row').click();
    await roll.locator('[aria-current=false]').last().click();
    await roll.getByText('as you chose').waitFor();
    const chosen = await box('Type').inputValue();
    expect(chosen).not.toBe(castle.type);
    await roll.getByRole('spinbutton').fill('1');
    await page.keyboard.press('Enter');
    await roll.getByText('on your own dice').waitFor();
    expect(await box('Type').inputValue()).not.toBe(chosen);
    expect(await app.barriers()).toEqual([]);
  });

  it('adds a site to a hex, moves it, and closes when it is removed', async () => {
    await open(here);
    await panel().getByLabel('Kind of site').selectOption('hamlet');
    await panel().getByLabel('Name of the new site').fill('Newby');
    await button('Add').click();
    await expectSoon(title).toContain('Newby');
    await button('Move').click();
    await pick(there);
    await page
      .getByText(new RegExp(`Moved.*${there}`))
      .first()
      .waitFor();
    await button('Remove').click();
    await panel().waitFor({ state: 'detached' });
    expect(page.url()).toContain(`#/at/${there}`);
  });

  it('merges hoards, evens them out and restocks a dungeon', async () => {
    const [from, to, third] = hoardsOf(dungeon);
    const named = ({ number, name }) => `${number}. ${name}`;
    await open(from.id);
    await panel().getByLabel('Area to take the hoard').selectOption(to.id);
    await button('Merge hoard').click();
    await expectSoon(() => box('Treasure in gp').inputValue()).toBe('0');
    expect(await focused()).toBe(await title());

    await panel().getByRole('button', { name: dungeon.name }).click();
    await panel().getByText('Even out hoards').click();
    for (const area of [to, third])
      await panel()
        .getByRole('checkbox', { name: new RegExp(`^${area.number}\\. `) })
        .check();
    await button('Even out').click();
    const worth = async (area) => {
      const line = await panel()
        .locator('.hoards label', { hasText: named(area) })
        .first()
        .textContent();
      return Number(/([\d,]+) gp$/.exec(line)[1].replaceAll(',', ''));
    };
    const share = (from.treasureGp + to.treasureGp + third.treasureGp) / 2;
    await expectSoon(async () => Math.abs((await worth(to)) - share)).toBeLessThanOrEqual(1);

    const before = await panel().locator('.hoards').textContent();
    await panel().getByText('Restock for another party').click();
    await panel().getByLabel('Level', { exact: true }).fill('9');
    await button('Restock').click();
    await expectSoon(() => panel().locator('.hoards').textContent()).not.toBe(before);
  });

  it('shows a hex being painted, crossed by a path and cleared again by the map tools', async () => {
    await open(here);
    const tools = page.getByRole('group', { name: 'Change the map' });
    const use = async (...names) => {
      for (const name of names) await tools.getByRole('button', { name, exact: true }).click();
      await pick(`${here} ${there}`);
    };
    await use('Paint terrain', 'Desert');
    await expectSoon(() => box('Terrain').inputValue()).toBe('desert');
    const paths = () =>
      panel()
        .getByRole('listitem')
        .filter({ hasText: /highway/i })
        .count();
    await use('Draw a path', 'Highway');
    await expectSoon(paths).toBe(1);
    await use('Erase paths');
    await expectSoon(paths).toBe(0);
  });
});
