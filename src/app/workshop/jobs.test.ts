import { describe, expect, it } from 'vitest';
import { builtInTables } from '../../content/built-in.ts';
import { writeMarkdown } from '../../tables/write.ts';
import { EXAMPLE_TABLES, EXAMPLE_THEME } from './examples.ts';
import { stock } from './paper.ts';
import { themeNames } from './preview.ts';
import { lineOf, sheetOf } from './sheet.ts';
import { odds, roll, survey } from './table-jobs.ts';
import { markdownFrom, sheetFrom, themeFile, tryTheme } from './theme-jobs.ts';

const asked = { text: EXAMPLE_TABLES, own: [], subject: 'At the Ford', modifier: 0, column: undefined, rows: false };

describe('the table workshop', () => {
  it('opens on an example with no faults, whose odds are of finished results', () => {
    expect(survey(asked).faults).toEqual([]);
    const { of, bars } = odds(asked);
    expect(of).toBe('results');
    expect(bars.find(({ label }) => label === 'An easy crossing')).toMatchObject({
      fraction: '4/9',
      percent: '44.44%',
    });
  });

  it('still charts the rows of a table that calls one which is missing', () => {
    const { of, bars, fault } = odds({ ...asked, text: EXAMPLE_TABLES.replace('## Loads', '## Cargo') });
    expect([of, bars.length, fault]).toEqual(['rows', 5, expect.stringContaining('"Loads"')]);
  });

  it('adds a modifier to typed dice, and never rounds a chance to nothing', () => {
    const { bars } = odds({ ...asked, subject: '10d6', modifier: 2 });
    expect(bars[0]).toMatchObject({ label: '12', percent: '<0.01%', fraction: '1/60466176' });
  });

  it('gives the rolls behind a result, outermost first', () => {
    const text = '## A\n\n- Roll on "B"\n\n## B\n\n- x\n- y\n';
    const [result] = roll({ ...asked, text, subject: 'A', seed: 's', count: 1 });
    expect(result.throws.map(({ table }) => table)).toEqual(['A', 'B']);
    expect(result.throws[1].row).toContain(result.text);
  });

  it('names the built-in table that a copy replaces, and marks a row that no procedure can act on', () => {
    const text = writeMarkdown([builtInTables().get('Periodic Check').table]);
    expect(survey({ text, own: [] })).toMatchObject({ replacesBuiltIn: ['Periodic Check'], faults: [] });
    const lines = text.split('\n');
    const at = lines.findLastIndex((line) => /^\|.*Side path/.test(line));
    const spoilt = lines.with(at, lines[at].replace('Side path', 'Picnic')).join('\n');
    expect(survey({ text: spoilt, own: [] }).faults.map(({ line }) => line)).toContain(at + 1);
  });
});

describe('the theme form', () => {
  const options = { seed: 'a', areas: 6 };
  const trial = (source) => tryTheme({ source, own: [], options });
  const essence = (tables) =>
    tables.map(({ name, dice, rows }) => [name, dice, rows.map(({ min, max, cells }) => [min, max, cells])]);

  it.each(themeNames([]))('copies %s with no warning, and its Markdown loads as the same tables', (name) => {
    const sheet = { ...sheetOf(name, builtInTables().all()), name: 'Copy' };
    expect(trial(sheet).warnings).toEqual([]);
    expect(essence(themeFile(markdownFrom(sheet)).tables)).toEqual(essence(themeFile(sheet).tables));
  });

  it('gives the same dungeon from the form as from its Markdown, and the same form back', () => {
    const { sheet } = sheetFrom(EXAMPLE_THEME);
    expect(trial(sheet).warnings).toEqual([]);
    expect(trial(sheet).made.section).toEqual(trial(markdownFrom(sheet)).made.section);
    expect(sheetFrom(markdownFrom(sheet)).sheet).toEqual(sheet);
  });

  it('makes a dungeon from a blank form, which goes to Markdown and back', () => {
    const blank = sheetOf('Bare', []);
    expect(trial(blank).made.bossOdds.at(-1).fraction).toBe('1/1');
    expect(trial(markdownFrom(blank)).warnings).toEqual([]);
    expect(sheetFrom(markdownFrom(blank)).sheet).toEqual(blank);
  });

  it('puts a warning on the row that caused it, and bad dice on their section', () => {
    const { sheet } = sheetFrom(EXAMPLE_THEME.replace('desk, shelf', 'dsk'));
    const at = sheet.parts.findIndex(({ section }) => section === 'Rooms');
    expect(trial(sheet).warnings).toEqual([{ line: lineOf(at, 2), message: expect.stringContaining('"desk"') }]);
    sheet.parts[at].dice = 'lots';
    expect(trial(sheet)).toMatchObject({ made: undefined, warnings: [{ line: lineOf(at, -1) }] });
  });
});

describe('the stocking calculator', () => {
  const blank = { name: '', areas: '', order: '', party: '4', level: '1', theme: '', placed: [], greatHoard: '' };
  const stocked = (typed) =>
    stock({ paper: { ...blank, stocking: 'thirds', budget: 'total', seed: 'a', ...typed }, own: [] });

  it('reads room numbers as people type them', () => {
    const areas = Object.values(stocked({ order: '10, 7 – 5;1' }).campaign.entities).filter(
      ({ kind }) => kind === 'area',
    );
    expect(areas.map(({ number }) => number)).toEqual([10, 7, 6, 5, 1]);
  });

  it('names what is wrong with a box', () => {
    const ogre = { area: '2', contents: 'monster', text: 'Ogre' };
    expect(() => stocked({})).toThrow('how many areas');
    expect(() => stocked({ order: '1, 2a' })).toThrow('"2a" is not one');
    expect(() => stocked({ areas: '6', placed: [ogre, ogre] })).toThrow('twice');
    expect(() => stocked({ areas: '6', placed: [{ ...ogre, area: '' }] })).toThrow('which room "Ogre"');
  });
});
