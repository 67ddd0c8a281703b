import { describe, expect, test } from 'vitest';
import { CASTLE_TYPES } from '../../campaign/vocabulary.ts';
import { Stream } from '../../dice/stream.ts';
import { distanceToRing } from '../../plan/distance.ts';
import { exitsOf } from '../../plan/exits.ts';
import { planFaults } from '../../plan/faults.ts';
import { boxAround, centreOf, contains, midpoint } from '../../plan/geometry.ts';
import { Plan } from '../../plan/model.ts';
import { layOutCastle } from './castle.ts';
import { sampleDefences } from './samples.ts';
import { apart, dot, towards } from './sides.ts';

function sample(type, seed, fixed = {}) {
  const stream = new Stream(type, seed);
  const defences = { ...sampleDefences(stream, type), ...fixed };
  const ruined = seed % 3 === 0;
  const layout = layOutCastle(stream, defences, { ruined, eastern: seed % 5 === 0 });
  const ground = layout.floors[0];
  const works = (...kinds) => ground.works.filter(({ kind }) => kinds.includes(kind));
  const spacesOf = (role) => ground.spaces.filter(({ area }) => layout.roles.get(area) === role);
  return { name: `${type} ${seed}`, defences, ruined, layout, ground, works, spacesOf };
}

const middleOf = ({ outline }) => centreOf(boxAround(outline));
const covers = (band, point) => contains(band.outline, point) && !contains(band.hole, point);
const toughestTurn = (ring) =>
  Math.min(...ring.map((at, i) => dot(towards(ring.at(i - 2), ring.at(i - 1)), towards(ring.at(i - 1), at))));

/** By where they stand, and not by their labels. Type B's tower stands inside its wall. */
const towersOn = (curtain, towers) => towers.filter((tower) => distanceToRing(middleOf(tower), curtain.outline) < 1.6);

/** How far round a ring, as a share of the whole, the place nearest a point is. */
function shareRound(ring, point) {
  const lengths = ring.map((at, i) => apart(at, ring[(i + 1) % ring.length]));
  const gaps = ring.map((at, i) => distanceToRing(point, [at, ring[(i + 1) % ring.length]]));
  const edge = gaps.indexOf(Math.min(...gaps));
  const step = towards(ring[edge], ring[(edge + 1) % ring.length]);
  const along = Math.max(0, Math.min(lengths[edge], dot(point, step) - dot(ring[edge], step)));
  const sum = (list) => list.reduce((a, b) => a + b, 0);
  return (sum(lengths.slice(0, edge)) + along) / sum(lengths);
}

const AREAS = {
  A: [6, 12],
  B: [6, 12],
  C: [6, 12],
  D: [12, 22],
  E: [11, 22],
  F: [12, 22],
  G: [20, 45],
  H: [18, 45],
  I: [22, 45],
};

describe.each(CASTLE_TYPES)('type %s', (type) => {
  const castles = Array.from({ length: 40 }, (_, seed) => sample(type, seed));

  test('its floors are sound, and fit the stored model', () => {
    for (const { name, layout } of castles) {
      expect(planFaults(layout.floors), name).toEqual([]);
      expect(
        layout.floors.map((floor) => Plan.parse(floor).ground),
        name,
      ).toEqual(layout.floorNames.map((_, i) => (i ? 'air' : 'land')));
      expect(layout.floors.length, name).toBeGreaterThan(1);
    }
  });

  test('every area is reached from the gate without a breach in the wall, in the order of the key', () => {
    for (const { name, layout, defences } of castles) {
      const exits = new Map(layout.floors.flatMap((floor) => [...exitsOf(floor)]));
      const [first] = layout.areas;
      expect(layout.roles.get(first), name).toBe(defences.gatehouse ? 'gatehouse' : 'gate passage');
      const gates = [...exits].filter(([, ways]) => ways.some(({ to, kind }) => to === 'outside' && kind !== 'breach'));
      expect(
        gates.map(([area]) => area),
        name,
      ).toEqual([first]);
      const reached = new Set([first]);
      for (const area of layout.areas) {
        expect(reached.has(area), `${name} ${area}`).toBe(true);
        for (const { to, kind, passages } of exits.get(area))
          if (kind !== 'breach' || passages.length === 0) reached.add(to);
      }
      expect(layout.areas.toSorted(), name).toEqual([...layout.roles.keys()].toSorted());
    }
  });

  test('it has one great hall, lord’s chamber and treasury, in a key of playable length', () => {
    for (const { name, layout } of castles) {
      const roles = [...layout.roles.values()];
      for (const role of ['great hall', "lord's chamber", 'treasury']) {
        expect(
          roles.filter((other) => other === role),
          name,
        ).toHaveLength(1);
      }
      expect(roles.length, name).toBeGreaterThanOrEqual(AREAS[type][0]);
      expect(roles.length, name).toBeLessThanOrEqual(AREAS[type][1]);
    }
  });

  test('each wall encircles the next, and has the towers that were rolled for it', () => {
    for (const { name, defences, works } of castles) {
      const curtains = works('curtain');
      const towers = works('tower');
      expect(towers, name).toHaveLength(defences.towers.reduce((a, b) => a + b));
      expect(
        curtains.map((curtain) => towersOn(curtain, towers).length),
        name,
      ).toEqual(type === 'B' ? [0] : defences.towers);
      curtains.slice(1).forEach((curtain, i) => {
        const corners = [curtain, ...towersOn(curtain, towers)].flatMap(({ outline }) => outline);
        expect(
          corners.every((at) => contains(curtains[i].hole, at)),
          name,
        ).toBe(true);
      });
    }
  });

  test('straight walls have a tower on every corner, and curved ones have them evenly spaced', () => {
    for (const { name, works } of castles) {
      for (const curtain of works('curtain')) {
        const towers = towersOn(curtain, works('tower'));
        const straight = towers.length >= 4;
        const corners = curtain.outline.filter((at) => towers.some(({ outline }) => contains(outline, at)));
        expect(straight ? corners.length === curtain.outline.length : toughestTurn(curtain.outline) > 0.9, name).toBe(
          true,
        );
        const shares = straight
          ? []
          : towers.map((tower) => shareRound(curtain.outline, middleOf(tower))).toSorted((a, b) => a - b);
        shares
          .slice(1)
          .forEach((share, i) => expect(Math.abs(share - shares[i] - 1 / towers.length), name).toBeLessThan(0.03));
      }
    }
  });

  test('every wall has a gate, which a tower overlooks if the wall has any', () => {
    for (const { name, works, spacesOf } of castles) {
      const passages = spacesOf('gate passage').map(middleOf);
      expect(passages, name).toHaveLength(works('curtain').length);
      works('curtain').forEach((curtain, ring) => {
        expect(distanceToRing(passages[ring], curtain.outline), name).toBeLessThan(1.6);
        const standing = towersOn(curtain, works('tower')).filter(({ fallen }) => !fallen);
        expect(
          standing.some((tower) => apart(middleOf(tower), passages[ring]) < 8.5),
          name,
        ).toBe(type >= 'E');
      });
    }
  });

  test('the moat has its rolled width, with a bridge right across and any gatehouse beyond', () => {
    for (const { name, defences, ground, works, spacesOf } of castles) {
      expect(spacesOf('gatehouse'), name).toHaveLength(Number(defences.gatehouse));
      expect(
        works('bridge', 'drawbridge').map(({ kind }) => kind),
        name,
      ).toEqual(defences.moat ? [defences.moat.bridge] : []);
      expect(works('moat'), name).toHaveLength(defences.moat ? 1 : 0);
      for (const moat of works('moat')) {
        const widthFeet = Math.min(...moat.hole.map((at) => distanceToRing(at, moat.outline))) * ground.feetPerSquare;
        expect(widthFeet, name).toBeCloseTo(defences.moat.widthFeet, 0);
        const corners = (...kinds) => works(...kinds).flatMap(({ outline }) => outline);
        expect(
          corners('curtain', 'tower', 'gate').every((at) => contains(moat.hole, at)),
          name,
        ).toBe(true);
        expect(
          corners('gatehouse').some((at) => contains(moat.outline, at)),
          name,
        ).toBe(false);
        const ends = corners('bridge', 'drawbridge');
        expect(
          ends.filter((at) => covers(moat, at)),
          name,
        ).toEqual([]);
        expect(
          ends.filter((at) => contains(moat.hole, at)),
          name,
        ).toHaveLength(2);
      }
    }
  });

  test('no tower, gate, gatehouse, keep or shed stands on another', () => {
    for (const { name, works } of castles) {
      const masses = works('tower', 'gate', 'gatehouse', 'keep', 'roof');
      const intrudes = (at, { outline }) => contains(outline, at) && distanceToRing(at, outline) > 0.02;
      const clashes = masses.filter((a) => masses.some((b) => a !== b && a.outline.some((at) => intrudes(at, b))));
      expect(
        clashes.map(({ kind }) => kind),
        name,
      ).toEqual([]);
    }
  });

  test('a road comes from beyond everything else to the way in', () => {
    for (const { name, ground, works } of castles) {
      const way = ground.doors.find(({ to, kind }) => to === 'outside' && kind !== 'breach');
      const paved = works('road', 'steps', 'bridge', 'drawbridge');
      expect(
        paved.some(
          ({ outline }) =>
            distanceToRing(midpoint(...way.leaf), outline) < 0.05 || contains(outline, midpoint(...way.leaf)),
        ),
        name,
      ).toBe(true);
      const rest = ground.works.filter(({ kind }) => kind !== 'road').flatMap(({ outline }) => outline);
      expect(boxAround([...rest, ...works('road').flatMap(({ outline }) => outline)]), name).not.toEqual(
        boxAround(rest),
      );
    }
  });

  test('the rolled engines stand apart on walls and towers, aimed at the approach, with cauldrons over gates', () => {
    for (const { name, defences, ground, works } of castles) {
      const counts = ['ballista', 'catapult', 'cauldron'].map((kind) => works(kind).length);
      expect(counts, name).toEqual(Object.values(defences.artillery));
      const [gate] = works('gate', 'tower').filter(({ outline }) =>
        contains(outline, middleOf(ground.spaces.find(({ shape }) => shape === 'passage'))),
      );
      const engines = works('ballista', 'catapult');
      for (const engine of engines) {
        const at = middleOf(engine);
        const platform = works('tower').some(({ outline, fallen }) => !fallen && contains(outline, at));
        expect(platform || works('curtain').some((curtain) => covers(curtain, at)), name).toBe(true);
        expect(dot(engine.facing, gate.facing), name).toBeGreaterThan(0);
        expect(
          engines.filter((other) => apart(middleOf(other), at) < 1.8),
          name,
        ).toHaveLength(1);
      }
      const gates = works('gate', 'tower').filter(({ outline }) =>
        ground.spaces.some((space) => space.area && space.shape === 'passage' && contains(outline, middleOf(space))),
      );
      for (const cauldron of works('cauldron')) {
        expect(
          [...gates, ...works('gatehouse')].some(({ outline }) => contains(outline, middleOf(cauldron))),
          name,
        ).toBe(true);
      }
    }
  });

  test('a solid castle has no ward inside its last wall, and any other has buildings in one', () => {
    for (const { name, defences, works, spacesOf, ground } of castles) {
      const inside = ({ outline, anchor }) => contains(works('curtain').at(-1).hole, anchor ?? middleOf({ outline }));
      expect([...spacesOf('ward'), ...spacesOf('inner ward')].filter(inside), name).toHaveLength(
        defences.solid ? 0 : 1,
      );
      expect(ground.spaces.filter((space) => space.area && inside(space)).length, name).toBeGreaterThan(2);
    }
  });

  test('a ruin has a breach in every wall, and a whole castle has nothing fallen', () => {
    for (const { name, ruined, ground, works } of castles) {
      const breaches = ground.doors.filter(({ kind }) => kind === 'breach').map(({ leaf }) => midpoint(...leaf));
      for (const { outline } of works('curtain')) {
        expect(
          breaches.some((at) => distanceToRing(at, outline) < 0.05),
          name,
        ).toBe(ruined);
      }
      expect(
        works('tower').some(({ fallen }) => fallen),
        name,
      ).toBe(ruined && type >= 'E');
    }
  });

  test('the cellar stair has a whole square to itself', () => {
    for (const { name, layout, ground } of castles) {
      const { area, at } = layout.cellar;
      const room = ground.spaces.find((space) => space.area === area);
      expect([contains(room.outline, at), at[0] % 1, at[1] % 1], name).toEqual([true, 0.5, 0.5]);
      expect(distanceToRing(at, room.outline), name).toBeGreaterThan(0.48);
      const others = [room.anchor, ...[...ground.stairs, ...ground.props].map((thing) => thing.at)];
      expect(Math.min(...others.map((other) => apart(other, at))), name).toBeGreaterThan(0.99);
    }
  });

  test('castles of the same defences differ, and a seed repeats', () => {
    const { defences } = castles[1];
    const twins = Array.from({ length: 20 }, (_, seed) => sample(type, seed, defences));
    expect(new Set(twins.map(({ works }) => String(works('curtain')[0].outline))).size).toBeGreaterThan(12);
    expect(new Set(twins.map(({ works }) => String(works('gate', 'tower')[0].facing))).size).toBe(4);
    expect(sample(type, 1).layout).toEqual(castles[1].layout);
  });
});

test('a referee’s own tables may give any type any walls and towers', () => {
  for (const type of CASTLE_TYPES) {
    for (const [seed, towers] of [[0], [1], [3], [4], [12], [2, 9], [6, 0, 1]].entries()) {
      for (const solid of [false, true]) {
        const { layout, works } = sample(type, seed, { towers, solid });
        expect(planFaults(layout.floors), `${type} ${towers.join()} ${solid}`).toEqual([]);
        expect(towers.map((_, ring) => works('tower').filter((tower) => tower.ring === ring).length)).toEqual(towers);
      }
    }
  }
});
