import type { Page } from 'playwright-core';
import { APP_URL, openApp } from '../../scripts/app-driver.ts';
import { launchChromium } from '../../scripts/browser.ts';
import { Lookup } from '../../src/campaign/lookup.ts';
import { generateRegion } from '../../src/region/region.ts';

/** The median of this many runs is reported. */
const RUNS = 7;

const share = (times: readonly number[], fraction: number): number =>
  times.toSorted((a, b) => a - b)[Math.floor(times.length * fraction)]!;

function show(name: string, ms: number, goalMs?: number): void {
  const verdict = goalMs === undefined ? '' : ` (goal ${goalMs}: ${ms <= goalMs ? 'met' : 'MISSED'})`;
  console.log(`  ${name.padEnd(52)}${ms.toFixed(0).padStart(6)} ms${verdict}`);
}

/** Script for a promise of the page's clock just after the first frame in which `condition` holds. */
const painted = (condition: string): string => `new Promise((resolve) => {
  const look = () => (${condition} ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(look));
  requestAnimationFrame(look);
})`;

const MAP_IS_UP = `document.querySelector('.picture svg')`;
/** Moves the pointer in every frame, two windows' width out and back, and gives the times of the frames. */
const DRAG = `(async () => {
  const stamps = [];
  for (let frame = 0; frame < 240; frame++) {
    const pixels = 14 * (120 - Math.abs(frame - 120));
    dispatchEvent(new MouseEvent('mousemove', { view: window, clientX: 400 + pixels, clientY: 450 - pixels / 3 }));
    stamps.push(await new Promise(requestAnimationFrame));
  }
  return stamps;
})()`;

const browser = await launchChromium();

async function timeOpening(): Promise<void> {
  const [fresh, stored]: [number[], number[]] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    const context = await browser.newContext({ viewport: { width: 1440, height: 900 } });
    await context.addInitScript(`window.shown = ${painted(MAP_IS_UP)}`);
    const page = await context.newPage();
    // The browser's own new processes are left to start first, as they would have for a user.
    await page.waitForTimeout(1200);
    await page.goto(`${APP_URL}?seed=bench-${run}`);
    fresh.push(await page.evaluate('shown'));
    await page.waitForTimeout(500);
    await page.reload();
    stored.push(await page.evaluate('shown'));
    await context.close();
  }
  show('A new default region, map and key on screen', share(fresh, 0.5), 1000);
  show('The same, from storage', share(stored, 0.5), 1000);
}

/** From the Enter key to the frame that has the new text in `selector`. */
async function timeTyping(page: Page, fact: string, text: string, selector: string): Promise<number> {
  const box = page.locator('.editing').getByRole('textbox', { name: fact, exact: true });
  await box.fill(text);
  await page.evaluate(`void (window.took = new Promise((resolve) => addEventListener('keydown', ({ timeStamp }) =>
    ${painted(`document.querySelector('${selector}').textContent.includes('${text}')`)}
      .then((now) => resolve(now - timeStamp)), { once: true, capture: true })))`);
  await box.press('Enter');
  const took = await page.evaluate<number>('took');
  await page.waitForTimeout(700);
  return took;
}

async function timeEdits(): Promise<void> {
  const [town] = new Lookup(generateRegion({ seed: 'bench' })).all('settlement').filter(({ hex }) => hex);
  const { page, context } = await openApp(browser, { seed: 'bench', route: `edit/${town!.id}` });
  await page.evaluate(painted(MAP_IS_UP));
  const [inKey, onMap]: [number[], number[]] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    inKey.push(await timeTyping(page, 'Name', `Keyham${run}`, '.leaf'));
    onMap.push(await timeTyping(page, 'Name', `Mapton${run}`, '.picture'));
  }
  show('A town renamed, in the key', share(inKey, 0.5), 100);
  show('A town renamed, on the map', share(onMap, 0.5));
  await context.close();
}

async function timeLargeRegion(): Promise<void> {
  const { page, context } = await openApp(browser);
  await page.getByRole('button', { name: 'Options…' }).click();
  for (const [label, value] of Object.entries({ Columns: '100', Rows: '100', Seed: 'bench', Name: 'Vastmark' }))
    await page.getByLabel(label, { exact: true }).fill(value);
  const start = await page.evaluate<number>('performance.now()');
  await page.getByRole('button', { name: 'Roll the region' }).click();
  const shown = await page.evaluate<number>(painted(`${MAP_IS_UP}?.ariaLabel === 'Vastmark'`));
  show('A 100x100 region, map and key on screen', shown - start);
  for (const view of ['close up', 'whole']) {
    if (view === 'whole') await page.getByRole('button', { name: 'Fit the whole map' }).click();
    await page.waitForTimeout(4000);
    await page.mouse.move(400, 450);
    await page.mouse.down();
    const stamps = await page.evaluate<number[]>(DRAG);
    await page.mouse.up();
    const frames = stamps.slice(1).map((stamp, i) => stamp - stamps[i]!);
    show(`Panning it ${view}: median frame`, share(frames, 0.5), 17);
    show(`Panning it ${view}: 95th percentile`, share(frames, 0.95), 34);
    show(`Panning it ${view}: longest frame`, Math.max(...frames));
  }
  await page.getByRole('link', { name: 'Castles', exact: true }).click();
  await page.locator('.leaf a').first().click();
  await page.getByRole('link', { name: '‹ Region' }).click();
  await page.getByRole('link', { name: 'Edit the hex itself' }).click();
  await timeTyping(page, 'Note', 'A first note', '.leaf');
  show('A note added to it, in the key', await timeTyping(page, 'Note', 'Another', '.leaf'));
  show('A hex of it labelled, on the map', await timeTyping(page, 'Label', 'Farside', '.picture'));
  await context.close();
}

console.log('\nThe app, in headless Chromium with no GPU');
try {
  await timeOpening();
  await timeLargeRegion();
  await timeEdits();
} finally {
  await browser.close();
}
