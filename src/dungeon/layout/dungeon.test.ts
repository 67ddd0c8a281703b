import { areaPaths, EndType, FillRule, inflatePaths, intersect, JoinType } from 'clipper2-ts';
import { describe, expect, test } from 'vitest';
import { Stream } from '../../dice/stream.ts';
import { InputError } from '../../input/error.ts';
import { exitsOf, leadsToArea } from '../../plan/exits.ts';
import { planFaults } from '../../plan/faults.ts';
import { boxAround, contains, midpoint, signedArea } from '../../plan/geometry.ts';
import { Plan } from '../../plan/model.ts';
import { layOutDungeon } from './dungeon.ts';

const STYLES = ['built', 'caves', 'mixed'];

const layouts = (seeds, options) =>
  Array.from({ length: seeds }, (_, seed) =>
    layOutDungeon(new Stream('layout', seed), { levels: 1, style: 'built', ...options }),
  );

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const mean = (numbers) => sum(numbers) / numbers.length;
const spacesOf = ({ floors }) => floors.flatMap((plan) => plan.spaces);
const roomsOf = (layout) => spacesOf(layout).filter(({ area }) => area !== undefined);
const squaresOf = (space) => signedArea(space.outline) - sum((space.holes ?? []).map(signedArea));
const roomShare = (layout) => sum(roomsOf(layout).map(squaresOf)) / sum(spacesOf(layout).map(squaresOf));
const exitsIn = ({ floors }) => new Map(floors.flatMap((plan) => [...exitsOf(plan)]));
const loopsIn = (layout) =>
  [...exitsIn(layout).values()].flat().filter(leadsToArea).length / 2 - layout.areas.length + 1;
const apart = (a, b) => Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]));

function expectSound(layout, areas, levels) {
  expect(planFaults(layout.floors)).toEqual([]);
  expect(layout.floors).toHaveLength(levels);
  expect(layout.areas).toHaveLength(areas);
  const exits = exitsIn(layout);
  expect(new Set(layout.areas)).toEqual(new Set(exits.keys()));
  expect(exits.size).toBe(areas);

  const earlier = new Set(['outside']);
  const odd = layout.areas.filter((area) => {
    const ends = exits.get(area).map(({ to }) => to);
    const ordered = ends.some((to) => earlier.has(to));
    earlier.add(area);
    const doubled = exits.get(area).some(({ doors }) => doors.filter(({ kind }) => kind !== 'open').length > 1);
    return !ordered || doubled || new Set([area, ...ends]).size !== ends.length + 1;
  });
  expect(odd).toEqual([]);
  if (areas < 12) return;
  expect(loopsIn(layout)).toBeGreaterThan(0);
  expect(roomShare(layout)).toBeGreaterThanOrEqual(0.7);
}

describe.each(STYLES)('%s', (style) => {
  test.each([
    [1, 1, 20],
    [2, 1, 20],
    [2, 2, 20],
    [3, 1, 20],
    [6, 2, 30],
    [12, 1, 60],
    [12, 11, 5],
    [12, 12, 5],
    [13, 4, 20],
    [20, 20, 3],
    [36, 1, 25],
    [60, 3, 8],
    [1000, 1, 1],
    [1000, 20, 1],
  ])('%i areas on %i levels are sound', (areas, levels, seeds) => {
    for (const layout of layouts(seeds, { areas, levels, style })) expectSound(layout, areas, levels);
  });

  test('there is a loop for every four areas, and still some dead ends', () => {
    for (const [areas, levels] of [
      [12, 1],
      [30, 1],
      [45, 3],
    ]) {
      const all = layouts(20, { areas, levels, style });
      const loops = mean(all.map(loopsIn)) / areas;
      expect(loops).toBeGreaterThan(0.25);
      expect(loops).toBeLessThan(0.31);
      const exits = all.flatMap((layout) => [...exitsIn(layout).values()]);
      expect(mean(exits.map((ways) => Number(ways.length === 1)))).toBeGreaterThan(0.1);
    }
  });

  test('spaces keep rock between them unless they are on the same way', () => {
    for (const {
      floors: [plan],
    } of layouts(4, { areas: 18, style })) {
      const swollen = plan.spaces.map(({ outline }) =>
        inflatePaths(
          [outline.map(([x, y]) => ({ x: Math.round(x * 100), y: Math.round(y * 100) }))],
          12,
          JoinType.Bevel,
          EndType.Polygon,
        ),
      );
      const joined = new Set(plan.doors.flatMap(({ from, to }) => [`${from} ${to}`, `${to} ${from}`]));
      const touching = swollen.flatMap((a, i) =>
        swollen
          .slice(0, i)
          .filter((b, j) => !joined.has(`${i} ${j}`) && areaPaths(intersect(a, b, FillRule.NonZero)) > 0),
      );
      expect(touching).toEqual([]);
    }
  });

  test('large floors have several stairs, each to the next floor and clear of numbers and doors', () => {
    for (const { floors } of layouts(12, { areas: 60, levels: 3, style })) {
      floors.forEach(({ spaces, doors, stairs }, floor) => {
        expect(stairs.filter(({ way }) => way === 'up').length).toBeGreaterThanOrEqual(floor === 0 ? 0 : 2);
        for (const { space, at, way, to } of stairs) {
          expect(floors[floor + (way === 'up' ? -1 : 1)].spaces.some(({ area }) => area === to)).toBe(true);
          expect(apart(at, spaces[space].anchor)).toBeGreaterThanOrEqual(1);
          const own = doors.filter((door) => door.from === space || door.to === space);
          expect(Math.min(...own.map(({ leaf }) => apart(at, midpoint(...leaf))))).toBeGreaterThan(1);
        }
      });
    }
  });

  test('the last area is fit for a boss, and the whole fits a page', () => {
    const all = layouts(30, { areas: 24, style });
    const lairs = all.map((layout) => squaresOf(roomsOf(layout).find(({ area }) => area === layout.areas.at(-1))));
    expect(lairs.filter((squares) => squares >= 28).length).toBeGreaterThanOrEqual(27);
    for (const layout of all) {
      const { left, top, right, bottom } = boxAround(spacesOf(layout).flatMap(({ outline }) => outline));
      expect(Math.max((right - left) / (bottom - top), (bottom - top) / (right - left))).toBeLessThan(2.3);
    }
  });

  test('a seed gives the same plans, which survive being stored', () => {
    const [[first, other], [again]] = [2, 1].map((seeds) => layouts(seeds, { areas: 40, levels: 2, style }));
    expect(again).toEqual(first);
    expect(other).not.toEqual(first);
    expect(first.floors.map((plan) => Plan.parse(JSON.parse(JSON.stringify(plan))))).toEqual(first.floors);
    expect(JSON.stringify(first)).not.toMatch(/\.\d{3}/);
  });

  test.each(['small', 'huge'])('rooms that are all %s still make a sound dungeon', (size) => {
    for (const areas of [12, 150]) {
      for (const layout of layouts(areas > 12 ? 1 : 10, { areas, style, sizes: { [size]: 1 } }))
        expectSound(layout, areas, 1);
    }
  });
});

test('built places are masonry, caves are rock, and mixed places are entered by their masonry', () => {
  const natural = (style) =>
    layouts(10, { areas: 16, style }).map((layout) => roomsOf(layout).map((room) => room.natural === true));
  expect(natural('built').flat()).not.toContain(true);
  expect(natural('caves').flat()).not.toContain(false);
  for (const rooms of natural('mixed')) expect([rooms[0], rooms.includes(true)]).toEqual([false, true]);
});

test('most dungeons have a wing of several rooms that hangs by one door', () => {
  const hasWing = (layout) => {
    const exits = exitsIn(layout);
    return layout.areas.some((gate) =>
      exits
        .get(gate)
        .filter(leadsToArea)
        .some(({ to }) => {
          const wing = new Set([to]);
          for (const area of wing)
            for (const exit of exits.get(area) ?? []) if (area !== to || exit.to !== gate) wing.add(exit.to);
          return wing.size > 1 && !wing.has(gate) && !wing.has('outside');
        }),
    );
  };
  expect(layouts(20, { areas: 30 }).filter(hasWing).length).toBeGreaterThan(15);
});

test('many built rooms have a twin across the line of the front door', () => {
  const twinned = layouts(20, { areas: 24 }).flatMap((layout) => {
    const [a, b] = layout.floors[0].doors.find(({ to }) => to === 'outside').leaf;
    const axis = a[0] === b[0] ? 1 : 0;
    const aside = roomsOf(layout).filter(({ anchor }) => anchor[axis] * 2 !== a[axis] + b[axis]);
    const images = new Set(
      aside.map(({ shape, anchor }) => `${shape} ${anchor.with(axis, a[axis] + b[axis] - anchor[axis])}`),
    );
    return aside.map(({ shape, anchor }) => Number(images.has(`${shape} ${anchor}`)));
  });
  expect(mean(twinned)).toBeGreaterThan(0.4);
});

test('most ways between caves have nowhere for a door', () => {
  const exits = layouts(10, { areas: 30, style: 'caves' }).flatMap((layout) => [...exitsIn(layout).values()].flat());
  const necks = mean(exits.map(({ kind }) => Number(kind === 'door')));
  expect(necks).toBeGreaterThan(0.05);
  expect(necks).toBeLessThan(0.3);
});

test.each(['rectangle', 'round', 'octagon', 'apsed', 'cross', 'ell', 'pillared', 'chasm'])(
  'a theme may ask for only %s rooms',
  (shape) => {
    for (const layout of layouts(6, { areas: 30, levels: 2, shapes: { [shape]: 1 } })) {
      expectSound(layout, 30, 2);
      // The first room of a floor may have to be plain.
      expect(roomsOf(layout).filter((room) => room.shape === shape).length).toBeGreaterThanOrEqual(28);
    }
  },
);

test.each(['round', 'ell', 'chasm'])('a tower of small %s rooms still has a loop', (shape) => {
  for (const levels of [11, 12]) {
    for (const layout of layouts(4, { areas: 12, levels, shapes: { [shape]: 1 }, sizes: { small: 1 } }))
      expectSound(layout, 12, levels);
  }
});

test('shapes come in about the proportions asked for', () => {
  const rooms = layouts(30, { areas: 40, shapes: { rectangle: 3, octagon: 1 } }).flatMap(roomsOf);
  expect(mean(rooms.map(({ shape }) => Number(shape === 'rectangle')))).toBeCloseTo(0.72, 1);
});

test('a chasm leaves a bridge one square wide, and ground inside every door', () => {
  const [
    {
      floors: [plan],
    },
  ] = layouts(1, { areas: 20, shapes: { chasm: 1 } });
  const halls = Map.groupBy(plan.props, ({ space }) => space);
  expect(halls.size).toBe(19);
  for (const [space, pits] of halls) {
    const [a, b] = pits.map(({ outline }) => boxAround(outline));
    expect(Math.max(b.left - a.right, a.left - b.right, b.top - a.bottom, a.top - b.bottom)).toBe(1);
    expect(pits.some(({ outline }) => contains(outline, plan.spaces[space].anchor))).toBe(false);
    const leaves = plan.doors
      .filter(({ from, to }) => from === space || to === space)
      .map(({ leaf }) => midpoint(...leaf));
    expect(
      Math.min(...leaves.flatMap((leaf) => pits.flatMap(({ outline }) => outline.map((at) => apart(at, leaf))))),
    ).toBeGreaterThan(1);
  }
});

test.each([
  [{ areas: 0 }, 'cannot have 0 areas'],
  [{ areas: 2.5 }, 'cannot have 2.5 areas'],
  [{ areas: NaN }, 'cannot have NaN areas'],
  [{ areas: 1001 }, 'at most 1,000 areas'],
  [{ areas: 30, levels: 0 }, 'cannot have 0 levels'],
  [{ areas: 30, levels: 21 }, 'at most 20 levels'],
  [{ areas: 3, levels: 4 }, 'more areas or fewer levels'],
  [{ areas: 3, sizes: { huge: -1 } }, 'weight of huge rooms is -1'],
])('%o is refused', (options, message) => {
  expect(() => layouts(1, options)).toThrow(InputError);
  expect(() => layouts(1, options)).toThrow(message);
});
