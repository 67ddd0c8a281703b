import type { PathClass } from '../campaign/vocabulary.ts';
import type { Campaign, Patch } from '../campaign/model.ts';
import type { Terrain } from '../hex/terrain.ts';
import type { Table } from '../tables/model.ts';

export const ADDABLE = [
  'dwelling',
  'thorp',
  'hamlet',
  'village',
  'town',
  'city',
  'castle',
  'dungeon',
  'ruin',
  'lair',
  'ambush',
  'obstacle',
  'landmark',
] as const;
export type Addable = (typeof ADDABLE)[number];

/** A change to a campaign, as plain data. An `id` is an entity's; `set` also takes a hex's number. */
export type Edit =
  /** `value` is as the referee types it. Setting a fact pins it. Anything has a `note`. */
  | { readonly do: 'set'; readonly id: string; readonly field: string; readonly value: string }
  /** With no field, the whole entity and all that is in it. */
  | { readonly do: 'pin' | 'unpin' | 'reroll'; readonly id: string; readonly field?: string | undefined }
  /** Takes another row for one of an entity's recorded rolls. Both are positions from 0. */
  | { readonly do: 'choose'; readonly id: string; readonly roll: number; readonly row: number }
  /** Puts what the referee's own dice showed, before modifiers, in place of a recorded roll. */
  | { readonly do: 'type'; readonly id: string; readonly roll: number; readonly shown: number }
  | { readonly do: 'add'; readonly kind: Addable; readonly hex: string; readonly name?: string | undefined }
  | { readonly do: 'move'; readonly id: string; readonly hex: string }
  | { readonly do: 'remove'; readonly id: string }
  /** A path through these hexes. Where two do not touch, it takes the easiest ground between them. */
  | { readonly do: 'draw'; readonly hexes: readonly string[]; readonly class: PathClass }
  /** The paths between each of these hexes and the next, or for one hex every path in it. */
  | { readonly do: 'erase'; readonly hexes: readonly string[] }
  | { readonly do: 'paint'; readonly hexes: readonly string[]; readonly terrain: Terrain }
  /** Between two areas of one site. It merges with any hoard that is there. */
  | { readonly do: 'moveHoard'; readonly from: string; readonly to: string }
  /** Shares the treasure of these areas of one site equally among them. */
  | { readonly do: 'evenHoards'; readonly areas: readonly string[] }
  /** Keeps a dungeon's map and rooms, and stocks them for another party. */
  | { readonly do: 'restock'; readonly id: string; readonly party: number; readonly level: number }
  /** Adds house rules or a theme's tables for later rolls, in place of any of the same name. */
  | { readonly do: 'useTables'; readonly tables: readonly Table[] }
  | { readonly do: 'undo' };

export interface Outcome {
  /** A new campaign. Whatever did not change is the same object as before. */
  readonly campaign: Campaign;
  /** What changed, for saving entity by entity. */
  readonly patch: Patch;
  /** What was done, and then what else had to change with it, a sentence each. */
  readonly report: readonly string[];
  /** The entity that was added, if one was. */
  readonly added?: string;
}

/** One thing about an entity or a hex that can be set, pinned or rerolled. */
export interface Fact {
  readonly field: string;
  readonly label: string;
  /** As `set` takes it. In prose, `**bold**` and `[[Name of a place]]` are understood; `bullets` has one on each line. */
  readonly value: string;
  /** `none` can be rerolled or pinned, but not typed. */
  readonly input: 'line' | 'prose' | 'bullets' | 'number' | 'choice' | 'none';
  readonly choices?: readonly string[];
  readonly pinned: boolean;
  readonly rerollable: boolean;
}

/** Everything that an editor needs to show for an entity or a hex. */
export interface Dossier {
  readonly id: string;
  readonly title: string;
  /** Such as "settlement", "monsters" or "hex". */
  readonly kind: string;
  readonly facts: readonly Fact[];
  /** It is pinned whole. */
  readonly pinned: boolean;
  readonly can: { readonly reroll: boolean; readonly pin: boolean; readonly move: boolean; readonly remove: boolean };
  readonly parent: string | undefined;
  /** What is in it that has a dossier of its own: a hex's sites, an area's monsters and hoard, a town's people. */
  readonly parts: readonly { readonly id: string; readonly title: string; readonly kind: string }[];
}

/** One recorded roll, explained. */
export interface Why {
  /** Its position among the entity's rolls, as `choose` and `type` take it. */
  readonly roll: number;
  readonly field: string;
  readonly table: string;
  readonly dice: string;
  readonly modifier: number;
  /** With the modifier. */
  readonly total: number;
  readonly manner: 'rolled' | 'limited' | 'typed' | 'chosen' | 'forced';
  /** The row as it read when it was rolled. Dice that were rolled for their total alone have none. */
  readonly text: string | undefined;
  /** Whether another roll can be typed in its place. */
  readonly changeable: boolean;
  /** The table as it is now, where another row can be chosen. */
  readonly rows: readonly { readonly range: string; readonly text: string; readonly current: boolean }[];
}
