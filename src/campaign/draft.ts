import { fingerprint, Stream } from '../dice/stream.ts';
import type { TerrainMap } from '../hex/model.ts';
import type { Row, Table } from '../tables/model.ts';
import type { Variables } from '../tables/result.ts';
import { type Deck, Roller, type RollRecord } from '../tables/roller.ts';
import type { TableSet } from '../tables/set.ts';
import type { Id, Roll } from './entities/common.ts';
import { FORMAT } from './format.ts';
import { Lookup } from './lookup.ts';
import type { Campaign, Entity, Kind, OfKind } from './model.ts';
import type { Settings } from './settings.ts';

/** Stands in for the root until the first entity without a parent is begun. */
const NO_ROOT = '';

export interface Groundwork {
  readonly seed: string;
  readonly settings: Settings;
  /** The referee's own tables, which `tables` already includes. */
  readonly houseRules: readonly Table[];
  readonly tables: TableSet;
  readonly terrain?: TerrainMap;
}

/** A campaign while it is being rolled. */
export class Draft extends Lookup<Campaign> {
  readonly tables: TableSet;
  readonly variables: Variables;
  /** Names that are taken, in lower case. */
  readonly names = new Set<string>();
  /** The rows that the campaign has used, so that its places differ for as long as the tables last. */
  readonly deck: Deck = new Set();
  readonly themeUses = new Map<string, number>();
  readonly #makings = new Map<Id, Making>();
  readonly #shared = new Map<string, Entity>();
  readonly #rowKeys = new Map<Row | string, Map<string, string>>();

  constructor({ seed, settings, houseRules, tables, terrain }: Groundwork) {
    super({
      format: FORMAT,
      seed,
      revision: 0,
      settings,
      root: NO_ROOT,
      grid: terrain?.grid ?? { top: 'flat', shifted: 'even' },
      hexes: terrain?.hexes ?? {},
      entities: {},
      rows: {},
      tables: [...houseRules],
      history: [],
    });
    this.tables = tables;
    this.variables = { setting: settings.setting };
  }

  get settings(): Settings {
    return this.campaign.settings;
  }

  /**
   * Starts an entity. Its id comes from its parent and its `slot` among its siblings, never from the order of making,
   * so a change in one part of a campaign leaves the streams of the rest alone.
   */
  begin<K extends Kind>(kind: K, parent: Id | undefined, slot: string | number): Making<K> {
    let id: Id;
    let clashes = 0;
    do id = `${kind}-${fingerprint(parent ?? '', kind, slot, this.campaign.revision, clashes++)}`;
    while (this.#makings.has(id));
    if (this.campaign.root === NO_ROOT) this.campaign.root = id;
    const making = new Making(this, kind, id, parent);
    this.#makings.set(id, making as Making);
    return making;
  }

  /** The roller of an entity that has been made, for the facts that had to wait for other entities. */
  resume({ id }: Entity): Making {
    return this.#makings.get(id)!;
  }

  /** An entity that many others refer to. It is made the first time that its slot is asked for. */
  shared<K extends Kind>(kind: K, slot: string, make: (making: Making<K>) => OfKind<K>): OfKind<K> {
    const key = `${kind} ${slot}`;
    return this.#shared.getOrInsertComputed(key, () => make(this.begin(kind, this.campaign.root, slot))) as OfKind<K>;
  }

  add(entity: Entity): void {
    this.campaign.entities[entity.id] = entity;
    for (const list of this.listsFor(entity)) list.push(entity);
  }

  remove(entity: Entity): void {
    delete this.campaign.entities[entity.id];
    for (const list of this.listsFor(entity)) list.splice(list.lastIndexOf(entity), 1);
  }

  /** A roll as it is stored, with its row's text filed once for the whole campaign. */
  compact({ field, table, dice, modifier, total, row, manner }: RollRecord): Roll {
    let keys = this.#rowKeys.get(row ?? table);
    if (!keys) this.#rowKeys.set(row ?? table, (keys = new Map<string, string>()));
    let key = keys.get(dice);
    if (key === undefined) {
      const stored = { table, dice, ...(row && { min: row.min, max: row.max, text: row.cells.join(' | ') }) };
      keys.set(dice, (key = fingerprint(JSON.stringify(stored))));
      this.campaign.rows[key] = stored;
    }
    if (manner !== 'rolled') return [field, key, total, modifier, manner];
    return modifier === 0 ? [field, key, total] : [field, key, total, modifier];
  }
}

export type Fields<K extends Kind> = Omit<OfKind<K>, 'id' | 'kind' | 'parent' | 'rolls'>;

/** An entity in the making, and the roller on its own stream. Rolls made after `done` are recorded too. */
export class Making<K extends Kind = Kind> extends Roller {
  readonly draft: Draft;
  readonly id: Id;
  readonly #kind: K;
  readonly #parent: Id | undefined;
  readonly #rolls: Roll[];

  constructor(draft: Draft, kind: K, id: Id, parent: Id | undefined) {
    const rolls: Roll[] = [];
    super(draft.tables, new Stream(draft.campaign.seed, id, 0), (record) => rolls.push(draft.compact(record)));
    this.variables = draft.variables;
    this.draft = draft;
    this.id = id;
    this.#kind = kind;
    this.#parent = parent;
    this.#rolls = rolls;
  }

  child<C extends Kind>(kind: C, slot: string | number): Making<C> {
    return this.draft.begin(kind, this.id, slot);
  }

  /** Adds the entity to the campaign, leaving out the fields that it does not have. */
  done(fields: Fields<K>): OfKind<K> {
    const entity: Record<string, unknown> = { id: this.id, kind: this.#kind };
    if (this.#parent) entity.parent = this.#parent;
    for (const [field, value] of Object.entries(fields)) if (value !== undefined) entity[field] = value;
    entity.rolls = this.#rolls;
    this.draft.add(entity as Entity);
    return entity as OfKind<K>;
  }
}
