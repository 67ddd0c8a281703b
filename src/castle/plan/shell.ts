import type { Outline } from '../../plan/point.ts';
import { without } from './clip.ts';
import { type Curtain, projections } from './curtain.ts';
import type { Floor } from './floor.ts';
import type { Heart } from './heart.ts';
import type { Role } from './roles.ts';
import { apart, boxAbout, moved, ORIGIN, ovalReach, rectangle, towards } from './sides.ts';
import type { Site } from './site.ts';
import { raiseUpperRange } from './upper-range.ts';

/** Rooms that lean on a ring wall, round a court. In a solid castle the court is roofed, and is the great hall. */
export function shell(site: Site): Heart {
  const { stream, build, defences } = site;
  const stretch = stream.between(0.9, 1.12);
  return {
    reach: ovalReach(ORIGIN, build.radius * stretch, build.radius / stretch),
    fill(ground, curtain) {
      // The hall, kitchen and store adjoin, wherever in the ring they fall.
      const [first, ...later] = defences.solid ? build.rooms.with(0, 'guardroom') : build.rooms;
      const others = stream.shuffled(later.slice(2));
      const start = stream.int(1, others.length - 1);
      const roles = others.toSpliced(start, 0, first!, ...later.slice(0, 2));
      const outlines = wedges(site, curtain, roles);

      const patch = without(curtain.inner, [...outlines, ...projections(curtain)]);
      const court = ground.add(
        patch,
        defences.solid ? 'round' : 'yard',
        defences.solid ? 'great hall' : 'ward',
        ORIGIN,
      );
      const rooms = outlines.map((outline, i) => {
        const room = ground.add(without(outline, projections(curtain)), 'rectangle', roles[i]);
        ground.join(court, room);
        return room;
      });
      if (!defences.solid) ground.join(rooms[start]!, rooms[start + 1]!);
      if (!defences.solid && !site.ruined && build.size !== 'small')
        ground.build({ kind: 'garden', outline: rectangle(boxAbout([0, -2.7], 2, 1)) });

      const above: Role[] = [stream.pick(['guest chamber', 'study']), "lord's chamber", 'treasury'];
      const upper = raiseUpperRange(
        site,
        ground,
        [...rooms.slice(start), ...rooms.slice(0, start), ...(defences.solid ? [court] : [])],
        above,
      );
      walkTheWall(upper, curtain);
      ground.climb(rooms[start]!, upper, 0);
      const space = rooms[start + 2]!;
      return { upper: [upper], cellar: { space, at: ground.takeSquare(space) } };
    },
  };
}

/** Shares the wall out among the rooms, clockwise from the gate. */
function wedges({ stream, build, defences }: Site, { inner }: Curtain, roles: readonly Role[]): Outline[] {
  const depth = defences.solid ? build.radius / 2 : build.radius / 3 + 0.9;
  const spans = roles.map((role): number => (role === 'great hall' ? 4 : 3));
  const spare = Math.max(0, inner.length - 3 - spans.reduce((sum, span) => sum + span));
  const gap = defences.solid ? 0 : stream.int(0, Math.min(7, spare));
  const growing = stream.shuffled([...spans.keys()]);
  for (let i = 0; i < spare - gap; i++) spans[growing[i % growing.length]!]!++;
  let from = 2 + stream.int(0, gap);
  return spans.map((span) => {
    const back = inner.slice(from, (from += span) + 1);
    const front = [back.at(-1)!, back[0]!].map((point) =>
      moved(point, towards(point, ORIGIN), Math.min(depth, apart(point, ORIGIN) - 3.5)),
    );
    return [...back, ...front];
  });
}

/** The top of the wall is level with the upper rooms, and opens from the first of them. */
function walkTheWall(upper: Floor, { thickness, inner, outer, gate, ring }: Curtain): void {
  upper.raise({ kind: 'curtain', outline: outer, hole: inner, ring });
  const walk = { outline: outer, holes: [inner] };
  const anchor = [gate.x, inner[0]![1] + thickness / 2] as const;
  upper.join(upper.add(walk, 'yard', 'battlements', anchor), 0);
}
