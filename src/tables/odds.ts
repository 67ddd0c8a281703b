import type { Dice } from '../dice/dice.ts';
import { distribution, TooManyOutcomes } from '../dice/distribution.ts';
import { both, CERTAIN, either, type Fraction, lowestTerms, NEVER } from '../dice/fraction.ts';
import { InputError } from '../input/error.ts';
import { LIMITS } from '../input/limits.ts';
import type { Lottery, Throw } from './lottery.ts';
import type { Table } from './model.ts';
import type { ReadyTable } from './ready.ts';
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
  const walk = new Walk();
  const results = new Map<string, Fraction>();
  const mostResults = Math.max(MOST_RESULTS, table.table.rows.length);
  try {
    do {
      const run = new Run(tables, walk, { table, request });
      const text = markedToPlain(textOf(run.roll(table, request).value));
      results.set(text, either(results.get(text) ?? NEVER, walk.chance));
      if ((walk.steps += run.steps + (text.length >> 6)) > MOST_STEPS || results.size > mostResults) return undefined;
    } while (walk.next());
  } catch (error) {
    // A table that may call itself has no last result to list.
    const endless = [LIMITS.nesting, LIMITS.steps, LIMITS.resultText].map(({ refusal }): string => refusal);
    if (error instanceof TooManyOutcomes || (error instanceof InputError && endless.includes(error.problem)))
      return undefined;
    throw error;
  }
  return [...results];
}

interface Branch {
  readonly total: number;
  readonly chance: Fraction;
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
    return this.#choose(() => branchesOf(lottery, how));
  }

  onDice(dice: Dice): number {
    const { ways, outOf } = distribution(dice);
    return this.#choose(() => [...ways].map(([total, count]) => ({ total, chance: { ways: count, outOf } })))!;
  }

  onChance(table: Table, row: number): boolean {
    const chance = percent(table, row);
    const branches = [
      { total: 1, chance },
      { total: 0, chance: { ways: 100n - chance.ways, outOf: 100n } },
    ];
    return this.#choose(() => branches.filter((branch) => branch.chance.ways > 0n)) === 1;
  }

  #choose(list: () => Branch[]): number | undefined {
    if (this.#at === this.#trail.length) {
      const branches = list();
      if (branches.length === 0) return undefined;
      // A trail this long has far more ends than could be walked.
      if ((this.steps += branches.length) > MOST_STEPS || this.#at > 1000) throw new TooManyOutcomes('');
      this.#trail.push({ branches, taken: 0, before: this.chance });
    }
    const { branches, taken } = this.#trail[this.#at++]!;
    return branches[taken]!.total;
  }
}
