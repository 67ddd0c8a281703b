import type { Crossing } from '../../campaign/entities/wilderness.ts';
import { type Cell, isLand } from '../../hex/atlas.ts';
import type { Box } from '../../plan/geometry.ts';
import type { Point } from '../../plan/point.ts';
import {
  across,
  boxAt,
  cheapest,
  type Curve,
  curvesThrough,
  distance,
  heading,
  intersection,
  moved,
  pointOn,
  sampled,
} from '../curves.ts';
import { drawCanyon, drawWaterways, type Water } from './channels.ts';
import type { Course } from './rivers.ts';
import type { Roads } from './roads.ts';
import { middleOf, outsideBy, reserveLine, reservePrint, type Sheet } from './sheet.ts';
import { signFor, type Site } from './signs.ts';
import { SIGNS, type SignName } from './symbols/places.ts';

/** A place on a road, and the way the road runs there. */
interface Spot {
  readonly at: Point;
  readonly along: Point;
}

export interface Mark extends Spot {
  readonly cell: Cell;
  readonly sign: SignName;
  readonly box: Box;
  /** The star of the party's base has none. */
  readonly site?: Site | undefined;
  /** The stream, river or canyon that a crossing brings with it. */
  readonly channel?: readonly Curve[];
}

const EAST: Point = [1, 0];
/** These lie flat and turn with the road. The rest stand upright. */
const TURNING: ReadonlySet<SignName> = new Set(['Bridge', 'No bridge or boat', 'Dead end']);
const WAYSIDE: ReadonlySet<Site['kind']> = new Set(['crossing', 'obstacle', 'ambush', 'deadEnd', 'landing']);

function boxOf(sign: SignName, at: Point): Box {
  const { width, height } = SIGNS[sign];
  return TURNING.has(sign) ? boxAt(at, Math.max(width, height)) : boxAt(at, width + 1, height + 1);
}

/** Places along a hex's roads, from its hub to its sides. */
function spotsOn(sheet: Sheet, cell: Cell, arms: readonly Curve[]): Spot[] {
  return arms.flatMap((arm) => {
    const steps = Math.ceil(distance(arm[0], arm[3]) / 3);
    return Array.from({ length: steps }, (_, i) => {
      const at = pointOn(arm, i / steps);
      return { at, along: heading(at, pointOn(arm, (i + 1) / steps)) };
    }).filter(({ at }) => outsideBy(sheet, cell, at) < -3);
  });
}

/** Where a road goes over a river, or failing that where it comes nearest. */
function overRiver(cell: Cell, arms: readonly Curve[], river: readonly Point[][]): Spot | undefined {
  const middle = middleOf(cell);
  const segments = (line: readonly Point[]): [Point, Point][] => line.slice(1).map((end, i) => [line[i]!, end]);
  const road = arms.flatMap((arm) => segments(sampled([arm], 4))).filter(([start]) => distance(start, middle) < 38);
  const water = river.flatMap(segments);
  const spots = road.map(([start, end]) => {
    const along = heading(start, end);
    let gap = Infinity;
    for (const [from, to] of water) {
      const at = intersection(start, end, from, to);
      if (at) return { at, along, gap: 0 };
      gap = Math.min(gap, distance(start, from) + 5);
    }
    return { at: start, along, gap };
  });
  return cheapest(spots, ({ at, gap }) => gap * 10 + distance(at, middle));
}

/** Just short of where one of a hex's roads runs down to the water. */
function quayOf(sheet: Sheet, cell: Cell, arms: readonly Curve[]): Point | undefined {
  const waters = cell.neighbours.filter((next): next is Cell => next !== undefined && !isLand(next));
  const arm = arms.find(([, , , end]) => waters.some((water) => outsideBy(sheet, water, end) < 12));
  return arm && pointOn(arm, 0.75);
}

/** A short winding course across a road, which stops short of the sides of its hex. */
function channelAcross(sheet: Sheet, cell: Cell, { at, along }: Spot): Curve[] {
  const arm = (hand: number): Point[] =>
    [
      [9, 0.6],
      [17, 3.5],
      [25, 1],
    ]
      .map(([out, sway]) => moved(moved(at, across(along), out! * hand), along, sway! * hand))
      .filter((point) => outsideBy(sheet, cell, point) < -2);
  return curvesThrough([...arm(-1).toReversed(), at, ...arm(1)]);
}

export interface Routes {
  readonly roads: Roads;
  readonly rivers: readonly Course[];
}

/** Gives every site a place of its own in its hex: the chief one at the hub, and the others around it. */
export function placeMarks(
  sheet: Sheet,
  sites: ReadonlyMap<Cell, readonly Site[]>,
  routes: Routes,
  base?: Cell,
): Mark[] {
  const { roads } = routes;
  const paths = new Map(roads.courses.map(({ path }) => [path.id, path]));
  const waters = Map.groupBy(
    routes.rivers.flatMap(({ reaches }) => reaches),
    ({ cell }) => cell,
  );
  const marks: Mark[] = [];

  const put = (cell: Cell, sign: SignName, spot: Spot, site?: Site): void => {
    const box = boxOf(sign, spot.at);
    const channel = site?.kind === 'crossing' && !site.river ? channelAcross(sheet, cell, spot) : [];
    reserveLine(sheet, sampled(channel, 4), site?.kind === 'crossing' && site.over === 'canyon' ? 12 : 6);
    reservePrint(sheet, box);
    marks.push({ cell, sign, box, site, at: spot.at, along: spot.along, channel });
  };
  const armsFor = (cell: Cell, site?: Site): Curve[] => {
    const own = site?.kind === 'crossing' ? roads.arms(cell, paths.get(site.path)) : [];
    return own.length > 0 ? own : roads.arms(cell);
  };
  const findRoom = (cell: Cell, sign: SignName, site?: Site): Spot => {
    const hub = roads.hub(cell);
    const wayside = site && WAYSIDE.has(site.kind) ? spotsOn(sheet, cell, armsFor(cell, site)) : [];
    const around = [0.62, 0.8].flatMap((reach) =>
      [...sheet.corners, ...sheet.sides.map((side) => moved([0, 0], side, 32))].map((out) =>
        moved(middleOf(cell), out, reach),
      ),
    );
    const wanted = (site?.kind === 'landing' ? quayOf(sheet, cell, roads.arms(cell)) : undefined) ?? hub;
    const aside = [hub, ...around].map((at) => ({ at, along: EAST }));
    return cheapest([...wayside, ...aside], (spot) => {
      const box = boxOf(sign, spot.at);
      const astray = wayside.length > 0 && spot.along === EAST ? (site?.kind === 'crossing' ? 900 : 60) : 0;
      const inTheWay = spot.along === EAST && spot.at !== hub ? sheet.lines.overlap(box) : 0;
      return sheet.print.overlap(box) * 6 + astray + inTheWay + distance(spot.at, wanted);
    })!;
  };
  const bridge = (cell: Cell, crossing: Crossing): Spot | undefined => {
    const river = (crossing.river ? waters.get(cell) : undefined)?.map(({ curve }) => sampled([curve], 4));
    return river && overRiver(cell, armsFor(cell, crossing), river);
  };

  for (const [cell, here] of sites) {
    const waiting = new Set(here);
    const settle = (site: Site, spot: Spot | undefined): void => {
      if (spot && waiting.delete(site)) put(cell, signFor(site), spot, site);
    };
    const [chief, second] = here as [Site, Site?];
    const beside = (x: number, y: number): Spot => ({ at: moved(roads.hub(cell), [x, y]), along: EAST });
    if (chief.kind === 'castle' && second?.kind === 'settlement') {
      // A settlement huddles at the foot of its castle.
      const spread = (SIGNS[signFor(chief)].width + SIGNS[signFor(second)].width) * 0.17;
      settle(chief, beside(-spread, -4));
      settle(second, beside(spread, 5));
    } else if (!WAYSIDE.has(chief.kind)) settle(chief, beside(0, 0));
    for (const site of here) if (site.kind === 'crossing') settle(site, bridge(cell, site));
    for (const site of waiting) settle(site, findRoom(cell, signFor(site), site));
  }
  if (base) put(base, 'Party’s base', findRoom(base, 'Party’s base'));
  return marks;
}

/** The short channels of crossings, which go under the roads. */
export function drawChannels({ style }: Sheet, marks: readonly Mark[]): string {
  const canyons: string[] = [];
  const waters: Water[] = [];
  for (const { site, channel = [] } of marks) {
    if (site?.kind !== 'crossing') continue;
    const widest = site.over === 'river' ? 5.5 : 2.2;
    const taper = (i: number): number => Math.min(1, 0.35 * (1 + Math.min(i, channel.length - 1 - i)));
    if (site.over === 'canyon') canyons.push(drawCanyon(style, channel, 12));
    else waters.push(...channel.map((curve, i) => ({ curve, width: widest * taper(i) })));
  }
  const { banks, streams } = drawWaterways(style, waters);
  return canyons.join('') + banks + streams;
}

export function drawMarks({ stamps }: Sheet, marks: readonly Mark[]): string {
  return marks
    .toSorted((a, b) => a.box.bottom - b.box.bottom)
    .map(({ sign, at, along }) => stamps.centred(SIGNS[sign], at, TURNING.has(sign) ? along : EAST))
    .join('');
}
