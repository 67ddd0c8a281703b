import type { Stream } from '../../dice/stream.ts';
import { boxAround, snapped } from '../../plan/geometry.ts';
import type { Plan } from '../../plan/model.ts';
import type { Outline, Point } from '../../plan/point.ts';
import { allRound, dot } from './sides.ts';

/** Turns a finished castle by right angles, perhaps mirrors it, and moves it clear of the axes. The grid is kept, and the gate never faces the sea. */
export function orientation(
  stream: Stream,
  ground: Plan,
  sea?: Point,
): { place: (at: Point) => Point; turn: (plan: Plan) => Plan } {
  const [southX, southY] = stream.pick(allRound(4).filter((way) => !sea || dot(way, sea) < 0.5));
  const hand = stream.pick([1, -1]);
  const turned = ([x, y]: Point): Point => [hand * x * southY + y * southX, y * southY - hand * x * southX];
  const { left, top } = boxAround(ground.works!.flatMap(({ outline }) => outline.map(turned)));
  const [shiftX, shiftY] = [Math.ceil(-left), Math.ceil(-top)];
  const step = (heading: Point): Point => snapped(...turned(heading));
  const place = (at: Point): Point => {
    const [x, y] = turned(at);
    return snapped(x + shiftX, y + shiftY);
  };
  const ring = (outline: Outline): Outline => (hand > 0 ? outline.map(place) : outline.map(place).reverse());

  const turn = (plan: Plan): Plan => ({
    ...plan,
    spaces: plan.spaces.map((space) => ({
      ...space,
      outline: ring(space.outline),
      ...(space.holes && { holes: space.holes.map(ring) }),
      ...(space.anchor && { anchor: place(space.anchor) }),
    })),
    doors: plan.doors.map((door) => ({ ...door, leaf: [place(door.leaf[0]), place(door.leaf[1])] })),
    stairs: plan.stairs.map((stair) => ({ ...stair, at: place(stair.at), heading: step(stair.heading) })),
    props: plan.props.map((prop) => ({ ...prop, at: place(prop.at) })),
    works: plan.works!.map((work) => ({
      ...work,
      outline: ring(work.outline),
      ...(work.hole && { hole: ring(work.hole) }),
      ...(work.facing && { facing: step(work.facing) }),
    })),
  });
  return { place, turn };
}
