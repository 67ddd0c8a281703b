import { readFileSync } from 'node:fs';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { download, noBrowser, openApp, PATIENTLY, retype } from '../../scripts/app-driver.ts';
import { launchChromium } from '../../scripts/browser.ts';
import { sitesIn } from '../book/hexes.ts';
import { applyEdit } from '../edit/apply.ts';
import { drawMap, generateRegion, Lookup, serialiseCampaign } from '../index.ts';

const lookup = new Lookup(generateRegion({ seed: 'test' }));
const town = lookup.all('settlement').find(({ id, hex }) => hex && sitesIn(lookup, hex)[0].id === id);

/** Every write fails as it does on a full disk, for as long as `full` is set. */
function fillable() {
  for (const method of ['put', 'add']) {
    const write = Reflect.get(IDBObjectStore.prototype, method);
    IDBObjectStore.prototype[method] = function (...given) {
      if (window.full) throw new DOMException('No room.', 'QuotaExceededError');
      return write.apply(this, given);
    };
  }
}

describe.skipIf(noBrowser)('editing and saving in the app', () => {
  let browser;
  const tabs = [];
  beforeAll(async () => void (browser = await launchChromium()), 60_000);
  afterAll(() => browser?.close());
  afterEach(async () => {
    await tabs[0].context.close();
    const noise = tabs.splice(0).flatMap((tab) => tab.noise);
    if (noise.length > 0) throw new Error(noise.join('\n'));
  });

  async function open(opening) {
    tabs.push(await openApp(browser, { route: `edit/${town.id}`, beside: tabs[0], ...opening }));
    await tabs.at(-1).page.locator('.picture svg').waitFor();
    return tabs.at(-1).page;
  }
  const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });
  const keyed = (page, text) => page.locator('.leaf').getByText(text).first().waitFor();
  async function rename(page, name) {
    await retype(page, 'Name', name);
    await keyed(page, name);
  }
  async function shelf(page) {
    await page.getByRole('link', { name: 'Campaigns' }).click();
    await page.locator('.campaigns li').first().waitFor();
    return page.locator('.campaigns h2');
  }

  test('markup typed into a name or a note shows as text, and Undo takes each back', async () => {
    const page = await open({ route: `at/${town.hex}` });
    await page.getByRole('link', { name: `Edit ${town.hex} ${town.name}` }).click();
    const [name, note] = ['<img/src=x>', '</p><script>alert(1)</script> & <b>so</b>'];
    await rename(page, name);
    await retype(page, 'Note', note);
    await keyed(page, note);
    await page.locator('.picture').getByText(name).waitFor();
    expect(await page.locator('#app :is(img, script)').count()).toBe(0);
    expect(await page.locator('[aria-live] .report').count()).toBe(1);
    expect(await tabs[0].barriers()).toEqual([]);

    await button(page, /^Undo ?: .*note/i).click();
    await page.locator('.leaf').getByText(note).waitFor({ state: 'detached' });
    await page.keyboard.press('Control+z');
    await keyed(page, town.name);
    expect(await button(page, 'Undo').isDisabled()).toBe(true);
  });

  test('edits by pointer and by typed numbers outlast a reload, and give the same file as in Node', async () => {
    const page = await open();
    await rename(page, 'Keepsake');
    const [first, second] = lookup.atlas.cells
      .filter(({ number, hex }) => hex.terrain === 'forest' && lookup.inHex(number).length === 0)
      .map(({ number }) => number);
    await button(page, 'Paint terrain').click();
    await button(page, 'Forest').click();
    await page.getByLabel('Hex numbers').fill(first);
    await button(page, 'Done').click();
    await page.getByText('Nothing changed.').waitFor();
    await button(page, 'Paint terrain').click();
    await button(page, 'Hills').click();
    await button(page, 'Fit the whole map').click();
    const { x, y, width, height } = await page
      .locator('.picture text')
      .getByText(first, { exact: true })
      .last()
      .boundingBox();
    await page.mouse.click(x + width / 2, y + height);
    await page.getByLabel('Hex numbers').fill('9999');
    await button(page, 'Done').click();
    await page.getByText('There is no hex "9999"').waitFor();
    await page.getByLabel('Hex numbers').fill(second);
    await button(page, 'Done').click();
    await button(page, /^Undo ?: .*(?:paint|hills)/i).waitFor();
    const edited = [
      { do: 'set', id: town.id, field: 'name', value: 'Keepsake' },
      { do: 'paint', hexes: [first, second], terrain: 'hills' },
    ].reduce((campaign, edit) => applyEdit(campaign, edit).campaign, lookup.campaign);
    // Only parts of the map are replaced, and yet it must be the same as a fresh one.
    const isShown = (svg) => {
      const fresh = Object.assign(document.createElement('div'), { innerHTML: svg });
      return document.querySelector('.picture svg').isEqualNode(fresh.firstChild);
    };
    await page.waitForFunction(isShown, drawMap(new Lookup(edited), edited.root).svg);
    await page.reload();
    await keyed(page, 'Keepsake');
    expect(String((await download(page)).bytes) === serialiseCampaign(edited)).toBe(true);
  });

  test('two tabs keep in step', async () => {
    const [one, two] = [await open(), await open({ seed: 'unused' })];
    await rename(two, 'Secondham');
    await keyed(one, 'Secondham');
    await button(one, /^Undo/).click();
    await keyed(two, town.name);
    expect(await (await shelf(one)).count()).toBe(1);
  });

  test('a tab that has missed another’s edit saves its own as a copy, and says so', async () => {
    const deaf = await open({
      before: () => {
        BroadcastChannel.prototype.addEventListener = () => {};
        addEventListener('focus', (event) => event.stopImmediatePropagation());
      },
    });
    const other = await open();
    await rename(other, 'Firstham');
    await expect.poll(async () => (await shelf(other)).locator('..').textContent(), PATIENTLY).toContain('1 edit');
    await rename(deaf, 'Lateham');
    await deaf.getByText('has gone on with a copy').waitFor();
    await expect.poll(() => other.locator('.campaigns li').count(), PATIENTLY).toBe(2);
    await other.goBack();
    for (const [page, name] of [
      [deaf, 'Lateham'],
      [other, 'Firstham'],
    ]) {
      await page.reload();
      await keyed(page, name);
    }
  });

  test('when storage is full it says so, warns before leaving, offers the file, and catches up later', async () => {
    const page = await open({ before: fillable });
    await page.evaluate('full = true');
    await rename(page, 'Fullham');
    await retype(page, 'Note', 'Still here');
    await keyed(page, 'Still here');
    const banner = page.getByRole('alert').filter({ hasText: 'is not saved, because the browser’s storage is full' });
    const [file] = await Promise.all([page.waitForEvent('download'), button(banner, 'Download campaign.json').click()]);
    expect(JSON.parse(readFileSync(await file.path(), 'utf8')).entities[town.id]).toMatchObject({
      name: 'Fullham',
      note: 'Still here',
    });
    expect(await tabs[0].barriers()).toEqual([]);
    const [warning] = await Promise.all([page.waitForEvent('dialog'), page.close({ runBeforeUnload: true })]);
    expect(warning.type()).toBe('beforeunload');
    await warning.dismiss();

    await page.evaluate('full = false');
    await button(banner, 'Try again').click();
    await banner.waitFor({ state: 'detached' });
    await page.reload();
    await keyed(page, 'Still here');
  });

  test('with no storage at all it works, and a campaign that is left stays within reach', async () => {
    const page = await open({
      before: () => {
        for (const name of ['indexedDB', 'localStorage', 'sessionStorage'])
          Object.defineProperty(window, name, {
            get() {
              throw new DOMException('Denied.', 'SecurityError');
            },
          });
      },
    });
    await rename(page, 'Driftham');
    await button(page, 'New dungeon').click();
    await button(page.locator('.unsaved'), 'Open').click();
    await page.locator('.picture').getByText('Driftham').waitFor();
    expect(await page.locator('.unsaved').getByText('is not saved').count()).toBe(2);
  });

  test('campaigns are duplicated, opened and deleted, and a damaged one is named and left alone', async () => {
    const page = await open();
    const { name } = lookup.root;
    await rename(page, 'Twinham');
    const names = await shelf(page);
    await button(page, `Duplicate ${name}`).click();
    await button(page, `Delete ${name} (copy)`).waitFor();
    expect(await tabs[0].barriers()).toEqual([]);
    await button(page, `Delete ${name}`).click();
    await button(page, 'Cancel').click();
    await button(page, `Open ${name} (copy)`).click();
    await page.locator('.picture').getByText('Twinham').waitFor();
    await shelf(page);
    await button(page, `Delete ${name}`).click();
    await button(page, 'Delete').click();
    await expect.poll(() => names.allTextContents(), PATIENTLY).toEqual([`${name} (copy)`]);

    await page.evaluate(async () => {
      const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const originals = (await done(indexedDB.open('marchwarden')))
        .transaction('originals', 'readwrite')
        .objectStore('originals');
      await done((await done(originals.openCursor())).update('{"format":999}'));
    });
    await page.reload();
    await page.getByText(`${name} cannot be opened, and has been left as it is`).waitFor();
    await expect.poll(() => names.count(), PATIENTLY).toBe(2);
  });
});
