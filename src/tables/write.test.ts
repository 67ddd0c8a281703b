import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readTables } from './read/table-file.ts';
import { writeMarkdown } from './write.ts';

const essence = ({ name, aliases, dice, independent, columns, rows, after }) => ({
  name,
  aliases: aliases ?? [],
  dice,
  independent,
  columns: [...columns],
  after: after || undefined,
  rows: rows.map(({ min, max, cells }) => [min, max, ...cells]),
});

test('a pasted table is written as tidy Markdown', () => {
  const { tables } = readTables(
    'Sky\n2d6\tResult\n2-\t{Sleet|Hail}\n3-11\tSun | cloud\n12+\tFog\nRoll on "Wind"',
    'sky.txt',
  );
  expect(writeMarkdown(tables)).toBe(
    [
      '## Sky',
      '',
      '| 2d6       | Result       |',
      '| --------- | ------------ |',
      '| 2 or less | {Sleet|Hail} |',
      '| 3-11      | Sun \\| cloud |',
      '| 12+       | Fog          |',
      '',
      'After each roll: Roll on "Wind"',
      '',
    ].join('\n'),
  );
});

const PIECES = [
  ...'a B 1 2 d6 | { } \\ ` [[ ]] [a](b) <br> &amp; * ** # - : ^ " , <table> <!-- ``` [/b] results: é'.split(' '),
  ' ',
  '\n',
  '\t',
  '\r',
  '\u00A0',
  ' ### ',
];
const text = (minLength = 0) =>
  fc.array(fc.constantFrom(...PIECES), { minLength, maxLength: 5 }).map((pieces) => pieces.join(''));
const total = fc.option(fc.integer({ min: -3, max: 12 }), { freq: 8 });

const table = fc.tuple(fc.integer({ min: 1, max: 4 }), fc.boolean()).chain(([width, independent]) => {
  const cells = fc.array(text(), { minLength: width, maxLength: width });
  const range = independent ? { min: fc.constant(1), max: fc.nat(100) } : { min: total, max: total };
  return fc.record({
    name: text(1),
    aliases: fc.uniqueArray(text(1), { maxLength: 2 }),
    about: text(),
    dice: independent
      ? fc.constant('1d100')
      : fc.constantFrom('d6', 'd10', '2D6', '1d5-1', 'd66', '2-12', '4d6kh3', '1d4 + 1'),
    independent: fc.constant(independent || undefined),
    columns: cells,
    rows: fc.array(fc.record({ ...range, cells }), { minLength: 1, maxLength: 4 }),
    after: text(),
  });
});

test('any tables read back the same', async () => {
  const property = fc.property(fc.array(table, { minLength: 1, maxLength: 3 }), (unnumbered) => {
    const tables = unnumbered.map((one, i) => ({ ...one, name: 'xyz'[i] + one.name }));
    expect(readTables(writeMarkdown(tables), 'out.md').tables.map(essence)).toEqual(tables.map(essence));
  });
  await fc.assert(property, { seed: 1, numRuns: 1000 });
});
