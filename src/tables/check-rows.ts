import type { Dice } from '../dice/dice.ts';
import { distribution, TooManyOutcomes } from '../dice/distribution.ts';
import { flatDie } from '../dice/ranges.ts';
import type { Row, Table } from './model.ts';
import { writeKey } from './read/keys.ts';

export interface RowFault {
  readonly kind: 'gap' | 'overlap' | 'unreachable' | 'backwards' | 'uncovered';
  readonly line: number | undefined;
  /** What follows the table's name in a sentence. */
  readonly problem: string;
}

const MOST_LISTED_TOTALS = 100_000;
const listed = new WeakMap<Dice, readonly number[] | undefined>();

/** The totals of dice that skip some, as d66 does. Other dice give every total between their bounds. */
function sparseTotals(dice: Dice): readonly number[] | undefined {
  return listed.getOrInsertComputed(dice, () => {
    if (!/[*x×!r]|d66/i.test(dice.notation) || dice.count > 100) return undefined;
    try {
      const { ways } = distribution(dice);
      return ways.size > MOST_LISTED_TOTALS ? undefined : [...ways.keys()];
    } catch (error) {
      if (error instanceof TooManyOutcomes) return undefined;
      throw error;
    }
  });
}

/** The first and last totals from `min` to `max` that the dice can show. */
export function shownBetween(dice: Dice, min: number | null, max: number | null): Row['min'][] | undefined {
  const [low, high] = [Math.max(min ?? -Infinity, dice.low), Math.min(max ?? Infinity, dice.high)];
  const totals = sparseTotals(dice);
  if (low > high) return undefined;
  if (!totals) return [low, high];
  const below = (total: number): number => {
    let [from, to] = [0, totals.length];
    while (from < to) {
      const middle = (from + to) >> 1;
      if (totals[middle]! < total) from = middle + 1;
      else to = middle;
    }
    return from;
  };
  const [first, past] = [below(low), below(high + 1)];
  return first < past ? [totals[first]!, totals[past - 1]!] : undefined;
}

const written = ([min = null, max = null]: readonly Row['min'][]): string => writeKey({ min, max });

/** Faults in how the rows share out the totals. With `modified`, rows that the dice alone cannot reach are meant. */
export function rowFaults({ rows, independent }: Table, dice: Dice, modified: boolean): RowFault[] {
  if (independent) {
    const never = rows.filter(({ max }) => max !== null && max < 1);
    return never.map(({ line }) => ({
      kind: 'unreachable',
      line,
      problem: 'has a row with a chance of 0%. Raise it, or remove the row.',
    }));
  }
  const faults: RowFault[] = [];
  const add = (kind: RowFault['kind'], { line }: Row, problem: string): number => faults.push({ kind, line, problem });
  const start = ({ min }: Row): number => min ?? -Infinity;
  const end = ({ max }: Row): number => max ?? Infinity;
  const meant = modified || rows.some(({ min, max }) => min === null || max === null);
  const sound = rows.map((row) => {
    if (start(row) <= end(row)) return row;
    const turned = { ...row, min: row.max, max: row.min };
    add('backwards', row, `has the range ${writeKey(row)}, which runs backwards. Write ${writeKey(turned)}.`);
    return turned;
  });
  let furthest: Row | undefined;
  for (const row of sound.sort((a, b) => start(a) - start(b) || 0)) {
    if (!meant && !shownBetween(dice, row.min, row.max)) {
      add(
        'unreachable',
        row,
        `has a row for ${writeKey(row)}, which ${dice.notation} cannot show. Change the die or, if a modifier is meant, write the last key with a +.`,
      );
    }
    if (furthest && start(row) <= end(furthest)) {
      const shared = written([row.min, end(row) < end(furthest) ? row.max : furthest.max]);
      add(
        'overlap',
        row,
        `has two rows for ${shared}: ${writeKey(furthest)} and ${writeKey(row)}. The first is used. Change one of the ranges.`,
      );
    } else if (furthest && start(row) > end(furthest) + 1) {
      const between = [end(furthest) + 1, start(row) - 1] as const;
      const gap = meant && !sparseTotals(dice) ? between : shownBetween(dice, ...between);
      if (gap)
        add(
          'gap',
          row,
          `has a gap: there is no row for ${written(gap)}, so the nearer row is used. Add one, or widen a range.`,
        );
    }
    if (!furthest || end(row) > end(furthest)) furthest = row;
  }
  const [first, last] = [sound[0]!, furthest!];
  const under = shownBetween(dice, dice.low, start(first) - 1);
  // Exploding dice have no top for a table to reach.
  const over = dice.notation.includes('!') ? undefined : shownBetween(dice, end(last) + 1, dice.high);
  const uncovered = (totals: Row['min'][], which: string): string =>
    `is rolled on ${dice.notation} but has no row for ${written(totals)}, so its ${which} row fills the gap. Add a row`;
  if (under) add('uncovered', first, `${uncovered(under, 'first')}, or change the die.`);
  const fitting = first.min === 1 && dice.count === 1 && end(last) > 0 ? ` to ${flatDie(1, end(last))}` : '';
  if (over) add('uncovered', last, `${uncovered(over, 'last')}, or change the die${fitting}.`);
  return faults;
}
