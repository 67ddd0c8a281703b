import { type Atlas, type Cell, DIRECTIONS, isLand, turned } from '../hex/atlas.ts';
import type { Direction } from '../hex/model.ts';
import type { Sides } from '../hex/sides.ts';

/** A part of a hex that can be walked without crossing a river. It is shaped like a hex so that it can be searched like one. */
export interface Bank extends Cell {
  readonly cell: Cell;
  /** The banks of other hexes that it touches, and the other banks of its own. */
  readonly neighbours: Bank[];
}

/** The land of a region as its rivers cut it up. Someone who follows a river keeps to one bank from hex to hex. */
export class Banks {
  readonly #rivers: Sides;
  readonly #byCell: readonly (readonly Bank[])[];

  constructor({ cells }: Atlas, rivers: Sides) {
    this.#rivers = rivers;
    this.#byCell = cells.map((cell) => {
      const count = rivers.any(cell) ? rivers.of(cell).length : 1;
      const banks: Bank[] = [];
      while (banks.length < count) banks.push(bankIn(cell, []));
      return banks;
    });
    for (const cell of cells.filter(isLand)) this.#link(cell);
  }

  #link(cell: Cell): void {
    const banks = this.of(cell);
    for (const bank of banks) for (const other of banks) if (other !== bank) bank.neighbours.push(other);
    for (const side of DIRECTIONS) {
      const next = cell.neighbours[side];
      if (!next || !isLand(next)) continue;
      // What is clockwise of a side from this hex is anticlockwise of it from the next.
      this.#at(cell, side, false).neighbours.push(this.#at(next, turned(side, 3), true));
      if (this.#rivers.has(cell, side))
        this.#at(cell, side, true).neighbours.push(this.#at(next, turned(side, 3), false));
    }
  }

  #at(cell: Cell, side: Direction, clockwise: boolean): Bank {
    const banks = this.of(cell);
    if (banks.length === 1) return banks[0]!;
    const passed = this.#rivers.of(cell).filter((wet) => wet < side || (clockwise && wet === side));
    return banks[passed.length % banks.length]!;
  }

  of(cell: Cell): readonly Bank[] {
    return this.#byCell[cell.index]!;
  }

  /** Whether a bank reaches a side of its hex. Two do where a river runs through that side. */
  touches(bank: Bank, side: Direction): boolean {
    return this.#at(bank.cell, side, false) === bank || this.#at(bank.cell, side, true) === bank;
  }
}

export function bankIn(cell: Cell, neighbours: Bank[]): Bank {
  return { ...cell, cell, neighbours };
}
