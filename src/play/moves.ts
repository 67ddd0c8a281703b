import type { Block } from '../book/tree.ts';
import type { Shown } from '../campaign/model.ts';
import type { Point } from '../plan/point.ts';

/** One step of a game, as plain data. */
export type Move = (
  | /** Puts a party at the base, or in the first room, of a campaign that is already rolled. */
    { readonly do: 'begin' }
  /** One of a scene's `ways`, `wilds` or `actions`; or the number of a neighbouring hex, or of an area already seen. */
  | { readonly do: 'go'; readonly way: string }
  | { readonly do: 'note'; readonly text: string }
  /** `id` is a hex's number, or an area's id, or a site's for all of its floors. */
  | { readonly do: 'reveal' | 'hide'; readonly id: string }
  /** Rolls all that the party has not yet come to. The game goes on. */
  | { readonly do: 'finish' }
) & {
  /** What the player's own dice showed, before modifiers, for the move's first rolls. */
  readonly dice?: readonly number[] | undefined;
  /** When those run out, the move stops with a `RollNeeded` rather than rolling for itself. */
  readonly ask?: boolean | undefined;
};

/** Thrown by a move that asks. Make the same move again with one more of its `dice`, or without `ask` to roll the rest. */
export class RollNeeded extends Error {
  readonly table: string;
  readonly dice: string;

  constructor(table: string, dice: string) {
    super(`Roll ${dice} for ${table}.`);
    this.table = table;
    this.dice = dice;
  }
}

export interface Choice {
  /** As a `go` move takes it. */
  readonly way: string;
  readonly label: string;
  /** The party has not been that way. */
  readonly fresh?: boolean;
}

export interface Tally {
  readonly label: string;
  readonly value: string;
}

/** Where the party stands on the map `of` a region or a floor. A point is in the squares of the floor's plan. */
export type Marker = { readonly of: string } & ({ readonly hex: string } | { readonly point: Point });

/** Where the party is, for a solo player or the referee. It leaves out what has yet to be found. */
export interface Scene {
  /** A hex's number, or an area's id, or in an unkeyed corridor or outside a lone site the site's. */
  readonly at: string;
  readonly title: string;
  /** What happened in the last move. */
  readonly news: readonly Block[];
  readonly blocks: readonly Block[];
  /** The paths or exits that lead on. */
  readonly ways: readonly Choice[];
  /** The ways across country. */
  readonly wilds: readonly Choice[];
  readonly actions: readonly Choice[];
  readonly tallies: readonly Tally[];
  readonly marker: Marker | undefined;
  /** Part of the map is still to be rolled. */
  readonly unfinished: boolean;
}

/** All that the players' window may hold. */
export interface PlayersScene {
  readonly title: string;
  readonly look: string;
  readonly ways: readonly string[];
  readonly tallies: readonly Tally[];
  /** Draw it with `drawMap(new Lookup(map), marker.of)`. */
  readonly map: Shown;
  readonly marker: Marker | undefined;
}
