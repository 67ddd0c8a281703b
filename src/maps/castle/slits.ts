import { boxAround, centreOf, contains } from '../../plan/geometry.ts';
import type { Outline, Point } from '../../plan/point.ts';
import { distance, heading } from '../curves.ts';
import { path } from '../plan/pen.ts';
import { box } from '../plan/symbol.ts';
import { type Canvas, closed, stepped } from './brush.ts';

/** The thicknesses that walls come in, in drawing units. */
const DEPTHS = [60, 70, 100];

const splay = (at: Point, along: Point, depth: number): string =>
  closed([
    stepped(at, along, -5, -5),
    stepped(at, along, 5, -5),
    stepped(at, along, 24, depth - 10),
    stepped(at, along, -24, depth - 10),
  ]);

/** Loops in the outer walls of rooms, wherever they would look out on open ground and keep clear of a door. */
export function drawSlits(
  { sheet, washes, works }: Canvas,
  rooms: readonly Outline[],
  doors: readonly Point[],
): string {
  const curtains = works('curtain');
  let data = '';
  for (const { kind, outline, ring, timber } of works('tower', 'keep', 'gatehouse')) {
    const within = rooms.filter((room) => contains(outline, centreOf(boxAround(room))));
    if (timber || within.length === 0) continue;
    // A tower on a wall shoots outwards only, but one that stands free is a keep.
    const wall = kind === 'tower' ? curtains.find((curtain) => curtain.ring === ring) : undefined;
    const behind = wall && !outline.every((corner) => contains(wall.outline, corner)) ? wall.outline : undefined;
    outline.forEach((from, i) => {
      const to = outline[(i + 1) % outline.length]!;
      const [length, along] = [distance(from, to), heading(from, to)];
      const count = length > 170 ? Math.max(1, Math.floor(length / 240)) : Number(i % 3 === 0 && outline.length > 12);
      for (let n = 0; n < count; n++) {
        const at = stepped(from, along, (length * (n + 0.5)) / count);
        const outside = stepped(at, along, 0, -30);
        const lit = (depth: number): boolean =>
          within.some((room) => [-30, 30].every((aside) => contains(room, stepped(at, along, aside, depth + 9))));
        const depth = DEPTHS.find(lit);
        if (!depth || (behind && contains(behind, outside)) || doors.some((door) => distance(door, at) < 125)) continue;
        if (!rooms.some((room) => contains(room, outside))) data += splay(at, along, depth);
      }
    });
  }
  const pale = `fill="${sheet.palette.floor}"`;
  if (data)
    sheet.explain(
      'arrow slit',
      () => path(box(100, 70), `fill="${washes.masonry}"`) + path(splay([0, -35], [1, 0], 81), pale),
    );
  return path(data, pale);
}
