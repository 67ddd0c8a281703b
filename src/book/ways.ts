import type { Path } from '../campaign/entities/wilderness.ts';
import type { Lookup } from '../campaign/lookup.ts';
import { type Cell, directionName, isLand } from '../hex/atlas.ts';
import type { Direction } from '../hex/model.ts';
import { sideTowards } from '../hex/sides.ts';
import { capitalised } from '../text/english.ts';
import { hexAnchor, joined, type Line } from './tree.ts';
import type { Voice } from './voice.ts';

export interface Way {
  readonly side: Direction;
  readonly path: Path;
}

/** The paths out of each hex that has any, clockwise from north. */
export function waysByHex(lookup: Lookup): Map<Cell, Way[]> {
  const ways = new Map<Cell, Way[]>();
  for (const path of lookup.all('path')) {
    const cells = path.hexes.map((hex) => lookup.atlas.byNumber.get(hex)!);
    cells.forEach((cell, i) => {
      const [back, on] = [cells[i - 1], cells[i + 1]];
      for (const side of [back ? sideTowards(cell, back) : path.before, on ? sideTowards(cell, on) : path.beyond]) {
        if (side !== undefined) ways.getOrInsert(cell, []).push({ side, path });
      }
    });
  }
  for (const list of ways.values()) list.sort((a, b) => a.side - b.side);
  return ways;
}

export function pathName({ name, hidden, class: pathClass }: Path): string {
  return `${hidden ? 'hidden ' : ''}${pathClass}${name ? ` (${name})` : ''}`;
}

export function waysLine(voice: Voice, cell: Cell, ways: readonly Way[]): Line {
  const lines = ways.map(({ side, path }, i): Line => {
    const next = cell.neighbours[side];
    const words = `${directionName(voice.lookup.atlas.grid, side)}, ${pathName(path)} `;
    const end = !next
      ? 'off the map'
      : isLand(next)
        ? voice.pointer(hexAnchor(next.number), next.number)
        : 'to the shore';
    return [i === 0 ? words : capitalised(words), end, '.'];
  });
  return joined(lines, ' ');
}
