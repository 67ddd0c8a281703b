import { expect, test } from 'vitest';
import { campaignFaults } from '../../scripts/checks/campaign.ts';
import { Lookup } from '../campaign/lookup.ts';
import { builtInTables } from '../content/built-in.ts';
import { svgFiles } from '../export/svg.ts';
import { readDungeonMap } from '../plan/read/dungeon-map.ts';
import { readTables } from '../tables/read/table-file.ts';
import { themeTables } from '../theme/sections.ts';
import { allThemes } from '../theme/theme.ts';
import { generateDungeon } from './lone-dungeon.ts';

const THEMES = allThemes(builtInTables()).map(({ name }) => name);
const many = (count, options) =>
  Array.from(
    { length: count },
    (_, i) => new Lookup(generateDungeon({ seed: `dungeon ${i}`, theme: THEMES[i % THEMES.length], ...options(i) })),
  );

/** Three rooms in a row, the last behind a secret door. */
const WATABOU = JSON.stringify({
  title: 'Three Cellars',
  story: 'They are damp.',
  rects: [
    [0, 0, 1, 1],
    [1, -1, 3, 3],
    [4, 0, 1, 1],
    [5, -2, 5, 5],
    [10, 0, 1, 1],
    [11, -1, 3, 3],
  ].map(([x, y, w, h]) => ({ x, y, w, h })),
  doors: [
    [0, 3],
    [4, 1],
    [10, 6],
  ].map(([x, type]) => ({ x, y: 0, dir: { x: 1, y: 0 }, type })),
  notes: [{ text: 'A <b>cask</b> of {eels}.', ref: '1', pos: { x: 7.5, y: 0.5 } }],
  columns: [],
  water: [],
});

test('planned dungeons of every theme have exactly their areas and levels, and keep every invariant', () => {
  const sizes = [
    [1, 1],
    [2, 2],
    [6, 1],
    [12, 1],
    [18, 2],
    [36, 3],
    [50, 1],
  ];
  many(210, (i) => ({ areas: sizes[i % 7][0], levels: sizes[i % 7][1], level: (i % 14) + 1 })).forEach((lookup, i) => {
    expect([lookup.all('area').length, lookup.all('floor').length]).toEqual(sizes[i % 7]);
    expect(campaignFaults(lookup.campaign, { book: i % 5 === 0 })).toEqual([]);
  });
});

test('delves keep the same invariants', () => {
  for (const { campaign } of many(100, (i) => ({ delve: true, areas: [1, 8, 24, 40][i % 4] })))
    expect(campaignFaults(campaign)).toEqual([]);
});

test.each([{ levels: 20 }, { delve: true }])('the largest dungeon, %j, is sound', (options) => {
  expect(campaignFaults(generateDungeon({ seed: 'vast', areas: 1000, ...options }))).toEqual([]);
});

test("the referee's map keeps its rooms, doors and notes, and is stocked", () => {
  for (const lookup of many(100, () => ({ map: readDungeonMap(Buffer.from(WATABOU), 'cellars.json') }))) {
    const areas = lookup.all('area');
    expect(lookup.root).toMatchObject({ name: 'Three Cellars', look: ['They are damp.'] });
    expect(areas[1].exits.map(({ kind }) => kind).sort()).toEqual(['door', 'secret']);
    expect(areas[1].notes).toContain('A <b>cask</b> of {eels}.');
    expect(campaignFaults(lookup.campaign)).toEqual([]);
  }
});

test('most dungeons of 12 areas or more hide a hoard behind a secret door, and none hides its boss', () => {
  const dungeons = many(60, () => ({ areas: 24, theme: 'Default' }));
  const hidden = dungeons.map((lookup) => {
    const open = new Set([lookup.all('area')[0]]);
    for (const { exits } of open)
      for (const { to, kind } of exits) if (kind !== 'secret' && to !== 'outside') open.add(lookup.get(to));
    return lookup.all('area').filter((area) => !open.has(area));
  });
  expect(hidden.filter((areas) => areas.some(({ treasureGp }) => treasureGp > 0)).length).toBeGreaterThan(45);
  expect(hidden.flat().filter(({ boss }) => boss)).toEqual([]);
});

test('no creature is far too strong for the party, whatever the theme', () => {
  for (const lookup of many(39, () => ({ areas: 18, level: 1 }))) {
    for (const { stats } of lookup.all('creature')) expect(Number.parseInt(stats.hitDice)).toBeLessThanOrEqual(4);
  }
});

test('a theme with only a name and encounters works, and its last row is the boss', () => {
  const text =
    "# Cellars\n\n## Encounters\n\n- giant rat\n- 2 goblins\n- a thing in the drains\n- Cook (AC 7, HD 2, ladle 1d6, MV 60', ML 8)\n";
  const { tables } = themeTables(readTables(text, 'cellars.md'), 'cellars.md');
  const lookup = new Lookup(generateDungeon({ seed: 'x', areas: 24, tables, theme: 'cellars' }));
  const met = (area) => lookup.children(area.id, 'monsters').map(({ creature }) => lookup.get(creature));
  const [lairs, others] = [true, undefined].map((boss) => lookup.all('area').filter((area) => area.boss === boss));
  expect(met(lairs[0])[0]).toMatchObject({ name: 'Cook', stats: { armourClass: 7, attacks: 'ladle 1d6', xp: 20 } });
  expect(new Set(others.flatMap(met).map(({ name }) => name))).toEqual(
    new Set(['giant rat', 'goblin', 'a thing in the drains']),
  );
  expect(lookup.campaign.tables).toEqual(tables);
});

test('a 30-area map is under 200 kB in any theme', () => {
  for (const lookup of many(THEMES.length, () => ({ areas: 30, levels: 1 }))) {
    expect([...svgFiles(lookup).values()][0].length).toBeLessThan(200_000);
  }
});

test.each([
  [{ areas: 1001 }, /1,000 areas/],
  [{ areas: 100, levels: 21 }, /20 levels/],
  [{ areas: 3, levels: 4 }, /at least 4 areas/],
  [{ theme: 'Goblin Waren' }, /Did you mean "Goblin Warren"/],
])('%j is refused', (options, message) => {
  expect(() => generateDungeon({ seed: 'x', ...options })).toThrow(message);
});

test("a map's own story is not contradicted by a rolled one", () => {
  const map = readDungeonMap(Buffer.from(WATABOU), 'cellars.json');
  const rootOf = (options) => new Lookup(generateDungeon({ seed: 'story', ...options })).root;
  expect(rootOf({ map })).toMatchObject({ look: ['They are damp.'], builder: [], fall: [] });
  expect(rootOf({ map: { ...map, story: undefined } }).builder).not.toEqual([]);
});

test("a map's own monster takes the place of a rolled one, unless the referee overrules it", () => {
  const occupants = new Map([['room2', { contents: 'monster', text: '2 eels (AC 6, HD 3)', challenge: 2 }]]);
  const map = { ...readDungeonMap(Buffer.from(WATABOU), 'cellars.json'), occupants };
  const lookup = new Lookup(generateDungeon({ seed: 'eels', map }));
  expect(lookup.all('area').filter(({ contents }) => contents === 'monster')).toMatchObject([
    { number: 2, boss: true },
  ]);
  expect(lookup.all('monsters').map(({ count, creature }) => [count, lookup.get(creature).name])).toEqual([[2, 'eel']]);
  const placed = new Map([[2, { contents: 'empty' }]]);
  expect(new Lookup(generateDungeon({ seed: 'eels', map, placed })).all('area')[1].contents).toBe('empty');
});
