import { contains } from '../../plan/geometry.ts';
import type { Point } from '../../plan/point.ts';
import { grainAt, type Palette, path, SQUARE, through } from './pen.ts';
import { stone } from './symbol.ts';
import type { Edges } from './walls.ts';

/** How far apart, along a wall, the places are where something may have fallen. */
const SPACING = 90;

/** Fallen stones and cracks at the foot of walls, and ledges in caves. Goes on the floor, clipped to it. */
export function drawLitter(edges: readonly Edges[], { ink, floor }: Palette): string {
  let [stones, lines] = ['', ''];
  for (const { space, walls, rings, box } of edges) {
    const narrow = space.shape === 'passage' || Math.min(box.right - box.left, box.bottom - box.top) < 2 * SQUARE;
    for (const wall of walls) {
      alongWall(wall, (x, y, east, south) => {
        const spot = (along: number, inward: number): Point => [
          Math.round(x + east * along - south * inward),
          Math.round(y + south * along + east * inward),
        ];
        const luck = grainAt(x, y, 5) * (narrow ? 2 : 1);
        const size = grainAt(x, y, 6);
        if (luck > (space.natural ? 0.7 : 0.15) || !contains(rings[0]!, spot(0, 30))) return;
        if (luck < 0.09 || (space.natural && luck < 0.2)) {
          stones += stone(Math.round(6 + size * 6), ...spot(0, 22));
          if (size > 0.4) stones += stone(5, ...spot(19, 16 + size * 12));
        } else if (space.natural) {
          lines += through([spot(-28, 14), spot(-12, 20 + size * 8), spot(8, 19), spot(26, 25 - size * 10)]);
        } else {
          const lean = size < 0.5 ? -1 : 1;
          const fork = spot(-3 * lean, 27);
          lines += through([spot(0, 0), spot(7 * lean, 16), fork, spot(9 * lean, 40), spot(6 * lean, 40 + size * 20)]);
          lines += through([fork, spot(-16 * lean, 35)]);
        }
      });
    }
  }
  const pen = `stroke="${ink}" stroke-linejoin="round" stroke-linecap="round"`;
  return path(lines, `fill="none" ${pen} stroke-width="2.5"`) + path(stones, `fill="${floor}" ${pen} stroke-width="3"`);
}

/** Visits evenly spaced points on a wall, with the unit step along it. The floor lies to the right. */
function alongWall(wall: readonly Point[], visit: (x: number, y: number, east: number, south: number) => void): void {
  let ahead = SPACING / 2;
  for (let i = 1; i < wall.length; i++) {
    const a = wall[i - 1]!;
    const b = wall[i]!;
    const length = Math.sqrt((b[0] - a[0]) ** 2 + (b[1] - a[1]) ** 2);
    const east = (b[0] - a[0]) / length;
    const south = (b[1] - a[1]) / length;
    for (; ahead < length; ahead += SPACING) visit(a[0] + east * ahead, a[1] + south * ahead, east, south);
    ahead -= length;
  }
}
