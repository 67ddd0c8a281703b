import { expect, test } from 'vitest';
import { misfits } from '../../scripts/checks/odds.ts';
import { Stream } from '../dice/stream.ts';
import { rollRoom } from '../dungeon/room.ts';
import { TERRAINS } from '../hex/terrain.ts';
import { Roller } from '../tables/roller.ts';
import { allThemes, DEFAULT_THEME } from '../theme/theme.ts';
import { builtInTables } from './built-in.ts';

const tables = builtInTables();
const roller = new Roller(tables, new Stream('content'));
const rows = (name) => tables.get(name).table.rows;
const themes = allThemes(tables).filter(({ name }) => name !== DEFAULT_THEME);

test('twelve themes serve every level, each with enough of everything', () => {
  const least = { Encounters: 13, Bosses: 2, Traps: 8, Treasures: 8, Specials: 8, Dressing: 20 };
  expect(themes.length).toBeGreaterThanOrEqual(12);
  for (let level = 1; level <= 14; level++)
    expect(themes.some(({ levels }) => level >= levels.low && level <= levels.high)).toBe(true);
  for (const theme of themes) {
    for (const [section, count] of Object.entries(least))
      expect(rows(theme.own(section)).length, theme.name).toBeGreaterThanOrEqual(count);
    expect(theme.own('Rooms') ?? theme.own('Caves')).toBeDefined();
  }
});

test('every creature that a table names has stats, and things to be doing and wanting', () => {
  const bestiaries = (theme) => ['Bestiary', ...(theme?.tables('Creatures') ?? [])];
  const lists = [
    ...[...TERRAINS.slice(0, -1), 'Underground'].map((terrain) => [`${terrain} Encounters`]),
    ...['Obstacle Guards', 'Obstacle Brigands', 'Castle Garrison', 'Castle Humans', 'Tunnel Dwellers'].map((name) => [
      name,
    ]),
    ...allThemes(tables).flatMap((theme) => [
      [theme.own('Encounters'), theme],
      [theme.own('Bosses'), theme],
    ]),
  ];
  const known = (name, theme) =>
    bestiaries(theme).some((table) =>
      ['HD', 'AC', 'Habitat', 'Doing', 'Wants'].every((column) => roller.find('', table, name)?.cell(column)),
    );
  expect(
    lists.flatMap(([list, theme]) =>
      rows(list)
        .map(({ cells }) => cells[0])
        .filter((name) => name !== 'Boss' && !known(name, theme)),
    ),
  ).toEqual([]);
  expect(rows('Bestiary').length).toBeGreaterThanOrEqual(150);
  expect(rows('Magic Items').length).toBeGreaterThanOrEqual(80);
});

test('every table can be rolled on its own, and leaves no template in its text', () => {
  const results = tables.all().flatMap(({ name }) => Array.from({ length: 20 }, () => roller.print(name).text));
  expect(results.filter((text) => /[{}]|Roll on "/.test(text))).toEqual([]);
});

test('the room chart has the odds of its source, and hides treasure only where it can be', () => {
  const rooms = Array.from({ length: 6000 }, () => rollRoom(roller));
  const bodies = roller
    .rows('', 'Room Hiding Places')
    .filter((row) => row.cell('Needs'))
    .map((row) => row.cell().replace(/\{.*/, ''));
  expect(
    misfits(
      rooms.map(({ contents }) => contents),
      { creature: 25, enigma: 12.5, distractor: 25, hazard: 12.5, empty: 25 },
    ),
  ).toEqual([]);
  expect(
    misfits(
      rooms.map(({ exits }) => new Set(exits).size),
      { 1: 25, 2: 25, 3: 37.5, 4: 12.5 },
    ),
  ).toEqual([]);
  expect(new Set(rooms.map((room) => room.function)).size).toBe(72);
  for (const [kind, inSix] of Object.entries({ creature: 3, enigma: 2, distractor: 1, hazard: 2, empty: 1 })) {
    const rich = rooms.filter(({ contents }) => contents === kind).map(({ treasure }) => treasure !== null);
    expect(misfits(rich, { true: (inSix * 100) / 6, false: 100 - (inSix * 100) / 6 })).toEqual([]);
  }
  const onBodies = rooms.filter(({ treasure }) => bodies.some((body) => treasure?.startsWith(body)));
  expect(new Set(onBodies.map(({ contents }) => contents))).toEqual(new Set(['creature']));
});
