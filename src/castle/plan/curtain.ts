import type { Stream } from '../../dice/stream.ts';
import { type Box, signedArea, unitCircle } from '../../plan/geometry.ts';
import type { Outline, Point } from '../../plan/point.ts';
import {
  apart,
  bearing,
  dot,
  EAST,
  faceOf,
  moved,
  NORTH,
  ORIGIN,
  ovalReach,
  type Reach,
  reachOf,
  rectangle,
  roundWithFlat,
  type Side,
  sidesAround,
  SOUTH,
  towards,
  WEST,
} from './sides.ts';
import type { Site } from './site.ts';
import { type Tower, towerAt } from './tower.ts';

/** The block of masonry that a gate passage runs through, from north to south. */
export interface Gate extends Box {
  readonly x: number;
  readonly outline: Outline;
  /** It is one of the wall's counted towers. */
  readonly tower: boolean;
}

export interface Curtain {
  /** 0 is the outermost. */
  readonly ring: number;
  /** Of the inner face. */
  readonly sides: readonly Side[];
  readonly thickness: number;
  readonly inner: Outline;
  readonly outer: Outline;
  readonly gate: Gate;
  /** Those beside the gate's own, if it has one. Otherwise the first overlooks the gate. */
  readonly towers: readonly Tower[];
  /** Its ward is wide enough for a row of sheds. */
  readonly roomy: boolean;
}

/** Everything that stands on the line of a wall. */
export const projections = ({ gate, towers }: Curtain): Outline[] => [
  gate.outline,
  ...towers.map(({ outline }) => outline),
];
export const footprint = (curtain: Curtain): Outline[] => [curtain.outer, ...projections(curtain)];

const GATE_HALF_WIDTH = 2.25;
export const GATEHOUSE_HALF_WIDTH = 3.6;
const CURVE = roundWithFlat(32);

/**
 * The ways that the sides of a straight wall face, in degrees from south. One that starts at 0 has its gate in that
 * side, beside a corner tower. The others come to a point in the south, where a tower straddles the gate.
 */
const BEARINGS = new Map([
  [4, [[0, 90, 180, 270]]],
  [
    5,
    [
      [26, 90, 180, 270, 334],
      [0, 90, 150, 210, 270],
      [0, 90, 180, 235, 290],
    ],
  ],
  [
    6,
    [
      [28, 90, 152, 208, 270, 332],
      [0, 60, 120, 180, 240, 300],
      [0, 90, 135, 180, 225, 270],
    ],
  ],
  [
    7,
    [
      [28, 90, 135, 180, 225, 270, 332],
      [0, 45, 90, 152, 208, 270, 315],
    ],
  ],
  [8, [[0, 45, 90, 135, 180, 225, 270, 315]]],
]);

/** Each wall is drawn round the one within it. The outermost comes first. */
export function planCurtains(site: Site, heart: Reach): Curtain[] {
  const { stream, defences, eastern } = site;
  // Type B's one tower is its keep, which stands free of the wall.
  const counts =
    defences.type === 'B' ? defences.towers.with(-1, Math.max(0, defences.towers.at(-1)! - 1)) : defences.towers;
  const square = eastern || defences.wooden || stream.chance(0.25);
  const curtains: Curtain[] = [];
  let [reach, roomy] = [heart, true];
  for (let ring = counts.length - 1; ring >= 0; ring--) {
    const curtain = planCurtain(site, { ring, count: counts[ring]!, square, reach, roomy, within: curtains[0] });
    curtains.unshift(curtain);
    // The wards of a fortress open out to one side in turn, where those of a concentric castle are even lists.
    roomy = defences.type === 'I' && (ring === counts.length - 1 || ring === 1 || stream.chance(0.3));
    const spread = roomy ? moved(ORIGIN, stream.pick([SOUTH, EAST, WEST]), stream.int(7, 10)) : ORIGIN;
    const enclosed = reachOf(footprint(curtain).flat(), 2.4);
    // Gates stand further in than towers, and need room before them.
    reach = (normal) => enclosed(normal) + Math.max(0, 1.6 * normal[1], dot(spread, normal));
  }
  return curtains;
}

interface Brief {
  readonly ring: number;
  readonly count: number;
  readonly square: boolean;
  readonly reach: Reach;
  readonly roomy: boolean;
  readonly within: Curtain | undefined;
}

function planCurtain(site: Site, { ring, count, square, reach, roomy, within }: Brief): Curtain {
  const { stream, defences, build } = site;
  const innermost = within === undefined;
  const thickness = defences.wooden ? 1 : build.feetPerSquare === 5 ? 1.4 : innermost ? 1.2 : 1;
  const radius = innermost && build.size === 'large' ? 2.7 : 2.3;
  const curved = count < 4;
  const sides = curved ? curvedSides(stream, reach) : straightSides(site, count, reach, innermost);
  const [inner, outer] = [faceOf(sides), faceOf(sides, thickness)];
  const middle = faceOf(sides, thickness / 2);
  const pointed = sides[0]!.normal[0] !== 0;
  const straddled = pointed || (curved && count > 0 && (defences.gatehouse || stream.chance(0.5)));
  // How far from the gate a tower must stand. A square one may be turned, and reach further.
  const beside =
    (square ? radius * 1.2 : radius) +
    0.3 +
    (ring === 0 && defences.gatehouse ? GATEHOUSE_HALF_WIDTH : GATE_HALF_WIDTH);

  // The south side runs from east to west, as the wall goes clockwise. Its gate is at the end nearer the next gate.
  const westward = !curved && !pointed && (within?.gate.x ?? Infinity) < (inner[0]![0] + inner[1]![0]) / 2;
  let x = westward ? Math.ceil(middle[1]![0] + beside) : Math.floor(middle[0]![0] - beside);
  if (pointed || curved) x = Math.round((inner[0]![0] + inner[pointed ? 0 : 1]![0]) / 2);
  const gate = straddled
    ? gateTower(x, Math.floor(inner[0]![1] - (pointed ? 1.3 : 0.6)), square)
    : gateBlock(x, inner[0]![1], thickness);
  const places = curved
    ? evenlyAlong(middle, sides, count, middle[0]![0] - x + (straddled ? 0 : beside + 0.3))
    : middle.map((at, i) => ({ at, outward: bisector(sides.at(i - 1)!.normal, sides[i]!.normal) }));
  if (westward) places.push(places.shift()!);
  const towers = places.slice(straddled ? 1 : 0).map(({ at, outward }) => towerAt(at, outward, radius, square));
  return { ring, sides, thickness, inner, outer, gate, towers, roomy };
}

const bisector = (a: Point, b: Point): Point => towards(ORIGIN, moved(a, b, 1));

/** Halfway between a tight fit and a true oval, and a little out of true. */
function curvedSides(stream: Stream, reach: Reach): Side[] {
  const [east, west, south, north] = [reach(EAST), reach(WEST), reach(SOUTH), reach(NORTH)];
  const centre: Point = [(east - west) / 2, (south - north) / 2];
  const oval = ovalReach(ORIGIN, (east + west) / 2, (south + north) / 2);
  const swell = Math.max(...CURVE.map((normal) => (reach(normal) - dot(centre, normal)) / oval(normal)));
  const lobes = unitCircle(stream.fraction());
  const waver = (east + west) * stream.between(0.004, 0.014);
  return sidesAround((normal) => {
    const thrice = moved(ORIGIN, moved(ORIGIN, normal, ...normal), ...normal);
    return (reach(normal) + dot(centre, normal) + swell * oval(normal)) / 2 + waver * (1 + dot(thrice, lobes));
  }, CURVE);
}

/** The innermost wall takes any shape. Each other takes the one that wastes least ground. */
function straightSides({ stream, defences, eastern }: Site, count: number, reach: Reach, innermost: boolean): Side[] {
  const shapes = BEARINGS.get(count) ?? [Array.from({ length: count }, (_, i) => (360 * i) / count)];
  const regular = eastern || defences.type === 'G' || defences.solid;
  const skewed = (degrees: number): number => {
    if (regular || degrees % 180 === 0) return degrees;
    if (degrees % 90 !== 0) return degrees + stream.int(-5, 5);
    return count === 4 && stream.chance(0.35) ? degrees + stream.pick([-10, 10]) : degrees;
  };
  return (innermost ? [stream.pick(shapes)] : shapes)
    .map((shape) =>
      fitted(
        shape.map((degrees) => bearing(skewed(degrees))),
        reach,
      ),
    )
    .reduce((best, sides) => (signedArea(faceOf(sides)) < signedArea(faceOf(best)) ? sides : best));
}

function fitted(normals: readonly Point[], reach: Reach): Side[] {
  const count = normals.length;
  const sides = normals.map((normal) => ({ normal, distance: Math.ceil(reach(normal)) }));

  // Towers need wall between them. A short side grows when its neighbours move out, and all grow when all move.
  for (let round = 0; ; round++) {
    const corners = faceOf(sides);
    const short = sides.findIndex(({ normal: [x, y] }, i) => {
      const [from, to] = [corners[i]!, corners[(i + 1) % count]!];
      return (to[1] - from[1]) * x - (to[0] - from[0]) * y < (y === 1 ? 14 : 8);
    });
    if (short < 0) return sides;
    for (const side of round < 10 ? [sides.at(short - 1)!, sides[(short + 1) % count]!] : sides) side.distance++;
  }
}

/** Places at equal distances round a wall, the first of them `start` from its first corner. */
export function evenlyAlong(
  line: Outline,
  sides: readonly Side[],
  count: number,
  start: number,
): { at: Point; outward: Point }[] {
  const lengths = line.map((from, i) => apart(from, line[(i + 1) % line.length]!));
  const whole = lengths.reduce((sum, length) => sum + length);
  return Array.from({ length: count }, (_, place) => {
    let [i, left] = [0, (start + whole + (whole * place) / count) % whole];
    while (i < line.length - 1 && left > lengths[i]!) left -= lengths[i++]!;
    return { at: moved(line[i]!, sides[i]!.normal, 0, left), outward: sides[i]!.normal };
  });
}

function gateBlock(x: number, face: number, thickness: number): Gate {
  const [top, bottom] = [Math.floor(face - 0.6), Math.ceil(face + thickness + 0.6)];
  const box = { left: x - GATE_HALF_WIDTH, top, right: x + GATE_HALF_WIDTH, bottom };
  return { ...box, x, outline: rectangle(box), tower: false };
}

function gateTower(x: number, top: number, square: boolean): Gate {
  const box = { left: x - 2.75, top, right: x + 2.75, bottom: top + 5 };
  // A round one is a drum like the others, but flat at each end of its passage.
  const flank = (side: number): Point[] =>
    [-5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5].map((step) => {
      const [across, down] = unitCircle(step * 0.0357);
      return Math.abs(step) === 5
        ? [x + side * 1.2, top + 2.5 + step / 2]
        : [x + side * 2.75 * across, top + 2.5 + 2.77 * down];
    });
  return { ...box, x, outline: square ? rectangle(box) : [...flank(1), ...flank(-1).toReversed()], tower: true };
}
