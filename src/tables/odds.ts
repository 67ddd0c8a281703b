import type { Dice } from '../dice/dice.ts';
import { type Distribution, distribution, TooManyOutcomes } from '../dice/distribution.ts';
import { both, CERTAIN, either, type Fraction, lowestTerms, NEVER } from '../dice/fraction.ts';
import { InputError } from '../input/error.ts';
import { LIMITS } from '../input/limits.ts';
import { type Branch, endingsOf } from './forwarding.ts';
import type { Lottery, Throw } from './lottery.ts';
import type { Table } from './model.ts';
import { ReadyTable } from './ready.ts';
import { requestFor } from './roller.ts';
import { type Chance, Run } from './run.ts';
import type { TableSet } from './set.ts';
import type { Request } from './template/functions.ts';
import { markedToPlain } from './template/marks.ts';
import { textOf } from './template/values.ts';

/** Exact either way: of each finished result or, when those are too many to list, of each row as it is written. */
export interface TableOdds {
  readonly of: 'results' | 'rows';
  readonly outcomes: readonly { readonly text: string; readonly chance: Fraction }[];
}

const MOST_RESULTS = 10_000;
const MOST_STEPS = 5_000_000;

/** Not an `InputError`, which would be blamed on a row on its way out. */
class WalkTooLong extends Error {}

export function tableOdds(
  tables: TableSet,
  name: string,
  options: { modifier?: number; dice?: string; column?: string; rows?: boolean } = {},
): TableOdds {
  const table = tables.get(name);
  const request = requestFor(table, options);
  const results = options.rows ? undefined : resultOdds(tables, table, request);
  const outcomes = (results ?? rowOdds(table, request)).map(([text, chance]) => ({
    text,
    chance: lowestTerms(chance),
  }));
  return { of: results ? 'results' : 'rows', outcomes };
}

function rowOdds(table: ReadyTable, request: Request): [string, Fraction][] {
  const { rows, independent } = table.table;
  const written = (row: number): string =>
    rows[row]!.cells.filter((cell, i) => cell && (request.columns?.includes(i) ?? true)).join('; ');
  if (independent) return rows.map((_, row) => [written(row), percent(table.table, row)]);
  return branchesOf(table, request).map(({ total, chance }) => [written(table.rowAt(total)), chance]);
}

/** Runs the real interpreter once for every way that the dice can fall, so odds and rolls cannot disagree. */
function resultOdds(tables: TableSet, table: ReadyTable, request: Request): [string, Fraction][] | undefined {
  const walk = new Walk(tables);
  const results = new Map<string, Fraction>();
  const mostResults = Math.max(MOST_RESULTS, table.table.rows.length);
  try {
    do {
      const run = new Run(tables, walk, { table, request });
      const text = markedToPlain(textOf(run.roll(table, request)));
      results.set(text, either(results.get(text) ?? NEVER, walk.chance));
      if ((walk.steps += run.steps + (text.length >> 6)) > MOST_STEPS || results.size > mostResults) return undefined;
    } while (walk.next());
  } catch (error) {
    // A table that may call itself has no last result to list.
    const endless = [LIMITS.nesting, LIMITS.steps, LIMITS.resultText].map(({ refusal }): string => refusal);
    if (error instanceof WalkTooLong || (error instanceof InputError && endless.includes(error.problem)))
      return undefined;
    throw error;
  }
  return [...results];
}

function percent(table: Table, row: number): Fraction {
  return { ways: BigInt(Math.min(100, Math.max(0, table.rows[row]!.max ?? 100))), outOf: 100n };
}

/** One branch for each row that can come up, since any of a row's totals gives the same result. */
function branchesOf(lottery: Lottery, how: Throw): Branch[] {
  const rows = new Map<number, { total: number; ways: bigint }>();
  let outOf = 0n;
  for (const { row, total, ways } of lottery.outcomes(how)) {
    rows.getOrInsert(row, { total, ways: 0n }).ways += ways;
    outOf += ways;
  }
  return rows
    .values()
    .map(({ total, ways }) => ({ total, chance: { ways, outOf } }))
    .toArray();
}

/** Depth first through the tree of throws. Each run replays the choices so far and takes first branches from there. */
class Walk implements Chance {
  steps = 0;
  readonly #trail: { readonly branches: readonly Branch[]; taken: number; readonly before: Fraction }[] = [];
  #at = 0;
  readonly #tables: TableSet;
  readonly #plainBranches = new Map<Lottery, readonly Branch[]>();
  /** Totals that the branch last taken has settled already. */
  #onward: number[] = [];

  constructor(tables: TableSet) {
    this.#tables = tables;
  }

  get chance(): Fraction {
    const last = this.#trail.at(-1);
    return last ? both(last.before, last.branches[last.taken]!.chance) : CERTAIN;
  }

  next(): boolean {
    this.#at = 0;
    for (let last; (last = this.#trail.at(-1)); this.#trail.pop()) {
      if (++last.taken < last.branches.length) return true;
    }
    return false;
  }

  onTable(lottery: Lottery, how: Throw): number | undefined {
    if (this.#onward.length > 0) return this.#onward.shift();
    const isPlain = how.dice === lottery.dice && how.modifier === 0 && !how.allowed;
    return this.#choose(() =>
      isPlain
        ? this.#plainBranches.getOrInsertComputed(lottery, () => this.#plain(lottery))
        : this.#branches(lottery, how),
    );
  }

  #plain(lottery: Lottery): readonly Branch[] {
    const own = (table: Lottery): Branch[] => this.#branches(table, table.plainThrow);
    const endings =
      lottery instanceof ReadyTable && endingsOf(this.#tables, lottery, own, (steps) => this.#spend(steps));
    return endings || own(lottery);
  }

  #branches(lottery: Lottery, how: Throw): Branch[] {
    this.#count(how.dice);
    return branchesOf(lottery, how);
  }

  #count(dice: Dice): Distribution {
    try {
      const counted = distribution(dice);
      this.#spend(counted.ways.size);
      return counted;
    } catch (error) {
      throw error instanceof TooManyOutcomes ? new WalkTooLong() : error;
    }
  }

  #spend(steps: number): void {
    if ((this.steps += steps) > MOST_STEPS) throw new WalkTooLong();
  }

  onDice(dice: Dice): number {
    return this.#choose(() => {
      const { ways, outOf } = this.#count(dice);
      return [...ways].map(([total, count]) => ({ total, chance: { ways: count, outOf } }));
    })!;
  }

  onChance(table: Table, row: number): boolean {
    const chance = percent(table, row);
    const branches = [
      { total: 1, chance },
      { total: 0, chance: { ways: 100n - chance.ways, outOf: 100n } },
    ];
    return this.#choose(() => branches.filter((branch) => branch.chance.ways > 0n)) === 1;
  }

  #choose(list: () => readonly Branch[]): number | undefined {
    if (this.#at === this.#trail.length) {
      const branches = list();
      if (branches.length === 0) return undefined;
      // A trail this long has far more ends than could be walked.
      this.#spend(this.#at > 1000 ? Infinity : branches.length);
      this.#trail.push({ branches, taken: 0, before: this.chance });
    }
    const { branches, taken } = this.#trail[this.#at++]!;
    const { total, onward } = branches[taken]!;
    if (onward) this.#onward = [...onward];
    return total;
  }
}
