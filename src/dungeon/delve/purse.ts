import type { Making } from '../../campaign/draft.ts';
import { type Part, stockingRule } from '../../stocking/budget.ts';
import { sharesOf } from '../../stocking/quotas.ts';

/** What is left of the budget of one run of areas. */
interface Pocket {
  readonly lastArea: number;
  readonly level: number;
  /** Smallest first. */
  readonly sharesGp: number[];
  /** Its largest share has gone to the boss. */
  robbed: boolean;
}

export type Purse = readonly Pocket[];

const hoardsIn = (making: Making, areas: number): number =>
  Math.round(areas / stockingRule(making, 'Areas for each hoard'));

export function fillPurse(making: Making, parts: readonly Part[]): Purse {
  const leastGp = stockingRule(making, 'Least share in gp');
  let lastArea = 0;
  return parts.map(({ areas, level, budgetGp }) => ({
    lastArea: (lastArea += areas),
    level,
    sharesGp: sharesOf(budgetGp, Math.max(1, Math.min(areas, hoardsIn(making, areas))), leastGp).reverse(),
    robbed: false,
  }));
}

export const pocketFor = (purse: Purse, area: number): Pocket =>
  purse.find(({ lastArea }) => area <= lastArea) ?? purse.at(-1)!;

/** The boss holds all that is left, but for a share for each hoard that is still to come in its part. */
export function takeRest(making: Making, purse: Purse, area: number): number {
  const pocket = pocketFor(purse, area);
  const toCome = Math.max(0, pocket.lastArea - area);
  pocket.robbed = true;
  const rest = pocket.sharesGp.splice(Math.min(pocket.sharesGp.length - 1, toCome, hoardsIn(making, toCome)));
  return rest.reduce((sum, share) => sum + share, 0);
}

/**
 * The smallest share left, if the area is to have a hoard. The largest waits for the boss or the last area of its part,
 * and no share is left behind, so a hoard's worth never has to change once it is found.
 */
export function takeShare(purse: Purse, area: number, rolled: boolean, bossMet: boolean): number {
  const pocket = pocketFor(purse, area);
  const { sharesGp, lastArea, robbed } = pocket;
  const due = (bossMet || pocket !== purse.at(-1)) && sharesGp.length > lastArea - area;
  return due || (rolled && sharesGp.length > (robbed ? 0 : 1)) ? sharesGp.shift()! : 0;
}
