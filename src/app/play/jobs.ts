import type { Lookup } from '../../campaign/lookup.ts';
import type { Campaign } from '../../campaign/model.ts';
import type { Outcome } from '../../edit/edits.ts';
import { applyMove } from '../../play/apply.ts';
import { type Move, RollNeeded } from '../../play/moves.ts';
import { type DelveOptions, type HexcrawlOptions, startDelveGame, startHexcrawl } from '../../play/start.ts';

export type GameOrder =
  | { readonly kind: 'hexcrawl'; readonly options: HexcrawlOptions }
  | { readonly kind: 'delve'; readonly options: DelveOptions };

export type Needed = Pick<RollNeeded, 'table' | 'dice'>;

export const startGame = (order: GameOrder): Campaign =>
  order.kind === 'hexcrawl' ? startHexcrawl(order.options) : startDelveGame(order.options);

/** An error would lose its fields on the way out of the worker, so a roll that is needed is given as a result. */
export function tryMove({ campaign }: Lookup<Campaign>, move: Move): Outcome | Needed {
  try {
    return applyMove(campaign, move);
  } catch (error) {
    if (error instanceof RollNeeded) return { table: error.table, dice: error.dice };
    throw error;
  }
}
