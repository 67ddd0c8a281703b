import { Lookup } from '../../src/campaign/lookup.ts';
import type { Campaign } from '../../src/campaign/model.ts';
import type { Stream } from '../../src/dice/stream.ts';
import { applyMove } from '../../src/play/apply.ts';
import type { Scene } from '../../src/play/moves.ts';
import { sceneOf } from '../../src/play/scene.ts';

/** The next move of a player who wins every fight, takes all that they find, and likes ways that they have not tried. */
export function eagerMove({ ways, wilds, actions }: Scene, stream: Stream): string {
  const pressing = actions.find(({ way }) => way === 'won' || way === 'take');
  const fresh = ways.filter((choice) => choice.fresh);
  if (pressing) return pressing.way;
  if (fresh.length > 0) return stream.pick(fresh).way;
  const others = [...ways, ...wilds].filter(({ label }) => !label.endsWith('the outside'));
  return others.length === 0 || stream.chance(0.3) ? 'search' : stream.pick(others).way;
}

/** Plays until `done`, or for `most` moves, and gives the campaign after each. */
export function* playOn(
  campaign: Campaign,
  stream: Stream,
  most: number,
  done: (lookup: Lookup<Campaign>) => boolean = () => false,
): Generator<Campaign> {
  for (let lookup = new Lookup(campaign); most-- > 0 && !done(lookup); lookup = new Lookup(campaign)) {
    const scene = sceneOf(lookup);
    const outside = scene.actions.length === 0;
    yield (campaign = applyMove(campaign, { do: 'go', way: outside ? 'enter' : eagerMove(scene, stream) }).campaign);
  }
}
