import type { Monsters } from '../campaign/entities/cast.ts';
import type { Area, Floor, Hoard } from '../campaign/entities/dungeon.ts';
import type { Game } from '../campaign/entities/play.ts';
import type { Lookup } from '../campaign/lookup.ts';
import type { Entity } from '../campaign/model.ts';
import { InputError } from '../input/error.ts';

export function gameOf(lookup: Lookup): Game {
  const [game] = lookup.all('game');
  if (!game) throw new InputError('No game has begun in this campaign. Begin one first.');
  return game;
}

export const floorOf = (lookup: Lookup, { site, floor }: { site: string; floor: number }): Floor =>
  lookup.children(site, 'floor').find(({ number }) => number === floor)!;

/** The keyed area that the party is in, if it is in one. */
export function areaOf(lookup: Lookup, { inside }: Game): Area | undefined {
  const id = inside && floorOf(lookup, inside).plan.spaces[inside.space]!.area;
  return id === undefined ? undefined : lookup.get(id, 'area');
}

/** The castle or dungeon whose floors can be entered from where the party stands. */
export function siteAt(lookup: Lookup, { hex }: Game): Entity | undefined {
  const near = hex === null ? [lookup.root, ...lookup.children(lookup.root.id, 'dungeon')] : lookup.inHex(hex);
  return near.find(({ id }) => lookup.children(id, 'floor').length > 0);
}

/** The things here that can have monsters or treasure. A castle's garrison is not an encounter. */
function holders(lookup: Lookup, game: Game): Entity[] {
  const area = areaOf(lookup, game);
  if (game.inside) return area ? [area] : [];
  return game.hex === null ? [] : lookup.inHex(game.hex).filter(({ kind }) => kind !== 'castle');
}

/** The monsters that the party faces. Those that it has fled from are still there when it comes back. */
export const foesAt = (lookup: Lookup, game: Game): Monsters[] =>
  [game, ...holders(lookup, game)]
    .flatMap(({ id }) => lookup.children(id, 'monsters'))
    .filter(({ played }) => played === undefined || played === 'fled');

export const hoardsAt = (lookup: Lookup, game: Game): Hoard[] =>
  holders(lookup, game).flatMap(({ id }) => lookup.children(id, 'hoard'));

/** A hoard has to be found first, unless it lies in the open with nothing to guard it. */
export function lootAt(lookup: Lookup, game: Game): Hoard[] {
  const open = !game.inside && foesAt(lookup, game).length === 0;
  return hoardsAt(lookup, game).filter(({ played }) => played === 'found' || (!played && open));
}
