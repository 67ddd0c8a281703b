import type { Making } from '../campaign/draft.ts';
import type { Hoard } from '../campaign/entities/dungeon.ts';
import type { Result } from '../tables/result.ts';
import type { Roller } from '../tables/roller.ts';
import type { Text } from '../text/spans.ts';
import type { Dealer } from '../theme/dealer.ts';
import { stockingRule } from './budget.ts';
import { itemise, type Itemised, poundsOf } from './valuables.ts';

export interface Cache {
  readonly worthGp: number;
  readonly level: number;
  /** The place's own hiding place, used unless the hoard is too heavy for it. */
  readonly hiding: string;
  /** What is in it, where that is already settled. */
  readonly things?: Itemised | undefined;
  /** Its hiding place can hold any weight. */
  readonly roomy?: boolean;
  /** It is a great hoard that no monster or trap protects. */
  readonly unguarded?: boolean;
}

/** Makes a hoard, and returns with it the row of any hiding place that it had to bring along. */
export function makeHoard(hoard: Making<'hoard'>, dealer: Dealer, cache: Cache): [Hoard, Result | undefined] {
  const { valuables, magic } =
    cache.things ??
    itemise(hoard, cache.worthGp, cache.level, (where) => dealer.deal(hoard, 'valuables', 'Treasures', { where }));
  const pounds = poundsOf(valuables);
  const fits = cache.hiding !== '' && (cache.roomy || pounds <= stockingRule(hoard, 'Pounds that a room can hide'));
  const brought = fits ? undefined : dealer.deal(hoard, 'hiding', 'Bulky Hiding Places');
  const holds = (row: Result): number => row.rate('Pounds', Infinity);
  const snug = (row: Result): boolean =>
    holds(row) >= pounds && (row.cell('Pounds') === '' || holds(row) <= Math.max(pounds * 6, 25));
  const place = brought?.plain() ?? cache.hiding;
  // What is already inside something needs nothing else to be in.
  const container = /^In(?:side)? /.test(place)
    ? undefined
    : dealer.deal(hoard, 'hiding', 'Containers', { where: snug });
  const hiding: Text = [
    { strong: place },
    ...(container && holds(container) >= pounds ? [', ', ...container.text()] : []),
  ];
  const guard = cache.unguarded
    ? dealer.deal(hoard, 'guard', 'Guards', { variables: levelVariables(hoard, cache.level) }).text()
    : undefined;
  return [hoard.done({ hiding, guard, valuables, magic }), brought];
}

/** What any row of a theme may use. */
export function levelVariables(roller: Roller, level: number): { level: number; damage: () => string } {
  return { level, damage: () => roller.look(roller.field, 'Trap Damage', level).plain() };
}
