import type { ReadonlySignal } from '@preact/signals';
import type { Lookup } from '../campaign/lookup.ts';
import type { Campaign } from '../campaign/model.ts';
import type { Edit, Outcome } from '../edit/edits.ts';
import type { CastleOptions } from '../region/lone-castle.ts';
import type { DungeonOptions, StockOptions } from '../region/lone-dungeon.ts';
import type { RegionOptions } from '../region/region.ts';

/** A campaign to be generated. */
export type Order =
  | { readonly kind: 'region'; readonly options: RegionOptions }
  | { readonly kind: 'dungeon'; readonly options: DungeonOptions }
  | { readonly kind: 'castle'; readonly options: CastleOptions }
  | { readonly kind: 'stock'; readonly options: StockOptions };

/** What the app's frame gives to each of its tools. */
export interface Host {
  /** The open campaign. Each edit gives a new one. */
  readonly lookup: ReadonlySignal<Lookup<Campaign>>;
  /** Makes an edit, saves it and tells the user what changed. A refusal is told too, and gives nothing. */
  edit(edit: Edit): Promise<Outcome | undefined>;
  /** Generates a campaign, with progress and cancel, then saves and opens it. Says whether that was done. */
  create(order: Order): Promise<boolean>;
  /** Goes to an entity or a hex number, as a link would. */
  show(idOrHex: string): void;
  /** Asks the user for hexes on the map: one, or several until they say that they are done. None if they cancel. */
  pickHexes(prompt: string, several: boolean): Promise<string[]>;
  /** Keeps a tool's unfinished work across reloads. A failure to store it is told to the user. */
  remember(key: string, value: unknown): Promise<void>;
  recall(key: string): Promise<unknown>;
}
