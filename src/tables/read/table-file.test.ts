import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseDice } from '../../dice/dice.ts';
import { Stream } from '../../dice/stream.ts';
import { InputError } from '../../input/error.ts';
import { checkTables } from '../check.ts';
import { nameKey } from '../names.ts';
import { tableOdds } from '../odds.ts';
import { Roller } from '../roller.ts';
import { TableSet } from '../set.ts';
import { writeKey } from './keys.ts';
import { readTables } from './table-file.ts';

const read = (...lines) => readTables(lines.join('\n'), 'notes.txt');
const rowsOf = ({ rows }) => rows.map((row) => `${writeKey(row)}=${row.cells.join('/')}`).join(' ');
const summary = (...lines) => read(...lines).tables.map((table) => `${table.name} [${table.dice}] ${rowsOf(table)}`);
const warnedLines = (...lines) => read(...lines).warnings.map(({ line }) => line);
const roll = ({ tables }, name = tables[0].name) =>
  new Roller(new TableSet(tables), new Stream('test')).print(name).text;

describe('pasted text', () => {
  test('tables amid prose take their titles, and an order below one follows its results', () => {
    const file = read(
      'The marsh is wide, and it takes',
      '3 days to cross on foot.',
      '',
      'Table 1*',
      'Marsh Lights',
      '(After Dark)',
      '',
      'd100\tLight\tRange',
      '01-60\tLantern\t30 feet',
      '61-00\tWisp',
      '',
      'Roll colour on TABLE II.',
      '',
      '* Not in winter.',
      '',
      'Table II.: Colour',
      'Roll d2   Result',
      '1\t  Green',
      '2\t\tGreen',
    );
    expect(file.tables.map(({ name }) => name)).toEqual(['Table 1: Marsh Lights (After Dark)', 'Table II.: Colour']);
    expect(file.tables[0].rows[1]).toEqual({ min: 61, max: 100, cells: ['Wisp', ''], line: 10 });
    expect(roll(file)).toMatch(/; Colour: Green$/);
  });

  test('a wrapped line that starts with a number is not a row', () => {
    expect(
      summary(
        'Weather',
        'd4 Result',
        '1 Rain that falls for',
        '10 hours',
        '2-3 Sun',
        '4 Hail like',
        'eggs',
        'That is all.',
      ),
    ).toEqual(['Weather [d4] 1=Rain that falls for 10 hours 2-3=Sun 4=Hail like eggs']);
  });

  test.each([
    ['forum style', 'd4 The inn is...\n1-3 Full.\n4 Shut.', 'The inn is... [d4] 1-3=Full. 4=Shut.'],
    ['forum markup', '[b]d2 Hats[/b]\n1. Cap\n2. Hood', 'd2 Hats [d2] 1=Cap 2=Hood'],
    ['a cell to a line', 'Omens\n\nd4\nResult\n1\nA crow\n2-4\nBells', 'Omens [d4] 1=A crow 2-4=Bells'],
    ['dashes before amounts', '1 - 10 gold\n2 - Wolves\n3 - 10 silver', 'notes [1d3] 1=10 gold 2=Wolves 3=10 silver'],
    ['0 for ten', 'Loot (d10)\n1-9: Coins\n0: Sword', 'Loot (d10) [d10] 1-9=Coins 10=Sword'],
    [
      'a fold with spaces',
      '1 Mine 4 Cave\n2 Old tomb 5 Well\n3 Keep 6 Pit',
      'notes [1d6] 1=Mine 2=Old tomb 3=Keep 4=Cave 5=Well 6=Pit',
    ],
    [
      'a fold with tabs',
      'Roll  Site  Roll  Site\n1\tOld mine 3\tWell\n2\tKeep\t4\tPit',
      'notes [1d4] 1=Old mine 2=Keep 3=Well 4=Pit',
    ],
    ['open ends', 'Wary\nAdjusted Roll\tResult\n2-\tNo\n3-6+\tYes', 'Wary [1d6] 2 or less=No 3+=Yes'],
    ['a border', '+--+--+\n| d2 | R |\n+==+==+\n| 1 | a |\n+--+--+\n| 2 | b |', 'notes [d2] 1=a 2=b'],
    ['a d66 in pairs', 'd66\tR\n1-1\ta\n1-2\tb', 'notes [d66] 11=a 12=b'],
    ['one line', 'Door: 1-2 Open, 3 Stuck, 4-6 Locked', 'Door [1d6] 1-2=Open 3=Stuck 4-6=Locked'],
    ['a plain list', 'Sword, rusty\n1,000 nails\nHelm, old', 'notes [1d3] 1=Sword, rusty 2=1,000 nails 3=Helm, old'],
    [
      'HTML',
      '<h2>Sky</h2>\n<table><tr><th>d4<th>Sky<tr><td>1&ndash;3<td><b>Sun</b><tr><td>4<td>Fog</table>',
      'Sky [d4] 1-3=Sun 4=Fog',
    ],
  ])('%s is read', (_, text, expected) => {
    expect(summary(text)).toEqual([expected]);
  });

  test('an inverted table is one table a row, and a grid of chances is kept to look up', () => {
    const { tables } = read(
      'Table 4',
      'Neighbours',
      'Type\tNone\tFarm\tTown',
      'A\t01-10\t11-00\t-',
      'B\t-\t01-50\t51-00',
      '',
      'Works',
      'Type\tMoat\tWell',
      'A\t5%\t40%',
      'B\t10%\t-',
    );
    expect(tables.map((table) => [table.name, table.aliases, rowsOf(table)])).toEqual([
      ['Table 4: Neighbours: A', ['Neighbours: A'], '1-10=None 11-100=Farm'],
      ['Table 4: Neighbours: B', ['Neighbours: B'], '1-50=Farm 51-100=Town'],
      ['Works', undefined, '1=A/5%/40% 2=B/10%/-'],
    ]);
  });

  test('forum lists need no numbers', () => {
    const lists = [
      'Ruins',
      '',
      'd2 It was built by...',
      '### Long ago',
      'Giants.',
      '3 kings.',
      '',
      'd2 ...and stands...',
      '',
      'On a hill.',
      '',
      'In a fen.',
    ];
    expect(summary(...lists)).toEqual([
      'd2 It was built by... [d2] 1=Giants. 2=3 kings.',
      'd2 ...and stands... [d2] 1=On a hill. 2=In a fen.',
    ]);
  });

  test('a row whose key cannot be read is named', () => {
    expect(warnedLines('d4\tResult', '1\tRat', 'Z\tBat', '3\tCat', '4\tDog')).toEqual([3]);
  });
});

test('a Chartopia page runs as it is pasted', () => {
  const file = read(
    'Result\nHall:\nRoll on "Hall"\nSubcharts',
    'Hall (d4)\nd4 | Result |\n---|---|\n1-3 |\nResolve: {Long|Low} |\n4 |\nFallen\nin |',
  );
  const odds = tableOdds(new TableSet(file.tables), 'Result').outcomes;
  expect(odds.map(({ text, chance }) => `${text} ${chance.ways}/${chance.outOf}`)).toEqual([
    'Hall:\nLong 3/8',
    'Hall:\nLow 3/8',
    'Hall:\nFallen\nin 1/4',
  ]);
});

describe('Markdown', () => {
  test('headings and lists of any style make sections, and code is skipped', () => {
    const text = [
      '---',
      'tags: x',
      '---',
      '# Cellars',
      'Encounters:',
      '* rat',
      '* imp',
      '',
      '**Traps**',
      '',
      '1. pit',
      '1. net',
    ];
    const more = [
      '',
      'Rooms',
      '-----',
      'larder',
      'vault',
      '### Dressing',
      'Seen at once.',
      '+ wet',
      '  straw',
      '+ bones',
      '```',
      '- code',
      '- more',
      '```',
    ];
    expect(summary(...text, ...more)).toEqual([
      'Encounters [1d2] 1=rat 2=imp',
      'Traps [1d2] 1=pit 2=net',
      'Rooms [1d2] 1=larder 2=vault',
      'Dressing [1d2] 1=wet straw 2=bones',
    ]);
    expect(read(...text, ...more)).toMatchObject({ title: 'Cellars', tables: { 3: { about: 'Seen at once.' } } });
  });

  test.each([
    [
      'an empty header',
      '| | |\n|-|-|\n| **d2** | **Hat** |\n| **1** | [Cap](/cap) |\n| **2** | {a|b} |\n| | |',
      '[d2] 1=Cap 2={a|b}',
    ],
    ['a fold', '| | | | |\n|-|-|-|-|\n| 1 | a | 3 | c |\n| 2 | b | 4 | d |', '[1d4] 1=a 2=b 3=c 4=d'],
    ['a sideways table', '| 2 | 3-11 | 12 |\n|-|-|-|\n| a | b | c |', '[2d6] 2=a 3-11=b 12=c'],
    ['a list of keys', '| d4 | R |\n|-|-|\n| 1,3 | a |\n| 2, 4 | b |', '[d4] 1=a 3=a 2=b 4=b'],
    ['a modifier in the header', '| d6+size | R |\n|-|-|\n| 2-7 | a |\n| 8-12 | b |', '[d6] 7 or less=a 8+=b'],
    ['digit dice', '| dice: 1d2;1d3 | R |\n|-|-|\n| 1-2;1 | a |\n| 1-2;2-3 | b |', '[1d6] 1=a 2-3=b 4=a 5-6=b'],
    ['keys under another word', '| Level | Low | High |\n|-|-|-|\n| 1 | 3 | 4 |\n| 2 | 5 | 6 |', '[1d2] 1=3/4 2=5/6'],
    [
      'numbers that are not keys',
      '| Hit dice | XP |\n|-|-|\n| 1 | 5 |\n| 1+ | 9 |\n| 2 | 20 |',
      '[1d3] 1=1/5 2=1+/9 3=2/20',
    ],
    ['shares', '| Share | R |\n|-|-|\n| 25% | a |\n| 75% | b |', '[1d100] 1-25=a 26-100=b'],
    [
      'a row run into another',
      '| d6 | R |\n|-|-|\n| 1 | Rain. 2-5 Sun. |\n| 6 | Fog. |',
      '[d6] 1=Rain. 2-5=Sun. 6=Fog.',
    ],
  ])('%s is read', (_, text, expected) => {
    expect(summary('## T', text)).toEqual([`T ${expected}`]);
  });

  test('percentages are chances of their own', () => {
    const [table] = read('| Chance | Find |', '|-|-|', '| 25% | Gems |', '| 10% | Map |').tables;
    expect([table.independent, rowsOf(table)]).toEqual([true, '1-25=Gems 1-10=Map']);
  });

  test('a second dice column makes inner tables, and a column of ranges for each terrain makes a table of each', () => {
    const twoDice = read('## T', '| d2 | d2 | R |', '|-|-|-|', '| 1 | - | a |', '| 2 | 1 | b |', '| | 2 | c |');
    expect(
      tableOdds(new TableSet(twoDice.tables), 'T').outcomes.map(({ text, chance }) => text + chance.outOf),
    ).toEqual(['a2', 'b4', 'c4']);
    expect(
      summary('## T', '| Fen | Hill | R |', '|-|-|-|', '| 1-3 | 1 | a |', '| - | 2-3 | b |', '| 4 | 4 | c |'),
    ).toEqual(['T: Fen [1d4] 1-3=a 4=c', 'T: Hill [1d4] 1=a 2-3=b 4=c']);
  });

  test('tables under one heading, and headings that recur, are told apart', () => {
    const table = (header) => `| d2 | ${header} |\n|-|-|\n| 1-2 | a |\n`;
    const { tables } = read(
      '## Traits',
      table('Virtue'),
      table('Vice'),
      '## Cat',
      '### Goals',
      '- a',
      '## Owl',
      '### Goals',
      '- b',
    );
    expect(tables.map(({ name }) => name)).toEqual(['Traits: Virtue', 'Traits: Vice', 'Cat: Goals', 'Owl: Goals']);
  });

  test('a second header row starts a second table', () => {
    expect(summary('## T', '| d2 | Hat |', '|-|-|', '| 1-2 | a |', '| **d4** | **Pet** |', '| 1-4 | b |')).toEqual([
      'T: Hat [d2] 1-2=a',
      'T: Pet [d4] 1-4=b',
    ]);
  });

  test('Dice Roller links are followed, with their counts and columns', () => {
    const file = read(
      '| dice: 1d1 | R |',
      '|-|-|',
      '| 1 | `dice: 2[[Folk#^folk]]|Job`; `dice: [[Folk^folk]]\\|xy`; `dice: 3d1`; [[Town|the town]] |',
      '',
      '| Name | Job |',
      '|-|-|',
      '| Wat | cook |',
      '^folk',
    );
    expect(roll(file)).toMatch(/^cook, cook; (Wat|cook); 3; the town$/);
  });
});

describe('sheets', () => {
  test.each([
    ['quotes', 'd4,Result,,\r\n1-3,"Rats, ""wet""",,\r\n4,Bat,,\r\n,,,', ['notes [d4] 1-3=Rats, "wet" 4=Bat']],
    ['unquoted commas', '1-3,Rats, wet\n4,1,000 gp\n5,Bat', ['notes [1d5] 1-3=Rats, wet 4=1,000 gp 5=Bat']],
    [
      'speech',
      '1\t"Halt!" he cries\n2\tBat\n3\t"Who?" she asks',
      ['notes [1d3] 1="Halt!" he cries 2=Bat 3="Who?" she asks'],
    ],
    ['an odd separator', '1?Rat\n2?Bat', ['notes [1d2] 1=Rat 2=Bat']],
    ['min and max', 'd100-min;d100-max;text\n1;99;Rat\n100;100;Bat', ['notes [d100] 1-99=Rat 100=Bat']],
    ['00 shortened to 0', 'd100\tR\n1-99\tRat\n0\tBat', ['notes [d100] 1-99=Rat 100=Bat']],
    ['keys last', 'Result,Roll\nRat,1-2\nBat,3-6', ['notes [1d6] 1-2=Rat 3-6=Bat']],
    ['two header rows', 'About,,Value\nd2,What,gp\n1,Cup,5\n2,Urn,9', ['notes [d2] 1=Cup/5 2=Urn/9']],
    [
      'a key column',
      'table,roll,text\nSky,1,Sun\nSky,2,Fog\nSea,1,Calm\nSea,2,Wild',
      ['notes: Sky [1d2] 1=Sun 2=Fog', 'notes: Sea [1d2] 1=Calm 2=Wild'],
    ],
    ['stacked tables', 'Sky,\nd2,R\n1-2,Sun\n,\nSea,\nd4,R\n1-4,Calm', ['Sky [d2] 1-2=Sun', 'Sea [d4] 1-4=Calm']],
    [
      'lists side by side',
      'Hat,Pet\nCap,Cat\nFez,Dog\n,Eel',
      ['notes: Hat [1d2] 1=Cap 2=Fez', 'notes: Pet [1d3] 1=Cat 2=Dog 3=Eel'],
    ],
  ])('%s', (_, text, expected) => {
    expect(summary(text)).toEqual(expected);
  });

  test('lines are counted through quoted line breaks', () => {
    expect(warnedLines('d6,R', '1,"a', 'b"', 'two,c', '3-Feb,d', '#!include more.csv', '4-6,e')).toEqual([6, 4, 5]);
  });

  test('an unclosed quotation mark is refused', () => {
    expect(() => read('d4,R', '1,a', '2,b', '3,"c', '4,d')).toThrow(/notes.txt:4: A quotation mark/);
  });
});

describe('Foundry', () => {
  const gems = { _id: 'g1', name: 'Gems', formula: '', results: [{ type: 0, range: [1, 2], text: 'Jet' }] };
  const linking = (result) => ({ name: 'Loot', formula: '1d1', results: [{ range: [1, 1], ...result }] });

  test.each([
    { type: 1, text: 'Old name', collection: 'RollTable', resultId: 'g1' },
    { type: 'pack', text: 'Gems', documentCollection: 'world.tables', documentId: 'other' },
    { type: 'document', name: 'Old name', documentUuid: 'Compendium.a.b.RollTable.g1' },
    { type: 'text', text: '<p>@UUID[RollTable.g1]{gems}</p>' },
  ])('a link to another table is followed: %j', (result) => {
    expect(roll(read(JSON.stringify([linking(result), gems])))).toBe('Jet');
    expect(roll(read(JSON.stringify(linking(result)), JSON.stringify(gems)))).toBe('Jet');
  });

  test('a link to a table that is not loaded gives its name', () => {
    expect(roll(read(JSON.stringify(linking({ text: 'Gems', collection: 'RollTable', resultId: 'g1' }))))).toBe('Gems');
  });

  test('results may be bare text', () => {
    expect(summary('{"name": "A", "results": ["Jet", "Jade"]}')).toEqual(['A [1d2] 1=Jet 2=Jade']);
  });

  test('HTML and enrichers become plain text', () => {
    const text = '<b>[[/r 2d1]]</b> @Actor[x]{imps}: [[/save dex dc=12]] or &amp;Reference[prone] {sic}';
    expect(roll(read(JSON.stringify(linking({ text }))))).toBe('2 imps: DC 12 Dex or prone {sic}');
  });

  test('YAML, raw control characters and trailing commas are read, and a wrong die is kept', () => {
    expect(
      summary('name: A', 'formula: 1d3', 'results:', '  - range: [1, 2]', '    name: Jet', '    description: Black'),
    ).toEqual(['A [1d3] 1-2=Jet/Black']);
    expect(summary('{"name": "A", "results": [{"weight": 2, "text": "a\tb"}, {"text": "c"},]}')).toEqual([
      'A [1d3] 1-2=a b 3=c',
    ]);
  });
});

describe('bad input', () => {
  test.each([
    ['', /empty/],
    [
      'It rained all day, and so the\nparty stayed at the inn until the roads had\ndried. Nothing else happened.',
      /No table was found/,
    ],
    ['%PDF-1.7', /PDF/],
    [Uint8Array.from({ length: 4000 }, (_, i) => (i * i) % 251), /not a text file/],
    ['{"name": "A",\n"results": [} ', /JSON is broken/],
    ['{"name": "A"}', /not a Foundry roll table/],
    ['{"name": "A", "results": ["aB3dE6gH9jK2mN5p"]}', /only their ids/],
    [new Uint8Array(11 * 1024 * 1024), /at most 10 MB/],
  ])('is refused with its cause: %#', (content, cause) => {
    expect(() => readTables(content, 'notes.txt')).toThrow(cause);
  });

  const PIECES = [
    ...'\n \n \n \n | | \t \t , ; - --- # ## * ** ^a 1 2 3 1. 1-2 00 0 4+ 5% d6 1d6;1d6 2d6 d0 99999d6 Roll Table a B : " { } [[ ]] ` \\ <table> <tr> <td> ---| results:'.split(
      ' ',
    ),
    ' ',
    '\n\n',
  ];
  const word = fc.array(fc.constantFrom(...PIECES), { maxLength: 2 }).map((pieces) => pieces.join(''));
  const grid = fc
    .tuple(fc.constantFrom('|', '\t', ',', ' '), fc.array(fc.array(word, { maxLength: 5 }), { maxLength: 7 }))
    .map(([gap, rows]) => rows.map((cells) => (gap === '|' ? `|${cells.join(gap)}|` : cells.join(gap))).join('\n'));
  const soup = fc.array(fc.constantFrom(...PIECES), { maxLength: 60, size: 'max' }).map((pieces) => pieces.join(''));
  const foundry = fc
    .dictionary(fc.constantFrom('range', 'text', 'weight', 'documentUuid'), fc.jsonValue())
    .map((result) => JSON.stringify({ results: [result] }));

  test('any text gives sound tables or a message', async () => {
    const property = fc.property(fc.oneof(soup, grid, grid, foundry, fc.uint8Array()), (content) => {
      let tables = [];
      try {
        ({ tables } = readTables(content, 'notes.txt'));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
      expect(new Set(tables.map(({ name }) => nameKey(name))).size).toBe(tables.length);
      for (const { dice, rows, columns } of tables) {
        expect(parseDice(dice).high).not.toBeNaN();
        expect(new Set(rows.map(({ cells }) => cells.length))).toEqual(new Set([columns.length]));
      }
      checkTables(tables, new TableSet(tables));
    });
    await fc.assert(property, { seed: 1, numRuns: 3000 });
  });
});
