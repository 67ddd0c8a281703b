import type { Making } from '../campaign/draft.ts';
import { TOP_LEVEL } from '../campaign/settings.ts';
import { type Cell, hexesApart } from '../hex/atlas.ts';

export const regionRule = (making: Making, name: string): number => making.rule('Region Rules', name);

/** The level of party that a hex is stocked for: theirs on home ground, and rising beyond it. */
export function dangerAt(making: Making, base: Cell, cell: Cell): number {
  const beyond = Math.max(0, hexesApart(base, cell) - regionRule(making, 'Home ground reaches'));
  return Math.min(
    TOP_LEVEL,
    making.draft.settings.level + Math.ceil(beyond / regionRule(making, 'Danger rises every')),
  );
}

export const onCoast = (cell: Cell): boolean => cell.neighbours.some((next) => next?.hex.terrain === 'water');
