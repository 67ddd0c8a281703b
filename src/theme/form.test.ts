import { expect, test } from 'vitest';
import { builtInTables } from '../content/built-in.ts';
import { checkTables } from '../tables/check.ts';
import { readTables } from '../tables/read/table-file.ts';
import { themeForm } from './form.ts';
import { SECTIONS, themeTables } from './sections.ts';
import { themeNamed } from './theme.ts';

function load(text) {
  const { name, tables, warnings } = themeTables(readTables(text, 'cellars.md'), 'cellars.md');
  const known = builtInTables(tables);
  const rowsOf = (section) =>
    known.get(`${name}: ${section}`).table.rows.map(({ min, max, cells }) => [min, max, cells[0]]);
  return { tables, warnings, known, rowsOf, theme: () => themeNamed(known, name) };
}

test('the form has every section, and loads without a fault or warning', () => {
  const form = themeForm('Goblin Cellars');
  expect(form.match(/(?<=^## ).*/gm).toSorted()).toEqual(SECTIONS.toSorted());
  const { tables, warnings, known, theme } = load(form);
  expect(warnings).toEqual([]);
  expect(checkTables(tables, known)).toEqual([]);
  expect(theme()).toMatchObject({ name: 'Goblin Cellars', exits: '1d4-1', chambersBeforeDeadEnds: 4, targetAreas: 24 });
});

test('the form has the default dice, and its blank sections are the default theme', () => {
  const { known, theme } = load(themeForm('Goblin Cellars'));
  const odds = (name) => known.get(name).table.rows.map(({ min, max, cells }) => [min, max, cells]);
  for (const section of SECTIONS.filter((name) => !['About', 'Creatures', 'Rooms'].includes(name))) {
    expect(odds(theme().tables(section)[0]), section).toEqual(odds(`Default: ${section}`));
  }
});

test('a form is refused a blank name', () => {
  expect(() => themeForm(' \n')).toThrow('needs a name');
});

test('rows left blank are closed up, and encounters get a die that suits those that are left', () => {
  const { rowsOf, known, theme } = load(`# Cellars

## Encounters

| d8 | Creature |
|---|---|
| 1 | giant rat |
| 2 | |
| 3-4 | goblin |
| 5 | ____ |
| 6 | ogre |

## Dressing

| d4 | Dressing |
|---|---|
| 1-2 | |
| 3-4 | |
`);
  expect(rowsOf('Encounters')).toEqual([
    [1, 1, 'giant rat'],
    [2, 3, 'goblin'],
    [4, 4, 'ogre'],
  ]);
  expect(known.get('Cellars: Encounters').dice.high).toBe(2);
  expect(theme().tables('Dressing')).toEqual(['Default: Dressing']);
});

test('unknown settings and props are warned of, with their lines', () => {
  const { warnings } = load(`# Cellars

## About

- Layuot: caves
- Levels: 1-3

## Dressing

| Dressing | Props |
|---|---|
| Beds | 4 beds, Chest |
| An organ | harmonium, 2 barel |
| Anything | {pit|well} |
`);
  expect(warnings).toEqual([
    { file: 'cellars.md', line: 5, message: expect.stringContaining('Did you mean "Layout"?') },
    { file: 'cellars.md', line: 13, message: expect.stringContaining('"harmonium" cannot be drawn') },
    { file: 'cellars.md', line: 13, message: expect.stringContaining('Did you mean "barrel"?') },
  ]);
});

test.each(['Exits: plenty', 'Target areas: 0', 'Target areas: 1001', 'Chambers before dead ends: 2.5'])(
  'the setting "%s" is refused with its line',
  (setting) => {
    expect(load(`# Cellars\n\n## About\n\n- Levels: 1\n- ${setting}\n`).theme).toThrow(
      /^cellars\.md:6: .* cannot be .* Give /,
    );
  },
);
