import type { Stream } from '../dice/stream.ts';
import { type Room } from './furnish-floor.ts';
import { snapped, stepped } from './geometry.ts';
import type { Outline, Point } from './point.ts';
import { onFloor } from './space.ts';

/** How much of the way across a flooded room is dry. */
const DRY_SHARE = 0.3;

/** Water over the far part of a room, up to a wandering shore. */
export function flood({ space, entry }: Room, stream: Stream): Outline {
  const [east, south] = stepped(entry.facing, [entry.facing[1], -entry.facing[0]], stream.between(-0.45, 0.45));
  const depths = space.outline.map(([x, y]) => x * east + y * south);
  const shore = Math.min(...depths) * (1 - DRY_SHARE) + Math.max(...depths) * DRY_SHARE;
  const wet: { at: Point; leaves: boolean }[] = [];
  space.outline.forEach((from, i) => {
    const next = (i + 1) % depths.length;
    const [here, there] = [depths[i]! - shore, depths[next]! - shore];
    if (here > 0) wet.push({ at: from, leaves: false });
    if (here > 0 === there > 0) return;
    const to = space.outline[next]!;
    wet.push({ at: stepped(from, [to[0] - from[0], to[1] - from[1]], here / (here - there)), leaves: here > 0 });
  });
  // A shore that the room's own shape cuts in two cannot be one ring, so such a room is flooded from wall to wall.
  if (wet.filter(({ leaves }) => leaves).length !== 1) return [...space.outline];
  const outline = wet.flatMap(({ at, leaves }, i) => {
    if (!leaves) return [at];
    const to = wet[(i + 1) % wet.length]!.at;
    const bends = Math.max(3, Math.round(Math.hypot(to[0] - at[0], to[1] - at[1]) * 1.2));
    const waves = Array.from({ length: bends - 1 }, (_, bend) => {
      const straight = stepped(at, [to[0] - at[0], to[1] - at[1]], (bend + 1) / bends);
      return stepped(straight, [east, south], (bend % 2 ? 1 : -1) * stream.between(0.05, 0.35));
    });
    return [at, ...waves.filter((point) => onFloor(space, point))];
  });
  return outline.map((point) => snapped(...point));
}
