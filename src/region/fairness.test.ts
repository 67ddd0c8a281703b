import { expect, test } from 'vitest';
import { Lookup } from '../campaign/lookup.ts';
import { creatureFor, identify } from '../cast/creatures.ts';
import { builtInTables } from '../content/built-in.ts';
import { chooseTheme } from '../theme/choose.ts';
import { allThemes } from '../theme/theme.ts';
import { generateDungeon } from './lone-dungeon.ts';
import { generateRegion } from './region.ts';
import { startDraft } from './start.ts';

const DEADLY = /drains (?:a|\d) level|or die|vs petrification/;
const making = () => startDraft({ seed: 'x' }).begin('dungeon', undefined, '');

test('a weaker creature does less damage with its powers too, which last as long as ever', () => {
  const dungeon = making();
  const special = (name, dice) => creatureFor(dungeon, identify(dungeon, name), dice).stats.special;
  expect(special('sorcerer', 2)).toContain('lightning for 2d6');
  expect(special('hill giant', 2)).toBe('throws rocks 100′ for 1d3');
  expect(special('ghoul', 1)).toContain('rigid 2d4 turns');
  expect(special('giant ant', 1)).toContain('brings 1d4 more');
  expect(special('lich', 14)).toContain('10d6');
});

test('every built-in creature that drains or kills outright is listed as deadly', () => {
  const tables = builtInTables();
  const listed = tables.get('Deadly Creatures').table.rows.map(({ cells }) => cells[0]);
  const deadly = tables
    .all()
    .filter(({ name }) => /^Bestiary$|: Creatures$/.test(name))
    .flatMap(({ rows }) => rows.filter(({ cells }) => DEADLY.test(cells.join())).map(({ cells }) => cells[0]));
  expect(listed).toEqual(expect.arrayContaining(deadly));
});

test.each([false, true])('no theme sets such a creature on a level 1 party (delve: %s)', (delve) => {
  const met = allThemes(builtInTables()).flatMap(({ name: theme }) =>
    ['a', 'b'].flatMap((seed) => new Lookup(generateDungeon({ seed, theme, delve, areas: 18 })).all('creature')),
  );
  expect(met.filter(({ stats }) => DEADLY.test(`${stats?.attacks} ${stats?.special}`))).toEqual([]);
});

test("a ruin's treasure is in proportion to its rooms", () => {
  const lookup = new Lookup(generateRegion({ seed: 'ruins', country: 'inland' }));
  const vaults = lookup.all('ruin').flatMap(({ id }) => lookup.children(id, 'dungeon'));
  const each = builtInTables().get('Treasure Budget');
  expect(vaults.length).toBeGreaterThan(0);
  for (const { id, level, budgetGp } of vaults) {
    const full = 4 * Number(each.table.rows[each.rowAt(level)].cells[0].replace(',', ''));
    expect(Math.abs(budgetGp - (full * lookup.children(id, 'area').length) / 24)).toBeLessThan(1);
  }
});

test('no one theme takes over the far country, and none is far too hard', () => {
  const dungeon = making();
  const far = Array.from({ length: 100 }, () => chooseTheme(dungeon, { level: 14, terrain: 'mountains' }));
  const counts = [...Map.groupBy(far, ({ name }) => name).values()].map(({ length }) => length);
  expect(counts.length).toBeGreaterThanOrEqual(5);
  expect(Math.max(...counts)).toBeLessThan(45);
  const near = Array.from({ length: 50 }, () => chooseTheme(dungeon, { level: 1 }));
  expect(Math.max(...near.map(({ levels }) => levels.low))).toBeLessThanOrEqual(2);
});
