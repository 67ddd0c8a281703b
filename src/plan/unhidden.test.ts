import { expect, test } from 'vitest';
import { Stream } from '../dice/stream.ts';
import { layOutDungeon } from '../dungeon/layout/dungeon.ts';
import { drawPlan } from '../maps/plan/draw.ts';
import { planFaults } from './faults.ts';
import { contains, signedArea } from './geometry.ts';
import { readDungeonMap } from './read/dungeon-map.ts';
import { unhidden } from './unhidden.ts';

const box = (x, y, w, h) => [
  [x, y],
  [x + w, y],
  [x + w, y + h],
  [x, y + h],
];
const room = (area, x, y) => ({ area, shape: 'rectangle', outline: box(x, y, 3, 3), anchor: [x + 1.5, y + 1.5] });
const floor = (parts) => ({
  ground: 'rock',
  feetPerSquare: 10,
  spaces: [],
  doors: [],
  stairs: [],
  props: [],
  ...parts,
});
const eastward = (kind, from, to, x, y = 1) => ({
  kind,
  from,
  to,
  leaf: [
    [x, y],
    [x, y + 1],
  ],
});
const front = eastward('door', 0, 'outside', 0);
const areasOf = (floors) => floors.map(({ spaces }) => spaces.flatMap(({ area }) => area ?? []));
const picture = (plan) => drawPlan(plan, { title: 'Vault', label: (area) => area }).svg;

test('a secret wing, its doorway and a hidden trap leave no trace in the picture', () => {
  const chest = { kind: 'chest', space: 0, at: [0.5, 0.5] };
  const hall = room('a', 0, 0);
  const secretive = floor({
    spaces: [
      { ...hall, outline: hall.outline.toSpliced(2, 0, [3, 1], [3, 2]) },
      { shape: 'passage', outline: box(3, 1, 1, 1) },
      room('b', 4, 0),
    ],
    doors: [front, eastward('open', 0, 1, 3), eastward('secret', 1, 2, 4)],
    props: [{ kind: 'altar', space: 2, at: [6, 0.5] }, { kind: 'trap', space: 0, at: [2.5, 2.5], hidden: true }, chest],
  });
  const plain = floor({ spaces: [hall], doors: [front], props: [chest] });
  expect(unhidden([secretive])).toEqual([plain]);
  expect(picture(unhidden([secretive])[0])).toBe(picture(plain));
});

test('a floor is left out if its only stair is hidden, and a room is kept if a stair goes round its secret door', () => {
  const stair = (space, x, way, to) => ({ space, at: [x, 0.5], heading: [0, -1], way, to });
  const upper = (stairs) =>
    floor({ spaces: [room('a', 0, 0), room('b', 3, 0)], doors: [front, eastward('concealed', 0, 1, 3)], stairs });
  const lower = (stairs) => floor({ spaces: [{ ...room('c', 0, 0), outline: box(0, 0, 6, 3) }], stairs });
  expect(areasOf(unhidden([upper([stair(1, 4.5, 'down', 'c')]), lower([stair(0, 4.5, 'up', 'b')])]))).toEqual([['a']]);
  const looped = unhidden([
    upper([stair(0, 0.5, 'down', 'c'), stair(1, 4.5, 'down', 'c')]),
    lower([stair(0, 0.5, 'up', 'a'), stair(0, 4.5, 'up', 'b')]),
  ]);
  expect(areasOf(looped)).toEqual([['a', 'b'], ['c']]);
  expect(looped[0].doors).toEqual([front]);
});

test('a passage to a secret door is a plain dead end, and one behind a secret door is gone', () => {
  const passage = { shape: 'passage', outline: box(3, 1, 3, 1) };
  const between = (near, far) =>
    floor({
      spaces: [room('a', 0, 0), passage, room('b', 6, 0)],
      doors: [front, eastward(near, 0, 1, 3), eastward(far, 1, 2, 6)],
    });
  const deadEnd = floor({ spaces: [room('a', 0, 0), passage], doors: [front, eastward('open', 0, 1, 3)] });
  expect(unhidden([between('open', 'secret')])).toEqual([deadEnd]);
  expect(unhidden([between('secret', 'open')])[0].spaces).toEqual([room('a', 0, 0)]);
});

test('locked, stuck and trapped doors look like any other', () => {
  const pair = (kind, props = []) =>
    floor({ spaces: [room('a', 0, 0), room('b', 3, 0)], doors: [front, eastward(kind, 0, 1, 3)], props });
  const trap = { kind: 'trap', space: 0, at: [2.5, 1.5] };
  for (const plan of [pair('locked'), pair('stuck'), pair('door', [trap])])
    expect(unhidden([plan])).toEqual([pair('door')]);
});

test('the bent arm of a corridor that leads only to a secret door is still there to walk down', () => {
  const arms = [
    [3, 1],
    [8, 1],
    [8, 2],
    [6, 2],
    [6, 4],
    [8, 4],
    [8, 5],
    [5, 5],
    [5, 2],
    [3, 2],
  ];
  const [seen] = unhidden([
    floor({
      spaces: [room('a', 0, 0), { shape: 'passage', outline: arms }, room('b', 8, 0), room('c', 8, 3)],
      doors: [front, eastward('door', 0, 1, 3), eastward('door', 1, 2, 8), eastward('secret', 1, 3, 8, 4)],
    }),
  ]);
  expect(seen.spaces[1].outline).toEqual(arms);
});

test('a round room loses the neck that led to its secret door', () => {
  const watabou = {
    rects: [
      { x: 1, y: -2, w: 5, h: 5, rotunda: true },
      { x: 7, y: -3, w: 2, h: 2 },
    ],
    doors: [
      { x: 0, y: 0, type: 3, dir: { x: 1, y: 0 } },
      { x: 6, y: -2, type: 6, dir: { x: 1, y: 0 } },
    ],
  };
  const { floors } = readDungeonMap(new TextEncoder().encode(JSON.stringify(watabou)), 'map').layout;
  expect(contains(floors[0].spaces[0].outline, [5.8, -1.5])).toBe(true);
  expect(contains(unhidden(floors)[0].spaces[0].outline, [5.8, -1.5])).toBe(false);
});

test('what is left of any dungeon is sound, and has no secret door or doorway to one', () => {
  for (let seed = 0; seed < 40; seed++) {
    const stream = new Stream('unhidden', seed);
    const { floors } = layOutDungeon(stream, { areas: 20, levels: 2, style: stream.pick(['built', 'caves', 'mixed']) });
    expect(unhidden(floors)).toEqual(floors);
    const hide = (door) => (door.kind === 'door' && stream.chance(0.2) ? { ...door, kind: 'secret' } : door);
    const seen = unhidden(floors.map((plan) => ({ ...plan, doors: plan.doors.map(hide) })));
    expect(planFaults(seen)).toEqual([]);
    for (const { spaces, doors } of seen) {
      expect(doors.map(({ kind }) => kind)).not.toContain('secret');
      const ends = (index) => doors.filter(({ from, to }) => from === index || to === index).length;
      const stubs = spaces.filter(({ area }, index) => area === undefined && ends(index) < 2);
      const shut = (stub) =>
        doors.some(({ kind, from, to }) => kind !== 'open' && [spaces[from], spaces[to]].includes(stub));
      expect(stubs.filter((stub) => signedArea(stub.outline) < 1 && !shut(stub))).toEqual([]);
    }
  }
});
