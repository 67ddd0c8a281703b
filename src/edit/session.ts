import { Draft, rowText } from '../campaign/draft.ts';
import type { Region } from '../campaign/entities/wilderness.ts';
import { Lookup } from '../campaign/lookup.ts';
import type { Campaign, Entity, Kind, OfKind, Patch } from '../campaign/model.ts';
import { builtInTables } from '../content/built-in.ts';
import type { Cell } from '../hex/atlas.ts';
import { InputError, quoted } from '../input/error.ts';
import { type Land, LAYERS } from '../region/land.ts';
import type { TableSet } from '../tables/set.ts';
import { themeNamed } from '../theme/theme.ts';
import { Joiner } from '../wilderness/roads/join.ts';
import { type Find, Network } from '../wilderness/roads/network.ts';
import { watersOf } from '../wilderness/waters.ts';
import { findHex } from '../campaign/find.ts';

/** The kinds of which a hex holds one at most, but for a castle and its settlement or a ruin and its dungeon. */
export const SITES = ['settlement', 'castle', 'dungeon', 'ruin', 'lair', 'landmark', 'obstacle', 'ambush'] as const;

const tableSets = new WeakMap<Campaign['tables'], TableSet>();

export const tablesOf = ({ tables }: Campaign): TableSet =>
  tableSets.getOrInsertComputed(tables, () => builtInTables(tables));

/** These lists are never changed in place, and are most of a campaign. */
const REPLACED_WHOLE = new Set([
  'rolls',
  'exits',
  'look',
  'feature',
  'valuables',
  'hiding',
  'doing',
  'wants',
  'manner',
]);

/** A copy whose fields and lists can be changed without touching the original. */
export function loosened<T extends object>(entity: T): T {
  const copy = { ...entity };
  for (const field in copy)
    if (Array.isArray(copy[field]) && !REPLACED_WHOLE.has(field)) copy[field] = [...copy[field]] as T[typeof field];
  return copy;
}

export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((item, i) => same(item, b[i]));
  const [left, right] = [a as Record<string, unknown>, b as Record<string, unknown>];
  for (const key in left) if (!same(left[key], right[key])) return false;
  for (const key in right) if (left[key] === undefined && right[key] !== undefined) return false;
  return true;
}

/** One edit in progress: the campaign as it was, and a draft of it that the generators can work on. */
export class Session {
  readonly before: Lookup<Campaign>;
  readonly draft: Draft;
  /** What the referee removed on purpose, which is not to be replaced. */
  readonly dismissed = new Set<string>();
  #land: Land | undefined;

  constructor(campaign: Campaign, hexes: Campaign['hexes'] = campaign.hexes) {
    const entities: Campaign['entities'] = {};
    for (const id in campaign.entities) entities[id] = loosened(campaign.entities[id]!);
    this.before = new Lookup(campaign);
    this.draft = new Draft(
      { ...campaign, revision: campaign.revision + 1, hexes, entities, rows: {} },
      tablesOf(campaign),
    );
    const { names, deck, themeUses, tables } = this.draft;
    for (const named of [...Object.values(entities), ...Object.values(hexes).map(({ label }) => ({ name: label }))]) {
      if ('name' in named && named.name) names.add(named.name.toLowerCase());
    }
    for (const { theme } of this.draft.all('dungeon')) themeUses.set(theme, (themeUses.get(theme) ?? 0) + 1);
    for (const { table: name, min, max, text } of Object.values(campaign.rows)) {
      const table = text === undefined ? undefined : tables.find(name);
      const row = table?.table.rows[table.rowAt(min ?? max ?? 0)];
      if (row && rowText(row) === text) deck.add(row);
    }
  }

  /** An entity that the edit names, which may since have been removed. */
  get<K extends Kind = Kind>(id: string, ...kinds: K[]): OfKind<K> {
    const entity = this.draft.has(id) ? this.draft.get(id) : undefined;
    if (!entity) throw new InputError(`Nothing in this campaign has the id ${quoted(id)}.`);
    if (kinds.length > 0 && !kinds.includes(entity.kind as K))
      throw new InputError(`That needs a ${kinds.join(' or ')}, not a ${entity.kind}.`);
    return entity as OfKind<K>;
  }

  cell(hex: string): Cell {
    const cell = findHex(this.draft, hex);
    if (cell) return cell;
    throw new InputError(
      this.region ? `${quoted(hex)} is not a hex of this map.` : 'This campaign is one site, with no map of hexes.',
    );
  }

  get region(): Region | undefined {
    const { entities, root } = this.draft.campaign;
    const entity = entities[root];
    return entity?.kind === 'region' ? entity : undefined;
  }

  /** The region as its generators see it. It must be surveyed again after its paths or sites are changed by hand. */
  get land(): Land {
    return this.#land ?? this.survey();
  }

  survey(wanted: (find: Find) => boolean = () => true): Land {
    const { draft } = this;
    const entity = this.region!;
    const { pathPercent = 0, theme, noCities } = entity.options ?? {};
    const region = draft.resume(entity);
    const network = new Network(region, pathPercent / 100, wanted);
    for (const path of draft.all('path')) {
      const cells = path.hexes.map((hex) => network.cell(hex));
      network.sides.mark(cells, path.before, path.beyond);
      for (const cell of cells) network.reach(cell, path);
    }
    for (const { hex, kind } of draft.all(...SITES, 'deadEnd', 'mark')) {
      if (hex) network.occupied.add(network.cell(hex));
      if (hex && kind === 'landmark') network.wild.add(network.cell(hex));
    }
    this.#land = {
      region,
      base: draft.atlas.byNumber.get(entity.base ?? '') ?? draft.atlas.cells[0]!,
      hexMiles: entity.hexMiles,
      network,
      waters: watersOf(draft),
      layers: new Set(LAYERS),
      theme: theme === undefined ? undefined : themeNamed(draft.tables, theme),
      noCities,
      join: (cell) => new Joiner(network, network.reached.slice()).join(cell, false),
    };
    return this.#land;
  }

  /** What an entity was before this edit, unless it is new. */
  was<E extends Entity>(entity: E): E | undefined {
    return this.before.has(entity.id) ? (this.before.get(entity.id) as E) : undefined;
  }

  /** Everything that differs from the campaign as it was. */
  patch(): Patch {
    const [old, now] = [this.before.campaign, this.draft.campaign];
    const changes = <T>(before: Record<string, T>, after: Record<string, T>): Record<string, T | null> => {
      const changed: Record<string, T | null> = {};
      if (before === after) return changed;
      for (const key in before) if (!Object.hasOwn(after, key)) changed[key] = null;
      for (const key in after) if (!same(before[key], after[key])) changed[key] = after[key]!;
      return changed;
    };
    const entities = changes(old.entities, now.entities);
    const used = Object.values(entities)
      .flatMap((entity) => entity?.rolls ?? [])
      .map(([, key]) => key);
    const rows = Object.fromEntries(
      used.filter((key) => !Object.hasOwn(old.rows, key)).map((key) => [key, now.rows[key]!]),
    );
    return Object.fromEntries(
      Object.entries({ entities, hexes: changes(old.hexes, now.hexes), rows }).filter(
        ([, changed]) => Object.keys(changed).length > 0,
      ),
    );
  }
}
