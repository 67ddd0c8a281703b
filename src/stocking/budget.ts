import type { Making } from '../campaign/draft.ts';
import { TOP_LEVEL } from '../campaign/settings.ts';
import { apportion } from './quotas.ts';

/** A run of areas, by depth, that is stocked as a dungeon of its own. */
export interface Part {
  readonly areas: number;
  readonly level: number;
  readonly budgetGp: number;
  /** What the whole party needs to gain a level. */
  readonly neededXp: number;
}

export const stockingRule = (making: Making, name: string): number => making.rule('Stocking Rules', name);

/** The treasure that takes the whole party from this level to the next. */
export function fullBudget(making: Making, level: number, column: string = making.draft.settings.budget): number {
  return making.draft.settings.party * making.look('budgetGp', 'Treasure Budget', level).amount(column);
}

export function partsOf(making: Making, areas: number, firstLevel: number): Part[] {
  const count = Math.ceil(areas / stockingRule(making, 'Most areas in a part'));
  const halved = areas < stockingRule(making, 'Least areas for a full budget');
  return apportion(
    areas,
    Array.from({ length: count }, () => 1),
  ).map((size, i) => {
    const level = Math.min(TOP_LEVEL, firstLevel + i);
    const budgetGp = Math.ceil(fullBudget(making, level) / (halved ? 2 : 1));
    return { areas: size, level, budgetGp, neededXp: fullBudget(making, level, 'step') };
  });
}

export function eveningsFor(making: Making, areas: number): string {
  const row = making.look('evenings', 'Evenings of Play', areas);
  if (areas <= (row.row.max ?? Infinity)) return row.plain();
  return `about ${Math.round(areas / stockingRule(making, 'Areas in an evening'))} evenings`;
}

/** A ruin's few rooms are a stop on the way and no expedition, so each has the treasure of one area of a full dungeon. */
export function inProportion(making: Making, part: Part): Part {
  const share = part.areas / stockingRule(making, 'Least areas for a full budget');
  return { ...part, budgetGp: Math.min(part.budgetGp, Math.ceil(fullBudget(making, part.level) * share)) };
}
