import { expect, test } from 'vitest';
import { Lookup } from '../campaign/lookup.ts';
import { exitsOf } from '../plan/exits.ts';
import { unitCircle } from '../plan/geometry.ts';
import { doorsBySpace } from '../plan/space.ts';
import { generateDungeon } from '../region/lone-dungeon.ts';
import { exitsLine, sizeText } from './exits.ts';
import { wordsOf } from './tree.ts';
import { Voice } from './voice.ts';

const box = (x, y, w, h) => [
  [x, y],
  [x + w, y],
  [x + w, y + h],
  [x, y + h],
];
const room = (area, x, y) => ({ area, shape: 'rectangle', outline: box(x, y, 3, 3) });
const eastward = (kind, from, to, x, y) => ({
  kind,
  from,
  to,
  leaf: [
    [x, y],
    [x, y + 1],
  ],
});
const words = (voice, exits) => wordsOf(exitsLine(voice, exits)).replaceAll('\u00a0', ' ');

/** The exits of the first room, where a long passage runs down its east side. */
function exitsText(doors) {
  const spaces = [room('a', 0, 0), { shape: 'passage', outline: box(3, 0, 1, 8) }, room('b', 4, 0), room('c', 4, 4)];
  const entities = Object.fromEntries(['a', 'b', 'c'].map((id, i) => [id, { id, kind: 'area', number: i + 1 }]));
  return words(new Voice(new Lookup({ entities })), exitsOf({ spaces, doors, stairs: [] }).get('a'));
}

test('one door to a branching passage is one exit, which names each end and what bars it', () => {
  const doors = [eastward('stuck', 0, 1, 3, 1), eastward('door', 1, 2, 4, 1), eastward('locked', 1, 3, 4, 5)];
  expect(exitsText(doors)).toBe('east, stuck door, then branching passage → 2, 3 (locked door).');
});

test('the door in the room is told before a worse one at the far end', () => {
  expect(exitsText([eastward('door', 0, 1, 3, 1), eastward('secret', 1, 2, 4, 1)])).toBe(
    'east, door, then passage to a secret door → 2.',
  );
});

test('a door to a dead end is in the key', () => {
  expect(exitsText([eastward('door', 0, 'outside', 0, 1), eastward('locked', 0, 1, 3, 1)])).toBe(
    'west, door → outside. East, locked door → dead end.',
  );
});

test('in a delve, every doorway and stair that is drawn in an area has one entry in its exits', () => {
  let deadEnds = 0;
  for (let seed = 0; seed < 8; seed++) {
    const lookup = new Lookup(generateDungeon({ seed: `${seed}`, delve: true, areas: 20 }));
    for (const { plan } of lookup.all('floor')) {
      const [exits, doorsOf] = [exitsOf(plan), doorsBySpace(plan)];
      for (const [index, { area }] of plan.spaces.entries().filter(([, space]) => space.area)) {
        const text = words(new Voice(lookup), exits.get(area));
        const drawn = doorsOf[index].length + plan.stairs.filter(({ space }) => space === index).length;
        expect(text.match(/→/g), text).toHaveLength(drawn);
        deadEnds += Number(text.includes('dead end'));
      }
    }
  }
  expect(deadEnds).toBeGreaterThan(0);
});

test('part of a round keep has a curved wall, and a building that stands askew is measured along its walls', () => {
  const size = (outline) => sizeText({ shape: 'rectangle', outline }, { ground: 'land', feetPerSquare: 10 });
  const half = Array.from({ length: 17 }, (_, i) => unitCircle(i / 32).map((each) => each * 3));
  expect(size(half)).toBe('60′ × 30′, with a curved wall');
  expect(
    size([
      [0, 0],
      [4, 3],
      [2.8, 4.6],
      [-1.2, 1.6],
    ]),
  ).toBe('50′ × 20′');
});
