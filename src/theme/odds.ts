import { type Fraction, lowestTerms } from '../dice/fraction.ts';
import { LIMITS } from '../input/limits.ts';
import type { Lottery } from '../tables/lottery.ts';
import type { TableSet } from '../tables/set.ts';
import type { Theme } from './theme.ts';

/** Whether a total on a table of encounters is at or past its last row. */
export function meetsBoss(encounters: Lottery, total: number): boolean {
  const { rows } = encounters.table;
  return encounters.rowAt(total) === rows.length - 1 || total >= (rows.at(-1)!.min ?? Infinity);
}

/** The chance that a delve has met its boss by the first encounter, the second and so on, until that is certain. */
export function bossOdds(tables: TableSet, theme: Theme): Fraction[] {
  const encounters = tables.get(theme.tables('Encounters')[0]!);
  const shown = encounters.outcomes(encounters.plainThrow);
  const waysOf = (totals: typeof shown): bigint => totals.reduce((sum, { ways }) => sum + ways, 0n);
  const odds: Fraction[] = [];
  let unmet: Fraction = { ways: 1n, outOf: 1n };
  // No delve has more encounters than areas, however far off a last row is.
  for (let earlier = 0; unmet.ways > 0n && earlier < LIMITS.areas.most; earlier++) {
    const misses = shown.filter(({ total }) => !meetsBoss(encounters, total + earlier));
    unmet = lowestTerms({ ways: unmet.ways * waysOf(misses), outOf: unmet.outOf * waysOf(shown) });
    odds.push({ ways: unmet.outOf - unmet.ways, outOf: unmet.outOf });
  }
  return odds;
}
