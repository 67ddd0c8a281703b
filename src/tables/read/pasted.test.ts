import { expect, test } from 'vitest';
import { writeKey } from './keys.ts';
import { readTables } from './table-file.ts';

const read = (lines) => readTables(lines.join('\n'), 'notes.txt');
const summary = (...lines) =>
  read(lines).tables.map(({ name, dice, rows }) => {
    return `${name} [${dice}] ${rows.map((row) => `${writeKey(row)}=${row.cells.join('/')}`).join(' ')}`;
  });

test('a blank row does not take the heading or paragraph below it', () => {
  expect(summary('## Blank', '1.', '2.', '## Next', '1. a', '2. b')).toEqual(['Next [1d2] 1=a 2=b']);
  expect(summary('1. A ghost on the', 'bridge.', '', '2. Gold.', '', '3.', '', 'Edit: thanks, all!')).toEqual([
    'notes [1d3] 1=A ghost on the bridge. 2=Gold. 3=',
  ]);
});

test('ranges with per cent signs are totals on a d100', () => {
  const loot = ['Loot [1d100] 1-50=Copper 51-99=Silver 100=Gold'];
  expect(summary('Loot', '', '1-50% Copper', '51%-99% Silver', '100% Gold')).toEqual(loot);
  expect(summary('# Loot', '| Roll | Find |', '|-|-|', '|01-50%|Copper|', '|51-99%|Silver|', '|100%|Gold|')).toEqual(
    loot,
  );
});

test('a table may be numbered along one line', () => {
  expect(summary('Smells: 1. smoke 2. rot 3. wet dog')).toEqual(['Smells [1d3] 1=smoke 2=rot 3=wet dog']);
  expect(summary('Mood: (1) angry, (2-5) sad, (6) merry')).toEqual(['Mood [1d6] 1=angry 2-5=sad 6=merry']);
});

test("a book's title names its table, though the header has lost its tabs", () => {
  expect(summary('CAVE LIFE', 'd2 Beast Number', '1 Rats 3d6', '2 Ogre 1')).toEqual([
    'CAVE LIFE [d2] 1=Rats 3d6 2=Ogre 1',
  ]);
});

test('a sheet may give its odds in its last column', () => {
  expect(summary('Foe,Chance', 'Imp,70%', 'Orc,30%')).toEqual(['notes [1d100] 1-70=Imp 71-100=Orc']);
  expect(summary('Foe,Weighting', 'Imp,5', 'Orc,1')).toEqual(['notes [1d6] 1-5=Imp 6=Orc']);
  expect(read(['Foe,Weight', 'Imp,5', 'Orc,1']).warnings).toMatchObject([{ message: expect.stringContaining('(lb)') }]);
  expect(summary('Item,Weight (lb)', 'Rope,5', 'Axe,1')).toEqual(['notes [1d2] 1=Rope/5 2=Axe/1']);
  expect(summary('Foe,Chance', 'Imp,70%', 'Orc,50%')).toEqual(['notes [1d2] 1=Imp/70% 2=Orc/50%']);
});
