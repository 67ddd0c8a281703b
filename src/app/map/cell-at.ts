import type { Cell } from '../../hex/atlas.ts';
import { HEX } from '../../maps/hex/sheet.ts';
import type { Point } from '../../plan/point.ts';

/** The hex at a point in the map's own units. */
export function cellAt(cells: readonly Cell[], [x, y]: Point): Cell | undefined {
  let [nearest, least]: [Cell | undefined, number] = [undefined, 1 / 3];
  for (const cell of cells) {
    const squared = (cell.x - x / HEX) ** 2 + (cell.y - y / HEX) ** 2;
    if (squared < least) [nearest, least] = [cell, squared];
  }
  return nearest;
}
