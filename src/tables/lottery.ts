import { type Dice, parseDice } from '../dice/dice.ts';
import { distribution } from '../dice/distribution.ts';
import { blaming, InputError, quoted } from '../input/error.ts';
import type { Table } from './model.ts';

/** How a table is rolled this once. */
export interface Throw {
  readonly dice: Dice;
  readonly modifier: number;
  /** Rows that fail this, by position, are rolled again. */
  readonly allowed?: ((row: number) => boolean) | undefined;
}

const MOST_REMEMBERED = 100;

/**
 * Which row each total gives. Every total gives exactly one: where rows overlap, the one that starts first; in a gap,
 * the nearer; and past either end, the end row.
 */
export class Lottery {
  readonly table: Table;
  readonly dice: Dice;
  /** The table's own dice, with no modifier. */
  readonly plainThrow: Throw;
  /** Ascending. The row `#rows[i]` takes every total up to `#lastTotals[i]` that an earlier one has not. */
  readonly #lastTotals: number[] = [];
  readonly #rows: number[] = [];
  /** The rows of small totals, which nearly all are, once they have been searched for. */
  readonly #remembered: (number | undefined)[];

  constructor(table: Table) {
    if (table.rows.length === 0) throw new InputError(`The table ${quoted(table.name)} has no rows. Add one.`, table);
    this.table = table;
    this.dice = blaming(table, () => parseDice(table.dice));
    this.plainThrow = { dice: this.dice, modifier: 0, allowed: undefined };
    this.#remembered = Array<undefined>(Math.max(0, Math.min(this.dice.high, MOST_REMEMBERED)) + 1).fill(undefined);
    const spans = table.rows.map(({ min, max }, row) => ({ min: min ?? -Infinity, max: max ?? Infinity, row }));
    let covered = -Infinity;
    for (const { min, max, row } of spans.sort((a, b) => a.min - b.min || 0)) {
      if (this.#rows.length > 0 && max <= covered) continue;
      if (this.#rows.length > 0) this.#lastTotals.push(Math.max(covered, Math.floor((covered + min) / 2)));
      this.#rows.push(row);
      covered = max;
    }
  }

  rowAt(total: number): number {
    if (total >= 0 && total < this.#remembered.length) return (this.#remembered[total] ??= this.#search(total));
    return this.#search(total);
  }

  #search(total: number): number {
    let [low, high] = [0, this.#lastTotals.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (total <= this.#lastTotals[middle]!) high = middle;
      else low = middle + 1;
    }
    return this.#rows[low]!;
  }

  /** Each total that a throw can end on, modifier included, with its row and its share of the ways. */
  outcomes({ dice, modifier, allowed }: Throw): { total: number; row: number; ways: bigint }[] {
    const outcomes = [];
    for (const [shown, ways] of distribution(dice).ways) {
      const row = this.rowAt(shown + modifier);
      if (!allowed || allowed(row)) outcomes.push({ total: shown + modifier, row, ways });
    }
    return outcomes;
  }
}
