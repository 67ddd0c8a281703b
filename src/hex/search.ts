import FlatQueue from 'flatqueue';
import type { Cell } from './atlas.ts';

/** The cheapest ways out from one hex, found nearest first by Dijkstra's algorithm. */
export class Search {
  readonly #costs = new Map<Cell, number>();
  readonly #from = new Map<Cell, Cell>();
  readonly #settled = new Set<Cell>();
  readonly #queue = new FlatQueue<Cell>();
  readonly #cost: (from: Cell, to: Cell) => number;

  /** `cost` is `Infinity` for a step that cannot be taken. */
  constructor(start: Cell, cost: (from: Cell, to: Cell) => number) {
    this.#cost = cost;
    this.#costs.set(start, 0);
    this.#queue.push(start, 0);
  }

  /** Searches on until it comes to a hex that it has not returned before and that is `wanted`. */
  until(wanted: (cell: Cell) => boolean): Cell | undefined {
    for (let cell; (cell = this.#queue.pop());) {
      if (this.#settled.has(cell)) continue;
      this.#settled.add(cell);
      const sofar = this.#costs.get(cell)!;
      for (const next of cell.neighbours) {
        if (!next || this.#settled.has(next)) continue;
        const cost = sofar + this.#cost(cell, next);
        if (cost >= (this.#costs.get(next) ?? Infinity)) continue;
        this.#costs.set(next, cost);
        this.#from.set(next, cell);
        this.#queue.push(next, cost);
      }
      if (wanted(cell)) return cell;
    }
    return undefined;
  }

  /** The cost of the cheapest way to a hex, searching on if need be; `Infinity` if there is none. */
  costTo(cell: Cell): number {
    return this.#settled.has(cell) || this.until((found) => found === cell) ? this.#costs.get(cell)! : Infinity;
  }

  /** From a hex that has been found, back to the start. */
  wayBack(cell: Cell): Cell[] {
    const way = [cell];
    for (let back; (back = this.#from.get(way.at(-1)!));) way.push(back);
    return way;
  }
}
