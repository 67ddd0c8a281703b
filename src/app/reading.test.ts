import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { noBrowser, openApp, PATIENTLY } from '../../scripts/app-driver.ts';
import { launchChromium } from '../../scripts/browser.ts';
import { hexEntries } from '../book/hexes.ts';
import { generateRegion, Lookup, Travel } from '../index.ts';
import { daysText } from '../travel/route.ts';

const lookup = new Lookup(generateRegion({ seed: 'test' }));
const dungeon = lookup
  .all('dungeon')
  .find(({ id, parent }) => parent === lookup.root.id && lookup.children(id, 'floor').length > 1);

describe.skipIf(noBrowser)('reading a campaign in the app', () => {
  let browser, app, page;
  beforeAll(async () => void (browser = await launchChromium()), 60_000);
  afterAll(() => browser?.close());
  afterEach(async () => {
    await app.context.close();
    if (app.noise.length > 0) throw new Error(app.noise.join('\n'));
  });

  async function open(opening) {
    ({ page } = app = await openApp(browser, opening));
    await page.locator('.picture svg').waitFor();
  }
  const link = (name) => page.getByRole('link', { name, exact: true });
  const crumbs = () => page.getByRole('navigation', { name: 'Breadcrumbs' }).getByRole('link').allTextContents();
  /** Where the map itself prints a hex's number, which is inside that hex. */
  async function placeOf(hex) {
    const { x, y, width, height } = await page
      .locator('.picture text')
      .getByText(hex, { exact: true })
      .last()
      .boundingBox();
    return [x + width / 2, y + height];
  }

  test('clicks lead from hex to site to room, and Back and Forward retrace them', async () => {
    await open();
    expect(await page.getByRole('heading', { level: 1 }).textContent()).toBe(lookup.root.name);
    expect(await app.barriers()).toEqual([]);

    await page.mouse.click(...(await placeOf(dungeon.hex)));
    await page.locator(`.selected[data-hex="${dungeon.hex}"]`).waitFor();
    await link('Map and key').click();
    const floor = lookup.children(dungeon.id, 'floor')[1];
    await page.getByRole('navigation', { name: 'Floors' }).getByText(floor.name).click();
    const [room, other] = lookup.children(dungeon.id, 'area').filter((area) => area.floor === floor.number);
    await page.locator(`#map-${room.id}`).click();
    await page.locator(`#${room.id}[aria-current]`).waitFor();
    expect(await crumbs()).toEqual([
      lookup.root.name,
      `Hex ${dungeon.hex}`,
      dungeon.name,
      `${room.number}. ${room.name}`,
    ]);
    expect(await app.barriers()).toEqual([]);

    await page.locator(`#${other.id} > header a`).first().click();
    await page.locator(`#map-${other.id}.selected`).waitFor();
    await page.goBack();
    await page.locator(`#map-${room.id}.selected`).waitFor();
    await page.evaluate(() => history.go(-3));
    await link('Route from here').waitFor();
    await page.goForward();
    await expect.poll(crumbs, PATIENTLY).toEqual([lookup.root.name, `Hex ${dungeon.hex}`, dungeon.name]);
  });

  test('every chapter opens with no barrier in the dark, and a hex with no key can be selected', async () => {
    await open({ dark: true });
    const barriers = [];
    for (const chapter of await page.getByRole('navigation', { name: 'Chapters' }).getByRole('link').all()) {
      await chapter.click();
      await chapter.and(page.locator('[aria-current]')).waitFor();
      if (/Powers|Travel|Routes/.test(await chapter.textContent())) barriers.push(...(await app.barriers()));
    }
    expect(barriers).toEqual([]);
    await link('Index').click();
    await link(dungeon.name).waitFor();
    const keyed = hexEntries(lookup);
    const empty = lookup.atlas.cells.find((cell) => !keyed.has(cell));
    await page.mouse.click(...(await placeOf(empty.number)));
    await page.getByText('Nothing is keyed here.').waitFor();
    expect(await crumbs()).toEqual([lookup.root.name, `Hex ${empty.number}`]);
  });

  test('the map moves by dragging, the wheel, keys and buttons, and a drag selects nothing', async () => {
    await open();
    const box = () => page.locator('.picture').boundingBox();
    const fitted = await box();
    await page.getByRole('button', { name: 'Zoom in' }).click();
    const zoomed = await box();
    expect(zoomed.width / fitted.width).toBeCloseTo(1.5);
    await page.mouse.move(400, 400);
    await page.mouse.down();
    await page.mouse.move(450, 400, { steps: 3 });
    await page.mouse.up();
    await page.getByRole('application').press('ArrowDown');
    expect(await box()).toMatchObject({ x: zoomed.x + 50, y: zoomed.y - 90 });
    await page.mouse.wheel(0, -300);
    await expect.poll(async () => (await box()).width, PATIENTLY).toBeGreaterThan(zoomed.width * 1.2);
    await page.getByRole('application').press('0');
    expect(await box()).toMatchObject({ x: fitted.x, width: expect.closeTo(fitted.width, 0) });
    expect(await crumbs()).toEqual([]);
  });

  test('search finds a person, words of a room and a hex number, by keyboard alone', async () => {
    await open();
    const [person] = lookup.all('person');
    await page.keyboard.press('/');
    await page.keyboard.type(person.name.toLowerCase());
    await page.getByRole('option', { name: person.name }).first().waitFor();
    expect(await app.barriers()).toEqual([]);
    await page.keyboard.press('Enter');
    await page.locator('.leaf').getByText(person.name).first().waitFor();

    const room = lookup.children(dungeon.id, 'area').at(-1);
    await page.keyboard.press('/');
    await page.keyboard.insertText(room.look.find((span) => typeof span === 'string' && span.length > 20));
    await page.getByRole('option', { name: dungeon.name }).first().click();
    await page.locator(`#${room.id}[aria-current]`).waitFor();

    await page.keyboard.press('/');
    await page.keyboard.type('3,4\n');
    await expect.poll(crumbs, PATIENTLY).toEqual([lookup.root.name, 'Hex 0304']);
  });

  test('a route is drawn between a clicked hex and a typed name, and fealty and styles redraw the map', async () => {
    await open({ route: 'route' });
    const [start, end] = [lookup.root.base, dungeon.hex].map((hex) => lookup.atlas.byNumber.get(hex));
    const { days, legs } = new Travel(lookup, lookup.root).route(start, end);
    await page.mouse.click(...(await placeOf(start.number)));
    await page.getByText('where the party is going').waitFor();
    await page.getByLabel('To', { exact: true }).fill(dungeon.name);
    await page.keyboard.press('Enter');
    await page.getByText(`: ${daysText(days)} day`).waitFor();
    expect((await page.locator('.way').getAttribute('points')).split(' ')).toHaveLength(legs.length + 1);
    await page.getByLabel('To', { exact: true }).fill('Atlantis');
    await page.keyboard.press('Enter');
    await page.getByText('Nothing in this campaign is called "Atlantis"').waitFor();

    await page.getByRole('button', { name: 'Fealty' }).click();
    const coloured = await page.locator('.picture .fealty').innerHTML();
    await page.getByLabel('Map style').selectOption('ink');
    await expect
      .poll(async () => (await page.locator('.picture .fealty').innerHTML()) === coloured, PATIENTLY)
      .toBe(false);
  });

  test('on a phone nothing spills off the screen, a tap selects a hex, and the menu makes a castle', async () => {
    await open({ phone: true });
    await page.touchscreen.tap(...(await placeOf(lookup.root.base)));
    await link('Route from here').waitFor();
    await page.getByRole('button', { name: 'Menu' }).tap();
    await page.getByRole('button', { name: 'New castle' }).tap();
    await page.getByRole('application', { name: /^Plan of/ }).waitFor();
    expect(await page.evaluate(() => document.getElementById('app').scrollWidth)).toBe(390);
    expect(await app.barriers()).toEqual([]);
  });
});
