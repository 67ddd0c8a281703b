import { createNoise2D } from 'simplex-noise';
import { Stream } from '../../dice/stream.ts';
import { type Cell, DIRECTIONS, flood, turned } from '../../hex/atlas.ts';
import type { Direction } from '../../hex/model.ts';
import type { Point } from '../../plan/point.ts';
import { moved } from '../curves.ts';
import { HEX, middleOf, type Sheet, sideKey, sideMiddle } from './sheet.ts';

export interface Side {
  readonly cell: Cell;
  readonly side: Direction;
}

const shuffle = new Stream('hex map wobble');
const noise = createNoise2D(() => shuffle.fraction());

/** Shifts a point by up to `reach`. Points much nearer than `wavelength` shift alike, so that shapes still meet. */
export function wobbled([x, y]: Point, reach: number, wavelength: number): Point {
  const [u, v] = [x / wavelength, y / wavelength];
  return [x + noise(u, v) * reach, y + noise(v + 31.7, u - 17.3) * reach];
}

/** The sides that bound some hexes, in order: clockwise round the outside, and anticlockwise round each hole. */
export function ringsAround(cells: readonly Cell[]): Side[][] {
  const members = new Set<Cell | undefined>(cells);
  const walked = new Set<number>();
  const rings: Side[][] = [];
  for (const start of cells) {
    for (const direction of DIRECTIONS) {
      if (members.has(start.neighbours[direction])) continue;
      const ring: Side[] = [];
      for (let cell = start, side = direction; !walked.has(sideKey(cell, side));) {
        walked.add(sideKey(cell, side));
        ring.push({ cell, side });
        const ahead = cell.neighbours[turned(side, 1)];
        side = turned(side, members.has(ahead) ? -1 : 1);
        if (members.has(ahead)) cell = ahead!;
      }
      if (ring.length > 0) rings.push(ring);
    }
  }
  return rings;
}

/** The stretches of touching hexes that are of one kind. A hex of no kind is in none. */
export function patchesOf<Kind>(
  cells: readonly Cell[],
  kindOf: (cell: Cell) => Kind | undefined,
): { kind: Kind; cells: Cell[] }[] {
  const seen = new Set<Cell>();
  return cells.flatMap((start) => {
    const kind = seen.has(start) ? undefined : kindOf(start);
    if (kind === undefined) return [];
    const patch = flood(start, (cell) => kindOf(cell) === kind);
    for (const cell of patch) seen.add(cell);
    return [{ kind, cells: patch }];
  });
}

/**
 * The handles of a natural outline. They are the middles of the sides, which lie straight where the corners zigzag.
 * Towards a hex that will be painted over, the outline runs out to that hex's centre and so leaves no gap.
 */
export function naturalRing(sheet: Sheet, ring: readonly Side[], runsUnder: (beyond?: Cell) => boolean): Point[] {
  return ring.map(({ cell, side }) =>
    runsUnder(cell.neighbours[side])
      ? moved(middleOf(cell), sheet.sides[side]!, HEX)
      : wobbled(sideMiddle(sheet, cell, side), 8, 80),
  );
}
