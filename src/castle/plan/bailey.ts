import { boxAround } from '../../plan/geometry.ts';
import type { Point } from '../../plan/point.ts';
import type { Heart } from './heart.ts';
import { planKeep, raiseKeep } from './keep.ts';
import { ORIGIN, ovalReach, reachOf, rectangle } from './sides.ts';
import type { Site } from './site.ts';
import { layWard } from './ward.ts';

/** A keep that stands free towards the back of a ward. */
export function bailey(site: Site): Heart {
  const { stream, build } = site;
  const stretch = stream.between(0.85, 1.2);
  const [halfWidth, halfDepth] = [build.radius * stretch, build.radius / stretch];
  const slack = Math.max(0, Math.round((halfWidth - 7) / 2));
  const keep = planKeep(site, [stream.int(-slack, slack), -Math.max(2, Math.round(halfDepth - 7.5))]);
  const [ward, aroundKeep] = [ovalReach(ORIGIN, halfWidth, halfDepth), reachOf(keep.outline, 2.4)];
  return {
    reach: (normal) => Math.max(ward(normal), aroundKeep(normal)),
    fill(ground, curtain, rooms) {
      const entrance: Point = [keep.centre[0], keep.centre[1] + keep.sides[0]!.distance + 1];
      const plot = keep.shape === 'rectangle' ? [rectangle(boxAround(keep.outline))] : [keep.outline];
      layWard(site, ground, curtain, { outlines: [keep.outline], plot, entrance }, rooms);
      return raiseKeep(site, ground, keep);
    },
  };
}
