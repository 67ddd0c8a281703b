import type { Origin } from '../input/error.ts';

export interface Row {
  /** The totals that give this row. `null` is an open end, as in "19+". */
  readonly min: number | null;
  readonly max: number | null;
  /** Templates, one for each column. */
  readonly cells: readonly string[];
  readonly line?: number | undefined;
}

/** A table as every reader gives it, whatever format it came in. */
export interface Table extends Origin {
  readonly name: string;
  /** Other names that calls may use, such as an Obsidian block id or a Foundry id. */
  readonly aliases?: readonly string[] | undefined;
  /** Prose that explains the table. */
  readonly about?: string | undefined;
  readonly dice: string;
  /** Each row has its own d100, and comes up on 1 to its `max` whatever the others do. */
  readonly independent?: true | undefined;
  /** The headers of the cells, without the die's. One may be empty. */
  readonly columns: readonly string[];
  readonly rows: readonly Row[];
  /** A template that follows every result, such as "Roll path width on TABLE III.A." */
  readonly after?: string | undefined;
}

/** A row's totals as a table prints them. */
export function rangeText({ min, max }: Row): string {
  if (min === null) return max === null ? 'any' : `${max} or less`;
  return max === null ? `${min}+` : min === max ? String(min) : `${min}–${max}`;
}
