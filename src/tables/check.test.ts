import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseDice } from '../dice/dice.ts';
import { distribution } from '../dice/distribution.ts';
import { checkTables, tablesCalledBy } from './check.ts';
import { readTables } from './read/table-file.ts';
import { TableSet } from './set.ts';

const keyed = (name, dice, ...rows) =>
  `## ${name}\n| ${dice} | Result |\n|-|-|\n${rows.map((row) => `| ${row.replace(' ', ' | ')} |\n`).join('')}`;
const list = (name, ...rows) => `## ${name}\n${rows.map((row) => `- ${row}\n`).join('')}`;
const load = (...sections) => readTables(sections.join(''), 'house.md').tables;
const check = (tables, variables) => checkTables(tables, new TableSet(tables), variables);
const kinds = (...sections) => check(load(...sections)).map(({ table, kind }) => `${table} ${kind}`);

test('a call in words is checked like any other, and its modifier makes further rows reachable', () => {
  const sky = keyed('Sky', 'd4', '1-4 fog', '5 hail');
  expect(kinds(sky, list('Day', 'Roll on Sky', 'Roll on the floor'))).toEqual(['Sky unreachable']);
  expect(kinds(sky, list('Day', 'Roll on "Sky" with +1', 'calm'))).toEqual([]);
  expect(kinds(sky, list('Day', 'Roll d6 on the Sky table.', 'calm'))).toEqual([]);
});

test('a fault has its file, line, cause and mend', () => {
  expect(check(load(keyed('Sky', 'd6', '1-2 a', '5-6 b')))).toEqual([
    {
      kind: 'gap',
      table: 'Sky',
      file: 'house.md',
      line: 5,
      message: '"Sky" has a gap: there is no row for 3-4, so the nearer row is used. Add one, or widen a range.',
    },
  ]);
});

test.each([
  [['d6', '1-4 a', '4-6 b'], ['A overlap']],
  [['d6', '1-2 a', '6-3 b'], ['A backwards']],
  [['d6', '1-6 a', '7 b'], ['A unreachable']],
  [['2d6', '1 a', '2-12 b'], ['A unreachable']],
  [['1d21', '1-20 a'], ['A uncovered']],
  [['d66', '11-16 a', '21-66 b'], []],
  [
    ['d66', '11-16 a', '17 b', '22-66 c'],
    ['A unreachable', 'A gap'],
  ],
  [['d6', '1-6 a', '7-8 b', '9+ c'], []],
  [['d6+level', '2-6 a', '7-12 b'], []],
  [['d6', '1-6 {1-2?a|4-6?b}'], ['A gap']],
  [['d6', '1-6 {% if x %}a'], ['A template']],
  [['d6', '1-6 {{explode x:1}}'], ['A template']],
])('the rows %j have the faults %j', ([dice, ...rows], expected) => {
  expect(kinds(keyed('A', dice, ...rows))).toEqual(expected);
});

test('rows past the die are meant when a call adds a modifier, or when encounters escalate', () => {
  const rows = ['d4', '1-4 a', '5 b'];
  expect(
    kinds(keyed('A', ...rows), list('B', '{{roll_chart name:"A" modifier:1}}'), keyed('Fen: Encounters', ...rows)),
  ).toEqual([]);
});

test('gaps, overlaps and unreachable rows agree with trying every total', async () => {
  const run = fc
    .tuple(fc.integer({ min: 0, max: 26 }), fc.nat(6))
    .map(([min, more]) => ({ min, max: min + more, cells: ['a'] }));
  const property = fc.property(
    fc.constantFrom('d20', '2d6', 'd4x5', 'd66'),
    fc.array(run, { minLength: 1, maxLength: 6 }),
    (dice, rows) => {
      const found = new Set(check([{ name: 'A', dice, columns: [''], rows }]).map(({ kind }) => kind));
      const totals = [...distribution(parseDice(dice)).ways.keys()];
      const holds = (total) => (row) => row.min <= total && total <= row.max;
      expect(found.has('gap') || found.has('uncovered')).toBe(totals.some((total) => !rows.some(holds(total))));
      expect(found.has('unreachable')).toBe(rows.some((row) => !totals.some((total) => holds(total)(row))));
      expect(found.has('overlap')).toBe(rows.some((row) => rows.filter(holds(row.min)).length > 1));
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 500 });
});

test('missing tables, columns and variables are named, with a suggestion', () => {
  const calls = [
    'Roll on "Omen"',
    'see TABLE IV.',
    'as in Table 9',
    '{{roll_chart name:"Omens" cols:"Size"}}',
    '{{plase}} {% n = 1 %}{{n}}',
  ];
  const messages = check(load(list('A', ...calls), list('Omens', 'owl')), ['place']).map(({ message }) => message);
  expect(messages).toEqual([
    expect.stringMatching(/calls "Omen".*Did you mean "Omens"\?/),
    expect.stringMatching(/calls "TABLE IV"/),
    expect.stringMatching(/no column "Size"/),
    expect.stringMatching(/"plase".*Did you mean "place"\?/),
  ]);
});

test.each([
  [['Roll on "A"'], true],
  [['Roll on "A"', 'end'], false],
  [['{Roll on "A"|end}'], false],
  [['{Roll on "A"|x Roll on "A"}'], true],
  [['{50%?Roll on "A"}'], false],
  [['{% if {d2} == 1 %}Roll on "A"{% end %}'], false],
  [['{% if {d2} == 1 %}Roll on "A"{% else %}Roll on "A"{% end %}'], true],
  [['Roll again', 'Roll twice'], true],
  [['Roll twice', 'end'], false],
])('whether the rows %j never end is %s', (rows, never) => {
  expect(kinds(list('A', ...rows))).toEqual(never ? ['A endless'] : []);
});

test('a ring of tables never ends if its only way out cannot be rolled', () => {
  const ring = (dice) => kinds(list('A', 'Roll on "B"'), keyed('B', dice, '1-4 Roll on "A"', '5+ end'));
  expect([ring('d4'), ring('d6')]).toEqual([['A endless', 'B endless'], []]);
});

test('one column may call another of the same table', () => {
  expect(kinds('## A\n| X | Y |\n|-|-|\n| {{roll_chart name:"A" cols:"Y"}} | end |')).toEqual([]);
});

test('a long chain of calls is followed to its end', () => {
  const tables = load(
    ...Array.from({ length: 5000 }, (_, i) => list(`T${i}`, i < 4999 ? `Roll on "T${i + 1}"` : 'end')),
  );
  expect(check(tables)).toEqual([]);
  expect(tablesCalledBy(tables[4997], new TableSet(tables)).map(({ name }) => name)).toEqual([
    'T4997',
    'T4998',
    'T4999',
  ]);
});
