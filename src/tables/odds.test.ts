import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { CERTAIN, either, fractionText, NEVER, probability } from '../dice/fraction.ts';
import { tableOdds } from './odds.ts';
import { readTables } from './read/table-file.ts';
import { TableSet } from './set.ts';

const setOf = (...lines) => new TableSet(readTables(lines.join('\n'), 'notes.md').tables);
const summary = ({ of, outcomes }) => [of, ...outcomes.map(({ text, chance }) => `${text} ${fractionText(chance)}`)];

test('a modified total past the end takes the end row', () => {
  const tables = setOf('## Mood', '| 2d6 | Result |', '|-|-|', '| 2-5 | cross |', '| 6-8 | calm |', '| 9-12 | glad |');
  expect(summary(tableOdds(tables, 'Mood', { modifier: 3 }))).toEqual([
    'results',
    'cross 1/36',
    'calm 1/4',
    'glad 13/18',
  ]);
});

test('percentage rows come up independently', () => {
  const tables = setOf('## Hoard', '| Chance | Result |', '|-|-|', '| 50% | gold |', '| 10% | gems |');
  expect(summary(tableOdds(tables, 'Hoard'))).toEqual([
    'results',
    'gold, gems 1/20',
    'gold 9/20',
    'gems 1/20',
    'nothing 9/20',
  ]);
});

test('rows that only call each other in a circle still have exact results', () => {
  const tables = setOf(
    '## Land',
    '- wolf',
    '- Roll on "Land"',
    '- Roll on "Sea"',
    '## Sea',
    '- {eel|cod}',
    '- Roll on Land',
  );
  expect(summary(tableOdds(tables, 'Land'))).toEqual(['results', 'wolf 2/3', 'eel 1/6', 'cod 1/6']);
  expect(summary(tableOdds(tables, 'Land', { modifier: 2 }))).toEqual(['results', 'eel 1/3', 'cod 1/3', 'wolf 1/3']);
});

test.each([
  ['grows without end', 'more Roll on "Find"'],
  ['has too many results', '{d200} {d200}'],
  ['has dice that cannot be counted', '{10000d100}'],
  ['has too many ways to one result', '{% for i in range to:2000 %}{x|x}{% end %}'],
])('a table that %s gives the odds of its rows', (_, cell) => {
  const odds = tableOdds(setOf('## Find', '- dust', `- ${cell}`), 'Find');
  expect(summary(odds)).toEqual(['rows', 'dust 1/2', `${cell} 1/2`]);
});

// The oracle below works on a description of the tables, and shares no code with the parser, the lottery or the walk.
// Odds are lists of [result, probability].

const word = fc.constantFrom('ash', 'elm', 'oak');
const call = fc.record({
  kind: fc.constant('call'),
  modifier: fc.constantFrom(0, 0, -1, 2),
  filter: fc.constantFrom('', '', 'red'),
  draws: fc.constantFrom('one', 'one', 'two', 'unique'),
});
const simple = fc.oneof(fc.record({ kind: fc.constant('word'), word }), call);
const part = fc.oneof(
  simple,
  fc.record({ kind: fc.constant('pick'), weight: fc.integer({ min: 2, max: 3 }), yes: simple, no: simple }),
  fc.record({ kind: fc.constant('if'), most: fc.integer({ min: 0, max: 3 }), yes: simple, no: simple }),
);
const row = fc.record({ width: fc.integer({ min: 1, max: 2 }), red: fc.boolean(), part });
const table = fc.record({
  dice: fc.constantFrom([1, 4], [1, 6], [2, 3]),
  rows: fc.array(row, { minLength: 2, maxLength: 3 }),
  again: fc.boolean(),
});

function written(what, next) {
  if (what.kind === 'word' || (what.kind === 'call' && !next)) return what.word ?? 'end';
  if (what.kind === 'pick') return `{${what.weight}?${written(what.yes, next)}|1?${written(what.no, next)}}`;
  if (what.kind === 'if')
    return `{% n = {d3} %}{% if n <= ${what.most} %}${written(what.yes, next)}{% else %}${written(what.no, next)}{% end %}`;
  const draws = { one: '', two: ' count:2', unique: ' count:2 unique:true' }[what.draws];
  const filter = what.filter && ` filter_exact:"${what.filter}" filter_cols:2`;
  return `{{roll_chart name:"${next}" cols:1 modifier:${what.modifier}${filter}${draws}}}`;
}

function built({ dice, rows, again }, name, next) {
  let used = dice[0] - 1;
  const cells = rows.map(({ part: what, red }) => [written(what, next), red ? 'red' : 'grey']);
  return {
    name,
    dice: dice.join('d'),
    columns: ['', 'Hue'],
    rows: [...cells, ...(again ? [['Roll again', 'red']] : [])].map((both, i) => ({
      min: used + 1,
      max: (used += rows[i]?.width ?? 1),
      cells: both,
    })),
  };
}

const scaled = (odds, by) => odds.map(([result, chance]) => [result, chance * by]);
const paired = (first, second) => first.flatMap(([a, p]) => second.map(([b, q]) => [`${a}, ${b}`, p * q]));

/** Every fall of the dice that gives a wanted row, as [row, probability]. */
function falls({ dice: [count, sides], rows, again }, modifier, wanted) {
  const byTotal = [...rows.flatMap(({ width }, i) => Array(width).fill(i)), ...(again ? [rows.length] : [])];
  const all = Array.from({ length: sides ** count }, (_, n) => (n % sides) + Math.floor(n / sides) + modifier)
    .map((above) => byTotal[Math.max(0, Math.min(above, byTotal.length - 1))])
    .filter(wanted);
  if (all.length === 0) throw new RangeError('No row can come up.');
  return [...new Set(all)].map((i) => [i, all.filter((other) => other === i).length / all.length]);
}

function oracle(what, [called, ...later]) {
  if (what.kind === 'word' || (what.kind === 'call' && !called)) return [[what.word ?? 'end', 1]];
  if (what.kind !== 'call') {
    const yes = what.kind === 'pick' ? what.weight / (what.weight + 1) : what.most / 3;
    const side = (inner, chance) => (chance > 0 ? scaled(oracle(inner, [called, ...later]), chance) : []);
    return [...side(what.yes, yes), ...side(what.no, 1 - yes)];
  }
  const passes = (i) => !what.filter || (called.rows[i]?.red ?? true);
  const draw = (wanted, then) => falls(called, what.modifier, wanted).flatMap(([i, p]) => scaled(then(i), p));
  const result = (i) =>
    called.rows[i] ? oracle(called.rows[i].part, later) : draw((j) => passes(j) && j < called.rows.length, result);
  if (what.draws === 'one') return draw(passes, result);
  const second = (i) => draw((j) => passes(j) && (what.draws === 'two' || j !== i), result);
  return draw(passes, (i) => paired(result(i), second(i)));
}

test('odds agree with brute force through nesting, conditions, modifiers, filters, unique draws and roll again', async () => {
  let compared = 0;
  const impossible = [];
  await fc.assert(
    fc.property(table, table, fc.integer({ min: -2, max: 2 }), (outer, inner, modifier) => {
      const tables = new TableSet([built(outer, 'Outer', 'Inner'), built(inner, 'Inner', undefined)]);
      const ours = () => tableOdds(tables, 'Outer', { modifier, column: '1' });
      const expected = new Map();
      try {
        for (const [text, chance] of oracle({ kind: 'call', modifier, draws: 'one' }, [outer, inner]))
          expected.set(text, (expected.get(text) ?? 0) + chance);
      } catch (error) {
        if (!(error instanceof RangeError)) throw error;
        impossible.push(ours);
        return;
      }
      const { outcomes } = ours();
      expect(new Set(outcomes.map(({ text }) => text))).toEqual(new Set(expected.keys()));
      for (const { text, chance } of outcomes) expect(probability(chance)).toBeCloseTo(expected.get(text), 12);
      expect(fractionText(outcomes.map(({ chance }) => chance).reduce(either, NEVER))).toBe(fractionText(CERTAIN));
      compared++;
    }),
    { numRuns: 400, seed: 1 },
  );
  expect(Math.min(compared / 10, impossible.length)).toBeGreaterThan(15);
  for (const ours of impossible) expect(ours).toThrow(/No row of|different rows/);
});

test('the odds of tables that call each other agree with following the calls a long way', async () => {
  const cell = fc.oneof(word, fc.nat(3));
  const lists = fc.array(fc.array(cell, { minLength: 1, maxLength: 3 }), { minLength: 4, maxLength: 4 });
  await fc.assert(
    fc.property(lists, (drawn) => {
      const all = drawn.map((cells, i) => [`own ${i}`, ...cells]);
      const text = (entry) => (typeof entry === 'number' ? `- Roll on "List ${entry}"` : `- ${entry}`);
      const tables = setOf(...all.flatMap((cells, i) => [`## List ${i}`, ...cells.map(text)]));
      let odds = new Map([[0, 1]]);
      for (let step = 0; step < 150; step++) {
        const next = new Map();
        for (const [at, chance] of odds)
          for (const to of all[at] ?? [at]) next.set(to, (next.get(to) ?? 0) + chance / (all[at]?.length ?? 1));
        odds = next;
      }
      const { of, outcomes } = tableOdds(tables, 'List 0');
      expect([of, outcomes.length]).toEqual(['results', [...odds.keys()].filter((at) => !all[at]).length]);
      for (const { text: result, chance } of outcomes) expect(probability(chance)).toBeCloseTo(odds.get(result), 10);
    }),
    { numRuns: 150, seed: 1 },
  );
});
