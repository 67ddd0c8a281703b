import { type Atlas, layOut } from '../hex/atlas.ts';
import type { Id } from './entities/common.ts';
import type { Entity, Kind, OfKind, Shown } from './model.ts';

const NONE: readonly Entity[] = [];

export const isKind = <K extends Kind>(entity: Entity, ...kinds: K[]): entity is OfKind<K> =>
  kinds.includes(entity.kind as K);

const ofKinds = <K extends Kind>(entities: readonly Entity[] = NONE, kinds: readonly Kind[]): OfKind<K>[] =>
  entities.filter((entity): entity is OfKind<K> => kinds.length === 0 || kinds.includes(entity.kind));

/** Entities in the order that they were made, however the record that holds them has been shuffled. */
export const inOrder = (entities: Shown['entities']): Entity[] =>
  Object.values(entities).sort((a, b) => (a.order ?? 0) - (b.order ?? 0));

/** Finds a campaign's entities by id, kind, parent and hex. Lists are in the order of the campaign. */
export class Lookup<C extends Shown = Shown> {
  readonly campaign: C;
  readonly #byKind = new Map<Kind, Entity[]>();
  readonly #byParent = new Map<Id, Entity[]>();
  readonly #byHex = new Map<string, Entity[]>();
  #atlas: Atlas | undefined;

  constructor(campaign: C) {
    this.campaign = campaign;
    for (const entity of inOrder(campaign.entities)) for (const list of this.listsFor(entity)) list.push(entity);
  }

  /** The lists that an entity belongs in. */
  protected listsFor(entity: Entity): Entity[][] {
    const lists = [this.#byKind.getOrInsert(entity.kind, [])];
    if (entity.parent) lists.push(this.#byParent.getOrInsert(entity.parent, []));
    // The party moves, and is not one of the things that a hex holds.
    if ('hex' in entity && entity.hex && entity.kind !== 'game') lists.push(this.#byHex.getOrInsert(entity.hex, []));
    return lists;
  }

  get atlas(): Atlas {
    return (this.#atlas ??= layOut(this.campaign.grid, this.campaign.hexes));
  }

  get root(): Entity {
    return this.get(this.campaign.root);
  }

  /** The entity must exist, and be of one of `kinds` if any are named. */
  get<K extends Kind = Kind>(id: Id, ...kinds: K[]): OfKind<K> {
    const entity = this.campaign.entities[id];
    if (!entity || (kinds.length > 0 && !isKind(entity, ...kinds)))
      throw new Error(`No ${kinds.join(' or ') || 'entity'} ${id}`);
    return entity as OfKind<K>;
  }

  all<K extends Kind>(...kinds: K[]): OfKind<K>[] {
    return kinds.flatMap((kind) => this.#byKind.get(kind) ?? NONE) as OfKind<K>[];
  }

  /** Of any kind, if none is named. */
  children<K extends Kind = Kind>(parent: Id, ...kinds: K[]): OfKind<K>[] {
    return ofKinds(this.#byParent.get(parent), kinds);
  }

  /** An entity and everything in it, parents first. Creatures and the game belong to the whole campaign. */
  family(entity: Entity): Entity[] {
    const family = [entity];
    for (const { id } of family)
      for (const child of this.#byParent.get(id) ?? NONE)
        if (child.kind !== 'creature' && child.kind !== 'game') family.push(child);
    return family;
  }

  has(id: Id): boolean {
    return Object.hasOwn(this.campaign.entities, id);
  }

  /** Of any kind, if none is named. */
  inHex<K extends Kind = Kind>(hex: string, ...kinds: K[]): OfKind<K>[] {
    return ofKinds(this.#byHex.get(hex), kinds);
  }
}
