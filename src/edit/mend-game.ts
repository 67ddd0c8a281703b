import type { Floor } from '../campaign/entities/dungeon.ts';
import type { Lookup } from '../campaign/lookup.ts';
import { isLand } from '../hex/atlas.ts';
import { InputError } from '../input/error.ts';
import { same, type Session } from './session.ts';

const floorIn = (lookup: Lookup, { site, floor }: { site: string; floor: number }): Floor | undefined =>
  lookup.children(site, 'floor').find(({ number }) => number === floor);

/** A party forgets a floor that has been drawn anew or removed, and is put outside if it was there. */
export function mendGame(session: Session): void {
  const { draft, before } = session;
  const [game] = draft.all('game');
  if (!game) return;
  const outlines = (floor: Floor | undefined): unknown => floor?.plan.spaces.map(({ outline }) => outline);
  const stands = (place: { site: string; floor: number }): boolean =>
    draft.has(place.site) && same(outlines(floorIn(draft, place)), outlines(floorIn(before, place)));
  for (const fog of draft.all('fog')) if (!stands(fog)) draft.remove(fog);
  if (game.inside && !stands(game.inside)) {
    delete game.inside;
    draft.begin('entry', game.id, 'outside').done({ name: 'Put outside, because the place was changed', lines: [] });
  }
  // A party that is inside a site goes where it goes.
  const hex = game.inside && draft.get(game.inside.site, 'castle', 'dungeon').hex;
  if (hex && hex !== game.hex) {
    game.hex = hex;
    delete game.cameFrom;
  }
  if (game.hex !== null && !isLand(session.cell(game.hex)))
    throw new InputError(`The party is in ${game.hex}, and would drown.`);
}

/** What is rolled a step at a time has no whole to roll again. */
export function refuseUnfinished(): never {
  throw new InputError('This map is still being rolled in play. Roll the rest of it first.');
}
