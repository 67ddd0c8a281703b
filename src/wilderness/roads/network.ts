import type { Draft, Making } from '../../campaign/draft.ts';
import type { Path, Ruin } from '../../campaign/entities/wilderness.ts';
import type { SettlementSize } from '../../campaign/vocabulary.ts';
import { type Cell, flood, isLand } from '../../hex/atlas.ts';
import { Sides } from '../../hex/sides.ts';
import type { Result } from '../../tables/result.ts';

/** What a hex turns out to hold. The region makes it, once the roads have settled where things are. */
export type Find = { readonly cell: Cell; readonly name?: string | undefined } & (
  | { readonly kind: 'obstacle' | 'ambush' | 'lair' | 'deadEnd' | 'landing' | 'shrine' }
  | { readonly kind: 'settlement'; readonly size: SettlementSize; readonly population?: number | undefined }
  | { readonly kind: 'castle'; readonly tower?: boolean }
  | { readonly kind: 'ruin'; readonly type?: Ruin['type'] }
  | { readonly kind: 'dungeon'; readonly entrance?: 'Cave' | 'Step Pyramid' }
  | { readonly kind: 'crossing'; readonly path: Path; readonly passage: Result }
);

/** How far around a hex is looked at to tell whether the country there has roads enough. */
const NEIGHBOURHOOD = 3;

/** The paths of a region as they grow, and what has been found along them. */
export class Network {
  readonly region: Making;
  readonly draft: Draft;
  readonly sides: Sides;
  readonly finds: Find[] = [];
  /** Hexes that have a site, and so can take no other. */
  readonly occupied = new Set<Cell>();
  /** Of those, the ones that need no path. */
  readonly wild = new Set<Cell>();
  /** The share of the land that should have a path, from 0 to 1. */
  readonly coverage: number;
  /** Hexes in the order that they joined. */
  readonly reached: Cell[] = [];
  /** A find that is not wanted, such as a castle without the castles layer, is passed by. */
  readonly #wanted: (find: Find) => boolean;
  readonly #paths = new Map<Cell, Path[]>();

  constructor(region: Making, coverage: number, wanted: (find: Find) => boolean) {
    this.#wanted = wanted;
    this.region = region;
    this.draft = region.draft;
    this.sides = new Sides(region.draft.atlas);
    this.coverage = coverage;
  }

  cell(number: string): Cell {
    return this.draft.atlas.byNumber.get(number)!;
  }

  has(cell: Cell): boolean {
    return this.#paths.has(cell);
  }

  pathsAt(cell: Cell): readonly Path[] {
    return this.#paths.get(cell) ?? [];
  }

  /** Makes a hex part of the network, as the base is before any path leaves it. */
  reach(cell: Cell, path?: Path): void {
    const paths = this.#paths.getOrInsertComputed(cell, () => (this.reached.push(cell), []));
    if (path && !paths.includes(path)) paths.push(path);
  }

  /** Takes back a path that never left its first hex. */
  drop(path: Path): void {
    const cell = this.cell(path.hexes[0]!);
    this.#paths.set(
      cell,
      this.pathsAt(cell).filter((other) => other !== path),
    );
    this.draft.remove(path);
  }

  /** Notes a find, and says whether it stands. */
  find(find: Find): boolean {
    if (!this.#wanted(find)) return false;
    this.finds.push(find);
    if (find.kind !== 'crossing' && find.kind !== 'landing') this.occupied.add(find.cell);
    return true;
  }

  wellServed(cell: Cell): boolean {
    const around = flood(cell, isLand, NEIGHBOURHOOD);
    return around.filter((near) => this.has(near)).length >= around.length * this.coverage;
  }
}
