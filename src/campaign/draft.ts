import { fingerprint, Stream } from '../dice/stream.ts';
import type { Row } from '../tables/model.ts';
import type { Variables } from '../tables/result.ts';
import { type Deck, type Hand, type Recall, Roller, type RollRecord } from '../tables/roller.ts';
import type { TableSet } from '../tables/set.ts';
import type { Id, Roll } from './entities/common.ts';
import { Lookup } from './lookup.ts';
import type { Campaign, Entity, Kind, OfKind } from './model.ts';
import type { Settings } from './settings.ts';

/** What an edit carries over to an entity that is being made again. */
export interface Heritage {
  readonly id: Id;
  readonly rerolls: number;
  readonly recall?: Recall;
  /** Puts back the fields that stand whatever was rolled. */
  readonly settle?: (rolled: Record<string, unknown>) => Record<string, unknown>;
}

/** A campaign while it is being rolled or changed. It owns the campaign that it is given, and changes it in place. */
export class Draft extends Lookup<Campaign> {
  readonly tables: TableSet;
  readonly variables: Variables;
  /** The campaign's own, but while a dungeon is stocked for another party. */
  settings: Settings;
  /** Names that are taken, in lower case. */
  readonly names = new Set<string>();
  /** The rows that the campaign has used, so that its places differ for as long as the tables last. */
  readonly deck: Deck = new Set();
  readonly themeUses = new Map<string, number>();
  /** While an edit makes something again, this knows what stood in each slot before. */
  heritage: ((kind: Kind, parent: Id | undefined, slot: string) => Heritage | undefined) | undefined;
  /** The player's own dice, which every roller here draws on in turn. */
  readonly hand: Hand = { typed: [] };
  /** Told of each roll, and of the kind of entity that it was made for. */
  onRoll: ((kind: Kind, roll: Roll) => void) | undefined;
  readonly #makings = new Map<Id, Making>();
  readonly #shared = new Map<string, Entity>();
  readonly #rowKeys = new Map<Row | string, Map<string, string>>();
  #order = 0;

  /** `tables` already includes the campaign's own. */
  constructor(campaign: Campaign, tables: TableSet) {
    super(campaign);
    this.tables = tables;
    this.settings = campaign.settings;
    this.variables = { setting: campaign.settings.setting };
    for (const { order = 0 } of Object.values(campaign.entities)) this.#order = Math.max(this.#order, order + 1);
    for (const creature of this.all('creature')) this.#shared.set(`creature ${creature.slot}`, creature);
  }

  /**
   * Starts an entity. Its id comes from its parent and its `slot` among its siblings, never from the order of making,
   * so a change in one part of a campaign leaves the streams of the rest alone. The first without a parent is the root.
   */
  begin<K extends Kind>(kind: K, parent: Id | undefined, slot: string | number): Making<K> {
    const heritage = this.heritage?.(kind, parent, String(slot));
    let id = heritage?.id;
    for (let clashes = 0; id === undefined; clashes++) {
      const fresh = `${kind}-${fingerprint(parent ?? '', kind, slot, this.campaign.revision, clashes)}`;
      if (!this.#makings.has(fresh) && !this.has(fresh)) id = fresh;
    }
    this.campaign.root ||= id;
    const making = new Making<K>(this, { id, kind, parent, slot: String(slot), order: this.#order++ }, heritage);
    this.#makings.set(id, making as Making);
    return making;
  }

  /** The roller of an entity that has been made, for the facts that had to wait for other entities. */
  resume(entity: Entity): Making {
    const known = this.#makings.get(entity.id);
    if (known && known.rolls === entity.rolls) return known;
    const making = new Making(this, entity, { id: entity.id, rerolls: -1 - this.campaign.revision });
    making.rolls.push(...(entity.rolls ?? []));
    entity.rolls = making.rolls;
    this.#makings.set(entity.id, making);
    return making;
  }

  /** An entity that many others refer to. It is made the first time that its key is asked for. */
  shared<K extends Kind>(kind: K, key: string, make: (making: Making<K>) => OfKind<K>): OfKind<K> {
    const slot = fingerprint(key);
    return this.#shared.getOrInsertComputed(`${kind} ${slot}`, () =>
      make(this.begin(kind, this.campaign.root, slot)),
    ) as OfKind<K>;
  }

  add(entity: Entity): void {
    this.campaign.entities[entity.id] = entity;
    for (const list of this.listsFor(entity)) {
      const before = list.findLastIndex((other) => other.order! <= entity.order!);
      list.splice(before + 1, 0, entity);
    }
  }

  remove(entity: Entity): void {
    delete this.campaign.entities[entity.id];
    for (const list of this.listsFor(entity)) list.splice(list.lastIndexOf(entity), 1);
  }

  /** Removes an entity and everything in it, and returns them. */
  uproot(entity: Entity): Entity[] {
    const family = this.family(entity);
    for (const member of family.toReversed()) this.remove(member);
    return family;
  }

  /** A roll as it is stored, with its row's text filed once for the whole campaign. */
  compact({ field, table, dice, modifier, total, row, manner }: RollRecord): Roll {
    let keys = this.#rowKeys.get(row ?? table);
    if (!keys) this.#rowKeys.set(row ?? table, (keys = new Map<string, string>()));
    let key = keys.get(dice);
    if (key === undefined) {
      const stored = { table, dice, ...(row && { min: row.min, max: row.max, text: rowText(row) }) };
      keys.set(dice, (key = fingerprint(JSON.stringify(stored))));
      this.campaign.rows[key] = stored;
    }
    if (manner !== 'rolled') return [field, key, total, modifier, manner];
    return modifier === 0 ? [field, key, total] : [field, key, total, modifier];
  }
}

export const rowText = ({ cells }: Row): string => cells.join(' | ');

export type Fields<K extends Kind> = Omit<OfKind<K>, 'id' | 'kind' | 'parent' | 'slot' | 'order' | 'rolls'>;

type Identity = Pick<Entity, 'id' | 'kind' | 'parent' | 'slot' | 'order'>;

/** An entity in the making, and the roller on its own stream. Rolls made after `done` are recorded too. */
export class Making<K extends Kind = Kind> extends Roller {
  readonly draft: Draft;
  readonly id: Id;
  readonly kind: K;
  readonly rolls: Roll[];
  readonly #identity: Identity;
  readonly #settle: Heritage['settle'];

  constructor(draft: Draft, { id, kind, parent, slot, order }: Identity, heritage: Heritage | undefined) {
    const rolls: Roll[] = [];
    const stream = new Stream(draft.campaign.seed, id, heritage?.rerolls ?? 0);
    super(draft.tables, stream, (record) => {
      const roll = draft.compact(record);
      rolls.push(roll);
      draft.onRoll?.(kind, roll);
    });
    this.hand = draft.hand;
    this.variables = draft.variables;
    this.recall = heritage?.recall;
    this.draft = draft;
    this.id = id;
    this.kind = kind as K;
    this.rolls = rolls;
    this.#identity = { id, kind, parent, slot, order };
    this.#settle = heritage?.settle;
  }

  child<C extends Kind>(kind: C, slot: string | number): Making<C> {
    return this.draft.begin(kind, this.id, slot);
  }

  /** Adds the entity to the campaign, leaving out the fields that it does not have. */
  done(fields: Fields<K>): OfKind<K> {
    const all: Record<string, unknown> = {
      ...this.#identity,
      ...(this.#settle?.(fields) ?? fields),
      rolls: this.rolls,
    };
    const entity: Record<string, unknown> = {};
    for (const field in all) if (all[field] !== undefined) entity[field] = all[field];
    this.draft.add(entity as Entity);
    return entity as OfKind<K>;
  }
}
