import { expect, test } from 'vitest';
import { Stream } from '../dice/stream.ts';
import { Roller } from './roller.ts';
import { TableSet } from './set.ts';

const table = (name, file, cell = `${name} in ${file}`, aliases) => ({
  name,
  file,
  aliases,
  dice: 'd1',
  columns: [''],
  rows: [{ min: 1, max: 1, cells: [cell] }],
});
const rolled = (tables, name) => new Roller(tables, new Stream('test')).print(name).text;

test('a table answers to its name in any case, its label, its title and its aliases', () => {
  const tables = new TableSet([
    table('Table II.: Obstacle', 'a', 'x', ['snag']),
    table('Table: Weather (d6)', 'a', 'y'),
  ]);
  const names = ['table ii.: OBSTACLE', 'Table II', 'Obstacle', 'snag', 'Weather'];
  expect(names.map((name) => rolled(tables, name)).join('')).toBe('xxxxy');
});

test('a whole name comes before a short one', () => {
  expect(rolled(new TableSet([table('d6 Fog', 'a'), table('Fog', 'b')]), 'Fog')).toBe('Fog in b');
});

test('a later layer replaces a table, even for calls that have been rolled before', () => {
  const ours = new TableSet([table('Sky', 'ours', 'Roll on "Fog"'), table('Fog', 'ours')]);
  const theirs = ours.with([table('fog', 'theirs')]);
  expect([ours, theirs, ours].map((tables) => rolled(tables, 'Sky'))).toEqual([
    'Fog in ours',
    'fog in theirs',
    'Fog in ours',
  ]);
  expect(theirs.all().map(({ name }) => name)).toEqual(['Sky', 'fog']);
});

test("a name without quotation marks finds the referee's tables, and not ours", () => {
  const house = [table('Sky', 'a', 'Roll on Fog. Roll on Hail. Roll on "Fog".'), table('Hail', 'b')];
  expect(rolled(new TableSet([table('Fog', 'ours')]).with(house), 'Sky')).toBe('Roll on Fog. Hail in b. Fog in ours.');
});

test('a call prefers a table in its own file', () => {
  const tables = new TableSet([table('Fog', 'a'), table('Fog', 'b'), table('Sky', 'b', 'Roll on "Fog"')]);
  expect([rolled(tables, 'Fog'), rolled(tables, 'Sky')]).toEqual(['Fog in a', 'Fog in b']);
});

test('a section answers to its last words within its file, unless a table there has that name', () => {
  const some = [table('Traits: Virtues', 'a'), table('Folk', 'a', 'Roll on "Virtues"'), table('Virtues', 'b')];
  expect(rolled(new TableSet(some), 'Folk')).toBe('Traits: Virtues in a');
  expect(rolled(new TableSet([...some, table('Virtues', 'a')]), 'Folk')).toBe('Virtues in a');
});

test('a missing table is named, with the nearest that there is', () => {
  expect(() => new TableSet([table('Weather', 'a')]).get('Wether')).toThrow('"Wether". Did you mean "Weather"?');
});
