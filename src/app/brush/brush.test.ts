import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { noBrowser, openApp } from '../../../scripts/app-driver.ts';
import { launchChromium } from '../../../scripts/browser.ts';

const RED_MAP = {
  name: 'map.svg',
  mimeType: 'image/svg+xml',
  buffer: Buffer.from(
    '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20"><path d="M0 0h40v20H0z" fill="red"/></svg>',
  ),
};

describe.skipIf(noBrowser)('the terrain brush', { timeout: 60_000 }, () => {
  let browser, app, page;
  beforeAll(async () => void (browser = await launchChromium()));
  afterAll(() => browser.close());
  afterEach(async () => {
    await app.context.close();
    if (app.noise.length > 0) throw new Error(app.noise.join('\n'));
  });

  async function open(opening = {}) {
    app = await openApp(browser, { route: 'brush', ...opening });
    page = app.page;
    await board().waitFor();
  }
  const brush = () => page.locator('.terrain-brush');
  const board = () => page.getByRole('application', { name: 'Map to paint' });
  const click = (name) => brush().getByRole('button', { name, exact: true }).click();
  const field = (name) => brush().getByLabel(name, { exact: true });
  const enter = (name, text) =>
    field(name)
      .fill(text)
      .then(() => field(name).blur());
  const expectSoon = (read) => expect.poll(read, { timeout: 10_000 });
  const expectPainted = (count) =>
    expectSoon(async () =>
      parseInt(
        await brush()
          .getByText(/hex(es)? painted/)
          .textContent(),
      ),
    ).toBe(count);
  const expectSaid = (text) => expectSoon(() => field('Hex under the cursor').textContent()).toBe(text);
  const middlePixel = () =>
    board().evaluate((canvas) => {
      // Chromium warns of a canvas that is read more than once.
      const copy = new OffscreenCanvas(1, 1).getContext('2d');
      copy.drawImage(canvas, -canvas.width >> 1, -canvas.height >> 1);
      return [...copy.getImageData(0, 0, 1, 1).data];
    });
  async function keys(...presses) {
    await board().focus();
    for (const key of presses) await page.keyboard.press(key);
  }
  async function middle() {
    const { x, y, width, height } = await board().boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  it('paints, marks and rolls a region by keyboard', async () => {
    await open();
    await click('Roll a region on this map');
    expect(await brush().getByRole('alert').textContent()).toContain('no land');
    await enter('Columns', '7');
    await enter('Rows', '5');
    await click('Fill');
    await keys('Space');
    await expectPainted(35);
    await click('River or road');
    await keys('ArrowDown', 'Space', 'ArrowRight', 'ArrowRight', 'Space', 'Escape');
    await expectSaid('0302: forest, river');
    await click('Place');
    await keys('Space');
    await page.locator('[name="mark 0302"]:focus').waitFor();
    await page.keyboard.type('<i>Oakham</i>\n');
    await expectSaid('0302: forest, river, village <i>Oakham</i>');
    await page.keyboard.press('ArrowUp');
    await expectSaid('0301: forest');
    expect(await app.barriers()).toEqual([]);

    await enter('Name of the region', 'Painted March');
    await click('Roll a region on this map');
    await page.getByRole('heading', { name: 'Painted March' }).first().waitFor();
    expect(await page.locator('body').textContent()).toContain('<i>Oakham</i>');
  });

  it('undoes a whole stroke of the mouse, and loses nothing to a smaller grid', async () => {
    await open({ dark: true });
    await enter('Columns', '9');
    await enter('Rows', '5');
    const { x, y } = await middle();
    await page.mouse.move(x, y - 345);
    await page.mouse.down();
    await page.mouse.move(x, y + 345, { steps: 2 });
    await page.mouse.up();
    await expectPainted(5);
    await page.keyboard.press('Control+z');
    await expectPainted(0);
    await click('Redo painting');
    await enter('Rows', '2');
    await expectPainted(2);
    await enter('Rows', '9000');
    expect(await brush().getByRole('alert').textContent()).toContain('40,000');
    await enter('Rows', '6');
    await expectPainted(5);

    await click('Place');
    await page.mouse.click(x - 200, y - 60);
    await page.locator('[name^=mark]:focus').fill('Newby');
    await page.mouse.click(x + 200, y - 60);
    await brush()
      .getByText(/left out: Newby, the village in/)
      .waitFor();
    expect(await app.barriers()).toEqual([]);
  });

  it('keeps the painting, the picture and its fit across a reload', async () => {
    await open();
    const chooser = brush().locator('input[type=file]');
    await chooser.setInputFiles({ ...RED_MAP, buffer: Buffer.from('not a picture') });
    await brush().getByText('"map.svg" is not a picture').waitFor();
    await click('Copy the open region');
    await chooser.setInputFiles(RED_MAP);
    await enter('Width in hexes', '12.5');
    await field('Opacity of the paint').fill('0');
    const redness = () => middlePixel().then(([red, green]) => red - green);
    await expectSoon(redness).toBeGreaterThan(100);
    await page.reload();
    await expectPainted(384);
    expect(await field('Width in hexes').inputValue()).toBe('12.5');
    await expectSoon(redness).toBeGreaterThan(100);
    await click('Remove it');
    await expectSoon(redness).toBeLessThan(60);
  });

  it('paints with one finger, and zooms with two without painting', async () => {
    await open({ phone: true });
    const { x, y } = await middle();
    const session = await app.context.newCDPSession(page);
    const touch = (type, ...offsets) =>
      session.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: offsets.map((offset, id) => ({ x: x + offset, y, id })),
      });
    const columnUnder = async (offset) => {
      await page.touchscreen.tap(x + offset, y);
      return Number((await field('Hex under the cursor').textContent()).slice(0, 2));
    };
    const before = await columnUnder(150);
    await expectPainted(1);
    await touch('touchStart', -20);
    await touch('touchStart', -20, 20);
    await touch('touchMove', -80, 80);
    await touch('touchEnd');
    await expectPainted(1);
    expect(await columnUnder(150)).toBeLessThan(before - 5);
    await expectPainted(2);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(390);
  });
});
