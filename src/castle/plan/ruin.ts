import { boxAround, centreOf, midpoint } from '../../plan/geometry.ts';
import type { Point } from '../../plan/point.ts';
import { type Curtain, projections } from './curtain.ts';
import type { Floor } from './floor.ts';
import { apart, leafAt, moved } from './sides.ts';
import type { Site } from './site.ts';

/** Breaks through a wall in a few places, wherever there is floor on both sides. Returns their middles. */
export function breach({ stream, build }: Site, ground: Floor, curtain: Curtain): Point[] {
  const { sides, inner, thickness, ring } = curtain;
  const wanted = build.size === 'small' ? stream.int(1, 2) : stream.int(2, 3);
  const standing = projections(curtain).map((outline) => centreOf(boxAround(outline)));
  const breaches: Point[] = [];
  for (let attempt = 0; attempt < 200 && breaches.length < (attempt < 30 ? wanted : 1); attempt++) {
    const i = stream.int(0, sides.length - 1);
    const [corner, { normal }] = [inner[i]!, sides[i]!];
    const length = apart(corner, inner[(i + 1) % inner.length]!);
    const width = Math.min(length - 0.1, stream.between(2, 3.5));
    const middle = moved(corner, normal, 0, stream.between(width / 2, length - width / 2));
    if (width < 0.9 || standing.some((at) => apart(at, middle) < 3.8 + width / 2)) continue;
    if (breaches.some((at) => apart(at, middle) < 7)) continue;
    const [near, far] = [leafAt(middle, normal, width), leafAt(moved(middle, normal, thickness), normal, width)];
    if (ground.along(near) === undefined || (ring > 0 && ground.along(far) === undefined)) continue;
    ground.pierce('breach', near, far);
    ground.build({ kind: 'breach', outline: [near[0], far[0], far[1], near[1]], facing: normal, ring });
    breaches.push(midpoint(near[0], far[1]));
  }
  return breaches;
}

/** Fallen roofs lie in the corners of some rooms. */
export function strewRubble({ stream }: Site, floor: Floor): void {
  floor.spaces.forEach(({ area, shape, outline }, space) => {
    const { left, top, right, bottom } = boxAround(outline);
    const roomy = right - left >= 4 && bottom - top >= 4;
    if (area && roomy && shape !== 'yard' && shape !== 'cross' && stream.chance(0.5)) {
      floor.props.push({ kind: 'rubble', space, at: floor.takeSquare(space) });
    }
  });
}
