import { areaPaths, FillRule, intersect } from 'clipper2-ts';
import { expect, test } from 'vitest';
import { Stream } from '../dice/stream.ts';
import { layOutDungeon } from '../dungeon/layout/dungeon.ts';
import { planFaults } from './faults.ts';
import { cornersOf } from './furnish-floor.ts';
import { PROP_SIZES, propScale } from './furnish-sizes.ts';
import { furnish } from './furnish.ts';
import { midpoint, signedArea } from './geometry.ts';
import { Plan } from './model.ts';
import { PROP_KINDS } from './vocabulary.ts';

/** A room entered from the south. */
function furnished(width, depth, wanted, feetPerSquare = 10) {
  const left = Math.floor((width - 1) / 2);
  const plan = {
    ground: 'rock',
    feetPerSquare,
    spaces: [
      {
        area: 'a',
        shape: 'rectangle',
        outline: [
          [0, 0],
          [width, 0],
          [width, depth],
          [0, depth],
        ],
        anchor: [width / 2, depth / 2],
      },
    ],
    doors: [
      {
        kind: 'door',
        from: 0,
        to: 'outside',
        leaf: [
          [left, depth],
          [left + 1, depth],
        ],
      },
    ],
    stairs: [],
    props: [],
  };
  return furnish(plan, new Map([['a', wanted]]), new Stream('furnish'));
}

const pathOf = (outline) => [outline.map(([x, y]) => ({ x: Math.round(x * 1000), y: Math.round(y * 1000) }))];
const shared = (a, b) => Math.abs(areaPaths(intersect(pathOf(a), pathOf(b), FillRule.NonZero))) / 1e6;
const patch = (at, width, depth) => cornersOf({ at, facing: [0, 1], width, depth });

/** Checks by clipping polygons, which the furnisher does not. */
function clashes(plan, from = 0) {
  const scale = propScale(plan.feetPerSquare);
  const groundOf = ({ kind, at, outline, facing = [0, 1] }) =>
    outline ?? cornersOf({ at, facing, width: PROP_SIZES[kind][0] * scale, depth: PROP_SIZES[kind][1] * scale });
  return plan.props.flatMap((prop, i) => {
    if (i < from) return [];
    const [ground, { outline, anchor }] = [groundOf(prop), plan.spaces[prop.space]];
    const walls = shared(ground, outline) < signedArea(ground) * 0.97 ? ['a wall'] : [];
    const others = [
      ['the number', patch(anchor, 1, 0.7)],
      ...plan.stairs.map(({ at }) => ['a stair', patch(at, 1, 1)]),
      ...plan.doors
        .filter((door) => door.from === prop.space || door.to === prop.space)
        .map(({ leaf }) => ['a door', patch(midpoint(...leaf), 0.4, 0.4)]),
      ...plan.props
        .slice(0, i)
        .filter(
          ({ kind, space }) =>
            space === prop.space &&
            kind !== 'water' &&
            !(kind === 'dais' && ['throne', 'altar', 'statue'].includes(prop.kind)),
        )
        .map((other) => [other.kind, groundOf(other)]),
    ];
    const covered =
      prop.kind === 'water' ? [] : others.filter(([, other]) => shared(ground, other) > 0.005).map(([name]) => name);
    return [...walls, ...covered].map((name) => `${prop.kind} at ${prop.at} is on ${name}`);
  });
}

test('a throne stands on its dais, facing the way in from the far wall', () => {
  const [dais, throne] = furnished(5, 7, [{ kind: 'throne' }, { kind: 'dais' }]).props;
  expect(dais).toMatchObject({ kind: 'dais', facing: [0, 1] });
  expect(throne).toMatchObject({ kind: 'throne', facing: [0, 1], at: [2.5, expect.closeTo(0.6, 0)] });
});

test('a well takes the middle, and the number moves', () => {
  const { props, spaces } = furnished(5, 5, [{ kind: 'well' }]);
  expect(props[0].at).toEqual([2.5, 2.5]);
  expect(spaces[0].anchor).not.toEqual([2.5, 2.5]);
});

test('a trap lies just inside the door, and stays hidden', () => {
  expect(furnished(5, 5, [{ kind: 'trap', hidden: true }]).props).toMatchObject([
    { at: [2.5, expect.closeTo(4.4, 1)], hidden: true },
  ]);
});

test('beds have their heads to a wall, and a barrel is in a corner', () => {
  const { props } = furnished(6, 6, [{ kind: 'bed', count: 5 }, { kind: 'barrel' }]);
  const atWall = (along) => Math.abs(along - 3) > 2.85;
  expect(props).toHaveLength(6);
  for (const { at, facing } of props.slice(0, 5))
    expect([0, 1].some((axis) => facing[axis] && atWall(at[axis] - facing[axis] * 0.48))).toBe(true);
  expect(props[5].at.map((along) => Math.abs(along - 3) > 2.5)).toEqual([true, true]);
});

test('water floods most of a room, but not all', () => {
  const share = signedArea(furnished(6, 5, [{ kind: 'water' }]).props[0].outline) / 30;
  expect(share).toBeGreaterThan(0.6);
  expect(share).toBeLessThan(0.9);
});

test('a count is cut to what fits, and does not crowd out another kind', () => {
  const kinds = furnished(3, 3, [{ kind: 'bed', count: 500 }, { kind: 'barrel' }]).props.map(({ kind }) => kind);
  expect(kinds).toContain('barrel');
  expect(kinds.length).toBeGreaterThan(2);
  expect(kinds.length).toBeLessThan(12);
});

test.each([5, 10])('any five kinds fit a room of two squares by two, at %d feet a square', (feet) => {
  for (const [seed, first] of PROP_KINDS.entries()) {
    const kinds = [...new Set([first, ...new Stream(seed).shuffled(PROP_KINDS).slice(0, 4)])];
    const plan = furnished(
      2,
      2,
      kinds.map((kind) => ({ kind })),
      feet,
    );
    expect(new Set(plan.props.map(({ kind }) => kind))).toEqual(new Set(kinds));
    expect(clashes(plan)).toEqual([]);
  }
});

test('every kind at once still appears, even on a single square', () => {
  const plan = furnished(
    1,
    1,
    PROP_KINDS.map((kind) => ({ kind })),
  );
  expect(new Set(plan.props.map(({ kind }) => kind))).toEqual(new Set(PROP_KINDS));
  expect(planFaults([plan])).toEqual([]);
});

test('in rooms of every shape, all that is wanted appears and nothing clashes', () => {
  for (let seed = 0; seed < 24; seed++) {
    const stream = new Stream('rooms', seed);
    const { floors, areas } = layOutDungeon(stream, {
      areas: 16,
      levels: 2,
      style: stream.pick(['built', 'caves', 'mixed']),
    });
    const some = () =>
      stream
        .shuffled(PROP_KINDS)
        .slice(0, 3)
        .map((kind) => ({ kind, count: stream.pick([1, 1, 4]) }));
    const wanted = new Map(areas.map((area) => [area, some()]));
    const plans = floors.map((plan) => furnish(plan, wanted, stream));
    expect(planFaults(plans)).toEqual([]);
    plans.forEach((plan, i) => {
      expect(Plan.safeParse(plan).error).toBeUndefined();
      expect(clashes(plan, floors[i].props.length)).toEqual([]);
      const missing = plan.spaces.flatMap(({ area }, index) =>
        (wanted.get(area) ?? []).filter(
          ({ kind }) => !plan.props.some((prop) => prop.kind === kind && prop.space === index),
        ),
      );
      expect(missing).toEqual([]);
    });
  }
});
