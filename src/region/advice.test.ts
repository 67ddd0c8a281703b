import { expect, test } from 'vitest';
import { Lookup } from '../campaign/lookup.ts';
import { htmlFiles } from '../export/html.ts';
import { readTables } from '../tables/read/table-file.ts';
import { themeTables } from '../theme/sections.ts';
import { adviceOn } from './advice.ts';
import { stockPaperMap } from './lone-dungeon.ts';

const CELLAR = `# Rat Cellar

## Encounters
- giant rat
- 2d4 gobins
- a mad ratcatcher
- The Rat King (AC 5, HD 1, bite 1d8)

## Treasures
- a silver mask (200 gp)
`;
const { name: theme, tables } = themeTables(readTables(Buffer.from(CELLAR), 'cellar.md'), 'cellar.md');

test("a misspelt creature gets a suggestion, and the referee's own words do not", () => {
  const placed = new Map(['ogr', 'Ogres', 'Aunt Maud'].map((text, i) => [i + 1, { contents: 'monster', text }]));
  expect(adviceOn({ seed: 'x', theme, tables, placed })).toEqual([
    { file: 'cellar.md', line: 5, message: expect.stringMatching(/"2d4 gobins".*Did you mean "goblin"\?/) },
    { message: expect.stringMatching(/^Area 1: "ogr".*Did you mean "ogre"\?/) },
  ]);
});

test('a theme that does not suit the party is warned of', () => {
  const advice = (level) => adviceOn({ seed: 'x', theme: 'dragons-deep', level });
  expect(advice(1)).toEqual([{ message: expect.stringContaining('suits levels 9-14, and the party is level 1') }]);
  expect(advice(9)).toEqual([]);
});

test("a theme's treasure keeps its own price, and nothing gets a second article", () => {
  const placed = new Map([[2, { contents: 'monster', text: 'The Rat Queen (HD 1)' }]]);
  const lookup = new Lookup(stockPaperMap({ seed: 'x', areas: 24, level: 3, theme, tables, placed }));
  const book = htmlFiles(lookup).get('book.html');
  expect(book).toMatch(/: a silver mask \(200\u00a0gp\)(?! \()/);
  expect(book).toContain('Who holds it:</b> The Rat King');
  expect(book).not.toMatch(/(?:\ba|\d) (?:a silver|The Rat)/);
  const found = lookup.all('hoard').flatMap(({ valuables }) => valuables);
  expect(found.reduce((sum, { gp }) => sum + gp, 0)).toBe(lookup.root.budgetGp);
});
