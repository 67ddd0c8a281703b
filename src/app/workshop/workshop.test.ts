import { readFile } from 'node:fs/promises';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { noBrowser, openApp } from '../../../scripts/app-driver.ts';
import { launchChromium } from '../../../scripts/browser.ts';

describe.skipIf(noBrowser)('the workshops in Chromium', { timeout: 60_000 }, () => {
  let browser, app, page;
  beforeAll(async () => void (browser = await launchChromium()), 60_000);
  afterAll(() => browser.close());
  afterEach(() => app.context.close());

  const open = async (route, more = {}) => ({ page } = app = await openApp(browser, { route, ...more }));
  const tool = () => page.locator('.workshop');
  const press = (name) => tool().getByRole('button', { name, exact: true }).click();
  const box = (name) => tool().getByLabel(name, { exact: true });
  const expectText = (selector, text) =>
    expect
      .poll(async () => (await tool().locator(selector).allTextContents()).join('\n'), { timeout: 20_000 })
      .toMatch(text);
  const expectQuiet = async () => expect([...(await app.barriers()), ...app.noise]).toEqual([]);
  const downloaded = async () => {
    const [download] = await Promise.all([page.waitForEvent('download'), press('Download')]);
    return readFile(await download.path(), 'utf8');
  };
  const expectCampaign = (name) =>
    expect.poll(async () => (await tool().count()) === 0 && page.title(), { timeout: 20_000 }).toMatch(name);

  it('warns a tab when another changes the same work, and offers that version', async () => {
    await open('tables');
    await expectText('.odds', /An easy crossing/);
    const other = await openApp(browser, { route: 'tables', beside: app });
    await other.page.locator('.workshop').getByLabel('Tables', { exact: true }).fill('d2,Smell\n1,smoke\n2,rot');
    await page.getByRole('button', { name: 'Load the other tab’s work' }).click();
    await expectText('.odds', /smoke50/);
  });

  it('marks a fault in a pasted table, charts it, rolls it, converts it and keeps it', async () => {
    await open('tables');
    await expectText('.odds', /An easy crossing44.44%4\/9/);
    await box('Tables').fill('d6,Smell\n1-2,<b>smoke</b>\n4-6,rot');
    await expectText('.faults', /1 faultLine 3/);
    await expectText('.cm-lintRange-error', '4-6,rot');
    await box('Tables').fill('d6,Smell\n1-2,<img src=x>smoke\n3-6,rot');
    await expectText('.odds', /<img src=x>smoke33.33%1\/3rot66.67%2\/3/);
    await box('Modifier').fill('2');
    await box('Times').fill('3');
    await press('Roll');
    await expectText('.results p', /^rot\nrot\nrot$/);
    await tool().locator('.results summary').first().click();
    await expectText('.throws', /d6 \+ 2 gave [3-8]/);
    await press('Convert to Markdown');
    await expectText('.cm-line', /\| 3-6 \| rot/);
    expect(await downloaded()).toMatch(/\| 3-6 \| rot/);
    await expectQuiet();
    await page.reload();
    await expectText('.cm-line', /\| 3-6 \| rot/);
    await press('Swap with earlier text');
    await expectText('.cm-line', '3-6,rot');
  });

  it('says when odds are of rows, and charts typed dice', async () => {
    await open('tables', { dark: true, phone: true });
    await box('Tables').fill('## Numbers\n\n- {d100} {d100} {d100}\n- none');
    await expectText('[aria-label=Odds]', /too many results.*odds of each row/);
    await box("Or dice, or any table's name").fill('4d6kh3');
    await expectText('.odds', /181.62%7\/432/);
    await expectQuiet();
  });

  it('copies a built-in table, and uses it in the campaign', async () => {
    await open('tables');
    await press('Library');
    await box('Search names and rows').fill('periodic check');
    await tool().locator('.library summary').first().click();
    await press('Copy into the editor');
    await expectText('.aside', 'Replaces the built-in “Periodic Check”.');
    await press('Use in this campaign');
    await expectText('.aside', "Replaces this campaign's “Periodic Check”.");
    await press('Library');
    await expectText('.library li:first-child', /Periodic Check.*this campaign's own/);
    await expectQuiet();
    const before = await page.title();
    await press('Editor');
    await press('Roll a new region with these');
    await expectCampaign('Marchwarden');
    expect(await page.title()).not.toBe(before);
  });

  it('redraws the dungeon as the theme form is filled in, and opens it as a campaign', async () => {
    await open('theme');
    await expectText('.pages', /pickled exciseman/i);
    await box('Creature, Encounters row 4').fill('marsh bishop');
    await expectText('.pages', /marsh bishop/i);
    await tool()
      .locator('summary', { hasText: /^Rooms/ })
      .click();
    await box('Props, Rooms row 3').fill('wel');
    await press('Move up Rooms row 3');
    await press('Remove Rooms row 1');
    await press('Put the row back');
    await expectText('.faults', 'Rooms, row 2');
    await expectText('.faulty', '"wel" cannot be drawn');
    await expectQuiet();
    await press('Markdown');
    await press(/^Line \d+$/);
    await expectText('.cm-lintRange-error', 'Tally room');
    expect(await downloaded()).toMatch(/^# The Salt Cellars[^]*\| marsh bishop/);
    await press('Form');
    await box('Name').fill('Brine');
    await box('Map').selectOption('Delved');
    await page.reload();
    await expectText('.pages', /marsh bishop/i);
    expect(await box('Name').inputValue()).toBe('Brine');
    await press('Open as a campaign');
    await expectCampaign(/Brine Works|Salt Cellars/);
    expect(app.noise).toEqual([]);
  });

  it('adds a theme to the campaign, where the calculator can stock with it', async () => {
    await open('theme');
    await press('Use in this campaign');
    await expectText('.starter', 'The Salt Cellars');
    await page.getByRole('link', { name: 'Stocking' }).click();
    await box('Theme').selectOption('The Salt Cellars');
    await expectText('.pages', /pickled exciseman/i);
    expect(app.noise).toEqual([]);
  });

  it('starts a theme from a built-in one, and can go back', async () => {
    await open('theme', { dark: true, phone: true });
    await box('Theme to start from').selectOption('Goblin Warren');
    await press('Start from');
    await expectText('.pages', /Soots/);
    await box('Theme to start from').selectOption('a blank form');
    await press('Start from');
    await press('Swap with earlier theme');
    await expectText('.pages', /pickled exciseman/i);
    await press('See the dungeon');
    await tool().locator('.plans svg').waitFor();
    await expectQuiet();
  });

  it('stocks a paper map around what is placed by hand, and prints only the key', async () => {
    await open('stocking');
    await box('Areas').fill('30');
    await expectText('.quotas', /Monster105[^]*In all30107,400/);
    await box('Room numbers, nearest the entrance first').fill('1-5, 17');
    await press('Place a monster or trap');
    await box('Room').fill('7');
    await expectText('[role=alert]', 'There is no area 7');
    await box('Room').fill('17');
    await box('What').fill('Ogre king');
    await box("The great hoard's room").fill('17');
    await box('Name').fill('The <b>Cellars');
    await expectText('.pages', /The <b>Cellars[^]*Ogre king/);
    await expectQuiet();
    await page.reload();
    await expectText('.quotas', '17 (boss)');
    await page.emulateMedia({ media: 'print' });
    expect([await box('Areas').isVisible(), await tool().locator('.quotas').isVisible()]).toEqual([false, true]);
    await page.emulateMedia({ media: 'screen' });
    await press('Save as a campaign');
    await expectCampaign('The <b>Cellars');
  });
});
