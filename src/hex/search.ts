import FlatQueue from 'flatqueue';
import type { Cell } from './atlas.ts';

/** The cheapest way that is known to a hex. Once it is settled there is none cheaper. */
interface Way {
  readonly cell: Cell;
  readonly cost: number;
  readonly from: Way | undefined;
  settled: boolean;
}

/** The cheapest ways out from one hex, found nearest first by Dijkstra's algorithm. */
export class Search {
  readonly #ways = new Map<Cell, Way>();
  readonly #queue = new FlatQueue<Cell>();
  readonly #cost: (from: Cell, to: Cell) => number;

  /** `cost` is `Infinity` for a step that cannot be taken. */
  constructor(start: Cell, cost: (from: Cell, to: Cell) => number) {
    this.#cost = cost;
    this.#reach(start, 0, undefined);
  }

  #reach(cell: Cell, cost: number, from: Way | undefined): void {
    this.#ways.set(cell, { cell, cost, from, settled: false });
    this.#queue.push(cell, cost);
  }

  /** Searches on until it comes to a hex that it has not returned before and that is `wanted`. */
  until(wanted: (cell: Cell) => boolean): Cell | undefined {
    for (let cell; (cell = this.#queue.pop());) {
      const way = this.#ways.get(cell)!;
      if (way.settled) continue;
      way.settled = true;
      for (const next of cell.neighbours) {
        const known = next && this.#ways.get(next);
        if (!next || known?.settled) continue;
        const cost = way.cost + this.#cost(cell, next);
        if (cost < (known?.cost ?? Infinity)) this.#reach(next, cost, way);
      }
      if (wanted(cell)) return cell;
    }
    return undefined;
  }

  /** The cost of the cheapest way to a hex, searching on if need be; `Infinity` if there is none. */
  costTo(cell: Cell): number {
    const found = this.#ways.get(cell)?.settled || this.until((each) => each === cell);
    return found ? this.#ways.get(cell)!.cost : Infinity;
  }

  /** From a hex that has been found, back to the start. */
  wayBack(cell: Cell): Cell[] {
    const cells = [cell];
    for (let way = this.#ways.get(cell)?.from; way; way = way.from) cells.push(way.cell);
    return cells;
  }
}
