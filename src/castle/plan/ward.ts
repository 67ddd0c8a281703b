import { midpoint } from '../../plan/geometry.ts';
import type { Outline, Point } from '../../plan/point.ts';
import { placeByWall, placeRooms } from './buildings.ts';
import { within, without } from './clip.ts';
import { type Curtain, projections } from './curtain.ts';
import type { Floor } from './floor.ts';
import { Plot } from './plot.ts';
import { roadBetween } from './road.ts';
import type { Role } from './roles.ts';
import { apart, boxAbout, rectangle } from './sides.ts';
import type { Site } from './site.ts';

/** What already stands in a ward, and where the road through it leads. */
export interface Occupant {
  readonly outlines: readonly Outline[];
  /** Convex outlines that cover the same ground, if the true ones are not. */
  readonly plot?: readonly Outline[];
  readonly entrance: Point;
}

/** Lays out the ward inside a wall, with as many of `roles` as fit. Returns those that do not. */
export function layWard(
  site: Site,
  ground: Floor,
  curtain: Curtain,
  occupant: Occupant,
  roles: readonly Role[],
): Role[] {
  const { gate, inner, ring } = curtain;
  const plot = new Plot(curtain);
  for (const outline of [...projections(curtain), ...(occupant.plot ?? occupant.outlines)]) plot.take(outline);
  layRoad(ground, plot, occupant.entrance);
  const { rooms, unplaced } = placeRooms(site.stream, plot, roles);
  const sheds = addSheds(site, ground, plot);

  const built = [...projections(curtain), ...occupant.outlines, ...sheds, ...rooms.map(({ outline }) => outline)];
  const role = ring > 0 && ring === site.defences.towers.length - 1 ? 'inner ward' : 'ward';
  const anchor: Point = [gate.x, gate.top - (gate.top - occupant.entrance[1] > 7 ? 3 : 1.1)];
  const ward = ground.add(without(inner, built), 'yard', role, anchor);
  for (const { outline, shape, role: use } of rooms) {
    ground.join(ward, ground.add({ outline: within(outline, inner) }, shape, use), [outline.at(-1)!, outline[0]!]);
  }
  return unplaced;
}

/** Keeps the way from the gate clear, and metals it unless it would run into something. */
function layRoad(ground: Floor, plot: Plot, entrance: Point): void {
  const { x, top } = plot.curtain.gate;
  const road = roadBetween([x, top], entrance);
  const { outline } = road;
  const middle = outline.slice(0, outline.length / 2).map((verge, i) => midpoint(verge, outline.at(-1 - i)!));
  if (middle.slice(1, -1).every((at) => plot.holds(at, 0.5) && !plot.isTaken(at))) ground.build(road);
  for (const at of [...middle, [x, top - 2.5] as const]) plot.take(rectangle(boxAbout(at, 0.45)));
}

/** Sheds, kitchen gardens and a stair up to the wall-walk. Returns the sheds, since the rest can be walked on. */
function addSheds({ stream, build, ruined }: Site, ground: Floor, plot: Plot): Outline[] {
  const { inner, roomy } = plot.curtain;
  const girth = inner.reduce((sum, corner, i) => sum + apart(corner, inner.at(i - 1)!), 0);
  const count = Math.round((Math.min(girth, 180) / 100) * build.shedsPerHundred * (roomy ? 1 : 0.4));
  const stair = placeByWall(stream, plot, [2.6, 0.8], [0]);
  if (stair) ground.build({ kind: 'steps', outline: stair.outline, facing: [-stair.outward[1], stair.outward[0]] });
  const sheds: Outline[] = [];
  for (let i = 0; i < count; i++) {
    const garden = i % 4 === 1;
    if (garden && ruined) continue;
    const size: Point = garden
      ? [stream.between(3, 5), stream.between(2, 3)]
      : [stream.between(3, 6.5), stream.between(1.8, 2.8)];
    const { outline } = placeByWall(stream, plot, size, roomy ? [0.35, 0.35, 0.8, 4.8] : [0.35]) ?? {};
    if (outline && garden) ground.build({ kind: 'garden', outline });
    else if (outline) sheds.push(outline);
  }
  for (const outline of sheds) ground.raise({ kind: 'roof', outline });
  return sheds;
}
