import { signal } from '@preact/signals';
import { InputError } from '../../input/error.ts';
import type { Move } from '../../play/moves.ts';
import { dismiss, notices } from '../notices.ts';
import { change, opened } from '../session.ts';
import { ownDice } from '../store/preferences.ts';
import { work } from '../work/client.ts';
import type { Needed } from './jobs.ts';

/** A move that waits for the player to roll. It has the dice so far. */
export interface Asking extends Needed {
  readonly move: Move;
  /** What was wrong with the last number. */
  readonly refusal?: string;
}

export const asking = signal<Asking | undefined>(undefined);

// The dice so far would mean nothing in a changed campaign.
opened.subscribe(() => (asking.value = undefined));

/** A second click must not be taken as a choice in a scene that the player has not yet seen. */
let moving = false;

/** Makes a move, or leaves it `asking`. Says whether it was made. */
export async function play(wanted: Move): Promise<boolean> {
  if (moving) return false;
  moving = true;
  const move = { ask: wanted.do === 'go' && ownDice.value, ...wanted };
  const outcome = await change(async (campaign) => {
    try {
      const made = await work('Making the move', 'move', move, campaign);
      for (const notice of notices.value) if (notice.tone !== 'warning') dismiss(notice);
      if ('change' in made) return made;
      asking.value = { ...made, move };
    } catch (error) {
      if (!(error instanceof InputError && asking.value && move.dice)) throw error;
      asking.value = { ...asking.value, refusal: error.message };
    } finally {
      moving = false;
    }
    return undefined;
  });
  return outcome !== undefined;
}

export async function answer(asked: Asking, typed: string): Promise<void> {
  const text = typed.normalize('NFKC').trim();
  // Percentile dice show 100 as two noughts.
  const shown = text === '00' && asked.dice.endsWith('d100') ? 100 : Number(text);
  if (/^-?\d+$/.test(text)) await play({ ...asked.move, dice: [...(asked.move.dice ?? []), shown] });
  else asking.value = { ...asked, refusal: 'Type the whole number that the dice show.' };
}
