import * as z from 'zod';
import { Grid, Hex } from '../hex/model.ts';
import { LIMITS } from '../input/limits.ts';
import type { Table } from '../tables/model.ts';
import { Creature, Encounters, Monsters, Person } from './entities/cast.ts';
import { Castle, Treaty } from './entities/castle.ts';
import { FORMAT } from './format.ts';
import { BUDGETS, type Settings, SETTINGS, STOCKING_METHODS, TOP_LEVEL } from './settings.ts';
import { Id } from './entities/common.ts';
import { Area, Dungeon, Floor, Hoard } from './entities/dungeon.ts';
import { Digging, Entry, Fog, Game, Groundwork, Mark } from './entities/play.ts';
import {
  Crossing,
  Obstacle,
  Path,
  Region,
  River,
  Ruin,
  Rumour,
  Settlement,
  Spot,
  Tract,
  Waypoint,
} from './entities/wilderness.ts';

export const Entity = z.discriminatedUnion('kind', [
  Region,
  Path,
  River,
  Tract,
  Waypoint,
  Crossing,
  Obstacle,
  Settlement,
  Ruin,
  Spot,
  Rumour,
  Castle,
  Treaty,
  Dungeon,
  Floor,
  Area,
  Hoard,
  Creature,
  Monsters,
  Person,
  Encounters,
  Game,
  Entry,
  Fog,
  Mark,
  Digging,
  Groundwork,
]);
export type Entity = z.infer<typeof Entity>;
export type Kind = Entity['kind'];
export type OfKind<K extends Kind> = Entity extends infer E
  ? E extends Entity
    ? K & E['kind'] extends never
      ? never
      : E
    : never
  : never;

const StoredSettings: z.ZodType<Settings> = z.strictObject({
  party: z.int().min(1).max(LIMITS.party.most),
  level: z.int().min(1).max(TOP_LEVEL),
  setting: z.enum(SETTINGS),
  stocking: z.enum(STOCKING_METHODS),
  budget: z.enum(BUDGETS),
});

/** A row as it read when it was rolled. Dice that were rolled for their total alone have no range or text. */
export const RolledRow = z.strictObject({
  table: z.string(),
  dice: z.string(),
  min: z.int().nullable().optional(),
  max: z.int().nullable().optional(),
  text: z.string().optional(),
});
export type RolledRow = z.infer<typeof RolledRow>;

const StoredTable: z.ZodType<Table> = z.strictObject({
  name: z.string(),
  aliases: z.array(z.string()).optional(),
  about: z.string().optional(),
  dice: z.string(),
  independent: z.literal(true).optional(),
  columns: z.array(z.string()),
  rows: z.array(
    z.strictObject({
      min: z.int().nullable(),
      max: z.int().nullable(),
      cells: z.array(z.string()),
      line: z.int().optional(),
    }),
  ),
  after: z.string().optional(),
  file: z.string().optional(),
  line: z.int().optional(),
});

/** New values by key, with `null` for what is removed. */
export const Patch = z.strictObject({
  entities: z.record(Id, Entity.nullable()).optional(),
  hexes: z.record(z.string(), Hex.nullable()).optional(),
  rows: z.record(z.string(), RolledRow.nullable()).optional(),
  /** The whole new list of the referee's tables. */
  tables: z.array(StoredTable).optional(),
});
export type Patch = z.infer<typeof Patch>;

export const Campaign = z.strictObject({
  format: z.literal(FORMAT),
  seed: z.string(),
  /** Counts every change and every undo, so that no new entity can take the id of an old one. */
  revision: z.int().min(0),
  settings: StoredSettings,
  /** How the book beside it is drawn, so that an edit can draw it the same again. */
  styles: z.strictObject({ mapStyle: z.string().optional(), planStyle: z.string().optional() }).optional(),
  /** The region, castle or dungeon that the campaign is about. */
  root: Id,
  grid: Grid,
  hexes: z.record(z.string(), Hex),
  entities: z.record(Id, Entity),
  rows: z.record(z.string(), RolledRow),
  /** The referee's own tables and themes. */
  tables: z.array(StoredTable),
  /** The inverse of each change, oldest first. */
  history: z.array(z.strictObject({ label: z.string(), inverse: Patch })),
});
export type Campaign = z.infer<typeof Campaign>;

/** What the book and the maps are made from. The players' view is one, and so is a whole campaign. */
export type Shown = Pick<Campaign, 'root' | 'grid' | 'hexes' | 'entities'> &
  Partial<Pick<Campaign, 'seed' | 'settings'>>;
