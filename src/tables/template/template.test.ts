import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fractionText } from '../../dice/fraction.ts';
import { Stream } from '../../dice/stream.ts';
import { InputError } from '../../input/error.ts';
import { tableOdds } from '../odds.ts';
import { readTables } from '../read/table-file.ts';
import { Roller } from '../roller.ts';
import { TableSet } from '../set.ts';
import { parseTemplate } from './parse.ts';

const { tables: CALLED } = readTables(
  `## Bird
| d4 | Result |
|---|---|
| 1-3 | owl |
| 4 | heron |

## Table II.: Folk
| d3 | Name | Kin |
|---|---|---|
| 1 | Ash | Elf |
| 2 | Bea | Half-elf |
| 3 | Elfric | Dwarf |

^folk-id

## Echo
- {{word}}{% heard = "yes" %}

## Stand-ins
| Variable | Stand-in |
|---|---|
| boss | its master |
| perch | Roll on "Bird" |
`,
  'notes.md',
);

/** A table called "Cell" with these rows, among the others. */
function setOf(...cells) {
  const rows = cells.map((cell, i) => ({ min: i + 1, max: i + 1, cells: [cell], line: 70 + i }));
  return new TableSet([...CALLED, { name: 'Cell', file: 'notes.md', dice: `d${cells.length}`, columns: [''], rows }]);
}
const roller = (...cells) => new Roller(setOf(...cells), new Stream('test'));
const printed = (cell) => roller(cell).print('Cell').text;
const odds = (...cells) =>
  tableOdds(setOf(...cells), 'Cell')
    .outcomes.map(({ text, chance }) => `${text} ${fractionText(chance)}`)
    .join(' | ');

describe('dice, lists and calls have the odds that they say', () => {
  test.each([
    ['{d2+1} for 1d6', '2 for 1d6 1/2 | 3 for 1d6 1/2'],
    ['{red|green|red}', 'red 2/3 | green 1/3'],
    ['{{red|green}}', 'red 1/2 | green 1/2'],
    ['{a|{b|c}}', 'a 1/2 | b 1/4 | c 1/4'],
    ['{1-2?Yes | 3-6?No}', 'Yes 1/3 | No 2/3'],
    ['{3?often|1?seldom}', 'often 3/4 | seldom 1/4'],
    ['x{25%?y}', 'xy 1/4 | x 3/4'],
    ['1-15: Bridged, 16-20: Boat', 'Bridged 3/4 | Boat 1/4'],
    ['{% n = 2 %}{{$n}d2}', '2 1/4 | 3 1/2 | 4 1/4'],
    ['{{roll dice:"1-2"}}', '1 1/2 | 2 1/2'],
    ['{d2} wolf(s)', '1 wolf 1/2 | 2 wolves 1/2'],
    ['A(n) Roll on "Bird"', 'An owl 3/4 | A heron 1/4'],
    ['CHART("Bird")', 'owl 3/4 | heron 1/4'],
    ['Roll on the "Bird" table.', 'owl. 3/4 | heron. 1/4'],
    ['Roll on table “bird”', 'owl 3/4 | heron 1/4'],
    ['Look up. Roll on the **Bird** table.', 'Look up. owl. 3/4 | Look up. heron. 1/4'],
    ['Roll on "Bird" with +1', 'owl 1/2 | heron 1/2'],
    ['Roll on Bird at −1.', 'owl. 1/1'],
    ['Roll on "Bird" with +1 talons', 'owl with +1 talons 3/4 | heron with +1 talons 1/4'],
    ['Roll d6 on "Bird"', 'owl 1/2 | heron 1/2'],
    ['Roll on "Bird" twice', 'owl, owl 9/16 | owl, heron 3/16 | heron, owl 3/16 | heron, heron 1/16'],
    ['Roll twice on Bird with -3', 'owl, owl 1/1'],
    ['Roll 1d2 times on "Bird" with +3', 'heron 1/2 | heron, heron 1/2'],
    ['Roll twice on TABLE II with +9', 'Name: Elfric; Kin: Dwarf, Name: Elfric; Kin: Dwarf 1/1'],
    ['Roll guide on TABLE II with -9', 'Guide: Name: Ash; Kin: Elf 1/1'],
    ['{{roll_chart name:"Bird" modifier:2}}', 'owl 1/4 | heron 3/4'],
    ['{{roll_chart name:"Bird" dice:"2d2"}}', 'owl 3/4 | heron 1/4'],
    ['{{roll_chart name:"Bird" count:2 unique:true |> join}}', 'owl and heron 3/4 | heron and owl 1/4'],
    ['{{roll_chart name:"Folk" filter:"elf" cols:1}}', 'Ash 1/3 | Bea 1/3 | Elfric 1/3'],
    ['{{roll_chart name:"Folk" filter:"elf" filter_cols:2 cols:"Name"}}', 'Ash 1/2 | Bea 1/2'],
    ['{{roll_chart id:"folk-id" filter_exact:"Elf" cols:"2,1"}}', 'Kin: Elf; Name: Ash 1/1'],
    ['{{roll_chart name:"Folk" filter:"Ash" cols:"xy"}}', 'Ash 1/2 | Elf 1/2'],
    ['{% row = roll_chart name:"Folk" filter:"Bea" %}{{row.Name}} the {{row.2}}', 'Bea the Half-elf 1/1'],
    ['{% n = {d4} %}{% if n == 1 %}a{% elseif n < 4 %}b{% else %}c{% end %}', 'a 1/4 | b 1/2 | c 1/4'],
    ['{{perch}} and {{perch}}', 'owl and owl 3/4 | heron and heron 1/4'],
  ])('%s', (cell, expected) => expect(odds(cell)).toBe(expected));

  test.each([
    ['Roll again', 'a 1/2 | b 1/2'],
    ['x and roll again', 'a 1/3 | b 1/3 | x and a 1/6 | x and b 1/6'],
    ['Roll twice, ignoring duplicates', 'a 1/3 | b 1/3 | a and b 1/6 | b and a 1/6'],
    ['Roll 1d2 times', 'a 5/12 | b 5/12 | a and a 1/24 | a and b 1/24 | b and a 1/24 | b and b 1/24'],
    ['Roll twice, keep the higher', 'a 1/3 | b 1/3 | Roll twice, keep the higher 1/3'],
  ])('a third row of "%s"', (cell, expected) => expect(odds('a', 'b', cell)).toBe(expected));
});

describe('a cell prints', () => {
  test.each([
    ['{{1 + 2 * 3}} {{(1 + 2) * 3}} {{7 / 2}} {{7 % 4}} {{-2 - 1}}', '7 9 3 3 -3'],
    ['{{"a" + 1}} {{"1,000" + 1}} {{"10" > 9}} {{"a" < "b"}} {{2 != 2}}', 'a1 1001 true true false'],
    ['{{1 and 0}} {{0 or 1}} {{not 1 >= 2}} {{"b" in ["a", "b"]}} {{"el" in "elf"}}', 'false true true true true'],
    ['{% x = 1; y = x + 1 %}{$y}', '2'],
    ['{% if unset %}a{% else %}b{% end %}', 'b'],
    ['{% word = "hey" %}Roll on "Echo" {{heard}}', 'hey yes'],
    ['{% i = "kept" %}{% for i in range from:1 to:5 step:2 %}{{i}} {% end %}{{i}}', '1 3 5 kept'],
    ['a\n{% for i in ["x", "y"] %}\n{{i}}\n{% end %}\nb', 'a\nx\ny\nb'],
    ['{{"owl" |> a |> capitalize}} {{"Ox" |> upper}} {{"Ox" |> lower}}', 'An owl OX ox'],
    ['{{"wolf" |> plural count:1}} {{"wolf" |> plural}} {{12345 |> commas}}', 'wolf wolves 12,345'],
    ['{{range to:3 |> join}} {{[1, 2] |> join separator:"; "}} {{[1, 2] |> size}}', '1, 2 and 3 1; 2 2'],
    ['\\{d6\\} \\| \\*a\\*<br><b>b</b>', '{d6} | *a*\n<b>b</b>'],
    ['{{boss}} waits', 'its master waits'],
    ['See TABLE IX for more', 'See TABLE IX for more'],
    ['Roll on the floor, laughing', 'Roll on the floor, laughing'],
    ['If they fail, roll on the Bird table.', 'If they fail, roll on the Bird table.'],
    ['It may roll again each turn', 'It may roll again each turn'],
    ['{% __proto__ = 1; constructor = 2 %}{{__proto__ + constructor}}', '3'],
  ])('%j', (cell, expected) => expect(printed(cell)).toBe(expected));

  test('emphasis as spans', () => {
    expect(roller('**Mind** the *gap*').text('', 'Cell')).toEqual([{ strong: 'Mind' }, ' the ', { em: 'gap' }]);
  });

  test('an if without its end, with a warning', () => {
    const warnings = [];
    parseTemplate('{% if 1 %}a', (message) => warnings.push(message));
    expect([printed('{% if 1 %}a'), warnings]).toEqual(['a', [expect.stringContaining('has no {% end %}')]]);
  });
});

describe('a fault is told with its file and line', () => {
  const loop = (times, body) => `{% for i in range to:${times} %}${body}{% end %}`;
  test.each([
    ['{{"a" |> frob}}', 'no function named "frob"'],
    ['{{roll_chrt name:"Bird"}}', 'Did you mean "roll_chart"?'],
    ['{{process.exit}}', 'no variable or function named "process"'],
    ['{{roll_chart name:"Bird" colour:1}}', 'roll_chart has no "colour"'],
    ['Roll on "Brid"', 'no table named "Brid". Did you mean "Bird"?'],
    ['{{roll_chart name:"Folk" cols:"Age"}}', 'Its columns are Name, Kin'],
    ['{{roll_chart name:"Bird" filter:"eel"}}', 'No row of "Bird" can come up'],
    ['{{roll_chart name:"Bird" count:3 unique:true}}', 'cannot give 3 different rows'],
    ['{% if 1 = 1 %}a{% end %}', 'write =='],
    ['{% else %}', 'has no if to follow'],
    ['{{1 / 0}}', 'divides by zero'],
    ['{{range to:3 step:0}}', 'would never end'],
    ['{10001d6}', 'at most 10,000 dice'],
    ['Roll on "Cell"', 'nest at most 100 deep'],
    [loop(1000, loop(1000, '')), 'at most 1,000,000 steps'],
    [loop(99_999_999_999, ''), 'at most 1,000,000 steps'],
    [`{% s = "x" %}${loop(60, '{% s = s + s %}')}`, 'at most 1 MB'],
    [`{% n = 9 %}${loop(60, '{% n = n * n %}')}`, 'too large to count'],
  ])('%s', (cell, message) => {
    expect(() => printed(cell)).toThrow(message);
    expect(() => printed(cell)).toThrow(/^notes\.md:70: /);
  });

  test('nesting of every kind at once is refused before the stack is full', () => {
    const call = 'roll_chart name:"Cell"';
    for (const cell of [
      `${'{a '.repeat(45)}{{${'('.repeat(40)}${call}${'+1)'.repeat(40)}}}${'}'.repeat(45)}`,
      `{{(${call})${'+1'.repeat(500)}}}`,
      `{{(${call})${' |> upper'.repeat(5)}}}`,
      `{{1${'+1'.repeat(990)}}}`,
      `${'{a'.repeat(5000)}${'}'.repeat(5000)}`,
    ]) {
      expect(() => printed(cell)).toThrow(InputError);
    }
  });
});

test('any text gives a result or a message, and never a mark of our own', async () => {
  const pieces =
    `{ } {{ }} {% %} | |> " ( ) [ ] , . \\ * ** ? - + / = == $ 0 1 2d6 1-3? 9999999 x row. a(n) (s) \uFDD2 \n
    if else end for in not range to: count: cols: unique:true name: filter: roll_chart join upper plural "Bird" "Cell"`
      .split(/ +/)
      .concat(' ', ' ', 'Roll on ', 'Roll twice', 'TABLE II', '{% x = ', '{% for x in ', '{% if ', '{% end %}');
  const piece = fc.oneof({ weight: 12, arbitrary: fc.constantFrom(...pieces) }, fc.string({ unit: 'binary' }));
  const text = fc.array(piece, { maxLength: 14, size: 'max' }).map((parts) => parts.join(''));
  const wrapping = fc.constantFrom(['', ''], ['{', '}'], ['{{', '}}'], ['{% x = ', ' %}{{x}}']);
  await fc.assert(
    fc.property(text, wrapping, (inside, [open, close]) => {
      try {
        expect(printed(open + inside + close)).not.toMatch(/[\uFDD0-\uFDD5]/);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    }),
    { numRuns: 6000, seed: 1 },
  );
});
