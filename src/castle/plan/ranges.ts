import { type Box, boxAround } from '../../plan/geometry.ts';
import type { Outline } from '../../plan/point.ts';
import { type Patch, within, without } from './clip.ts';
import { projections } from './curtain.ts';
import type { Heart } from './heart.ts';
import { planKeep, raiseKeep } from './keep.ts';
import type { Role } from './roles.ts';
import { ORIGIN, reachOf, rectangle } from './sides.ts';
import type { Site } from './site.ts';

/** Where the cross walls of the four ranges fall. The north and south ranges take the corners. */
export interface Cuts {
  readonly south: readonly number[];
  readonly west: readonly number[];
  readonly north: readonly number[];
  readonly east: readonly number[];
}

/** The rooms between a core and a convex outer wall, clockwise from the south-east. */
export function rangesRound(core: Box, wall: Outline, cuts: Cuts, built: readonly Outline[] = []): Patch[] {
  const all = boxAround(wall);
  const between = (low: number, inner: readonly number[], high: number): [number, number][] =>
    [low, ...inner].map((from, i) => [from, inner[i] ?? high]);
  const boxes: Box[] = [
    ...between(all.left, cuts.south, all.right)
      .map(([left, right]) => ({ ...all, top: core.bottom, left, right }))
      .toReversed(),
    ...between(core.top, cuts.west, core.bottom)
      .map(([top, bottom]) => ({ ...all, right: core.left, top, bottom }))
      .toReversed(),
    ...between(all.left, cuts.north, all.right).map(([left, right]) => ({ ...all, bottom: core.top, left, right })),
    ...between(core.top, cuts.east, core.bottom).map(([top, bottom]) => ({ ...all, left: core.right, top, bottom })),
  ];
  return boxes.map((box) => without(within(rectangle(box), wall), built));
}

const SOLID_ROOMS: readonly Role[] = [
  'stables',
  'barracks',
  'kitchen',
  'storeroom',
  'chapel',
  'armoury',
  'smithy',
  'guest chamber',
  'barracks',
  'storeroom',
];

/** A wall that is one building: rooms fill it from the wall to the keep, each opening into the next. */
export function solidBlock(site: Site): Heart {
  const { stream, build } = site;
  const keep = planKeep(site, ORIGIN, true);
  const core = boxAround(keep.outline);
  return {
    reach: reachOf(keep.outline, build.size === 'small' ? 3 : stream.int(4, 5)),
    fill(ground, curtain) {
      const { gate } = curtain;
      const [large, small] = [build.size === 'large', build.size === 'small'];
      // No cross wall may meet the gate or the keep's door.
      const central = Math.abs(gate.x) <= 2;
      const flanks = central ? [Math.min(0, gate.x) - 2, Math.max(1, gate.x) + 2] : [core.left + 2, core.right - 2];
      const south = small ? [] : flanks.filter((x) => central || Math.abs(x - gate.x) > 3);
      const halves = large ? [stream.int(0, 1)] : [];
      const north = small ? [] : large ? [core.left + 2, core.right - 2] : [stream.int(-1, 2)];
      const patches = rangesRound(
        core,
        curtain.inner,
        { south, west: halves, north, east: halves },
        projections(curtain),
      );
      const entry = south.filter((x) => x > gate.x).length;
      const roles = SOLID_ROOMS.slice(0, patches.length - 1).toSpliced(0, 0, 'guardroom');
      const rooms = roles.map((role, i) => ground.add(patches[(entry + i) % patches.length]!, 'rectangle', role));
      rooms.forEach((room, i) => ground.join(rooms.at(i - 1)!, room));
      return raiseKeep(site, ground, keep);
    },
  };
}
