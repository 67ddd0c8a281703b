import { type Atlas, type Cell, DIRECTIONS, turned } from './atlas.ts';
import type { Direction, MapLine } from './model.ts';

/** A run of touching hexes, and the sides by which its two ends leave them, if they do. */
export interface Stretch {
  readonly cells: Cell[];
  before?: Direction | undefined;
  beyond?: Direction | undefined;
}

export const sideTowards = (from: Cell, neighbour: Cell): Direction => from.neighbours.indexOf(neighbour);

/** Which sides of which hexes some kind of line passes through. */
export class Sides {
  readonly #atlas: Atlas;
  readonly #bits: Uint8Array;

  constructor(atlas: Atlas) {
    this.#atlas = atlas;
    this.#bits = new Uint8Array(atlas.cells.length);
  }

  has(cell: Cell, side: Direction): boolean {
    return ((this.#bits[cell.index]! >> side) & 1) === 1;
  }

  any(cell: Cell): boolean {
    return this.#bits[cell.index] !== 0;
  }

  of(cell: Cell): Direction[] {
    return DIRECTIONS.filter((side) => this.has(cell, side));
  }

  /** Marks a side of a hex, and the same side of the hex beyond it. */
  add(cell: Cell, side: Direction): void {
    this.#bits[cell.index]! |= 1 << side;
    const next = cell.neighbours[side];
    if (next) this.#bits[next.index]! |= 1 << turned(side, 3);
  }

  mark(cells: readonly Cell[], before?: Direction, beyond?: Direction): void {
    if (before !== undefined) this.add(cells[0]!, before);
    cells.slice(1).forEach((cell, i) => this.add(cell, sideTowards(cell, cells[i]!)));
    if (beyond !== undefined) this.add(cells.at(-1)!, beyond);
  }

  /** Marks a line, and returns the parts of it that were not marked already. It is cut where a hex fails `passes`. */
  claim(line: MapLine, passes: (cell: Cell) => boolean = () => true): Stretch[] {
    const cells = line.hexes.map((number) => this.#atlas.byNumber.get(number)!);
    const stretches: Stretch[] = [];
    let open: Stretch | undefined;
    const take = (cell: Cell, side: Direction | undefined): boolean => {
      const fresh = side !== undefined && !this.has(cell, side);
      if (fresh) this.add(cell, side);
      return fresh;
    };
    cells.forEach((cell, i) => {
      const [previous, next] = [cells[i - 1], cells[i + 1]];
      if (!passes(cell)) return;
      const before = previous ? (passes(previous) ? undefined : sideTowards(cell, previous)) : line.before;
      if (take(cell, before)) stretches.push((open = { cells: [cell], before }));
      const onward = next ? sideTowards(cell, next) : line.beyond;
      if (take(cell, onward)) {
        if (!open) stretches.push((open = { cells: [cell] }));
        if (next && passes(next)) return void open.cells.push(next);
        open.beyond = onward;
      }
      open = undefined;
    });
    return stretches;
  }
}
