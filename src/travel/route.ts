import type { Crossing, Obstacle, Path, Region } from '../campaign/entities/wilderness.ts';
import type { Lookup } from '../campaign/lookup.ts';
import { type Cell, isLand } from '../hex/atlas.ts';
import { Search } from '../hex/search.ts';
import { Sides, sideTowards } from '../hex/sides.ts';

export interface Leg {
  /** The hex that this step enters. */
  readonly hex: string;
  /** The path that it follows, if it follows one. */
  readonly path: Path | undefined;
  /** With any delay. */
  readonly days: number;
  readonly crossings: readonly Crossing[];
  /** A river has to be crossed where no path does. */
  readonly ford: boolean;
  readonly obstacles: readonly Obstacle[];
}

export interface Route {
  readonly legs: readonly Leg[];
  readonly days: number;
  readonly miles: number;
  /** For each traveller. */
  readonly tollSp: number;
}

/** Among ways that are equally quick, this keeps a route on the road. */
const OFF_ROAD_DAYS = 1e-9;

/** Travel across one region. Hidden trails are not counted on, and there are no boats on open water. */
export class Travel {
  readonly #lookup: Lookup;
  readonly #region: Region;
  readonly #speeds: ReadonlyMap<string, number>;
  /** The quickest path out of each side of each hex, six to a hex. */
  readonly #paths: (Path | undefined)[];
  readonly #rivers: Sides;
  readonly #crossings: ReadonlyMap<string, Crossing[]>;

  constructor(lookup: Lookup, region: Region) {
    const { atlas } = lookup;
    const cellsOf = (hexes: readonly string[]): Cell[] => hexes.map((hex) => atlas.byNumber.get(hex)!);
    this.#lookup = lookup;
    this.#region = region;
    this.#speeds = new Map(region.travel.map(({ terrain, speed }) => [terrain, speed]));
    this.#paths = Array.from({ length: atlas.cells.length * 6 });
    for (const path of lookup
      .all('path')
      .filter(({ hidden }) => !hidden)
      .sort((a, b) => a.speed - b.speed)) {
      const cells = cellsOf(path.hexes);
      cells.slice(1).forEach((to, i) => (this.#paths[slot(cells[i]!, to)] = this.#paths[slot(to, cells[i]!)] = path));
    }
    this.#rivers = new Sides(atlas);
    for (const river of lookup.all('river')) this.#rivers.mark(cellsOf(river.hexes), river.before, river.beyond);
    this.#crossings = Map.groupBy(lookup.all('crossing'), ({ hex }) => hex);
  }

  /** Half of each hex is crossed, at the better of the path's rate and the terrain's. Its delays are halved likewise. */
  #days(from: Cell, to: Cell): number {
    if (!isLand(from) || !isLand(to)) return Infinity;
    const path = this.#paths[slot(from, to)];
    return this.#half(from, to, path) + this.#half(to, from, path);
  }

  #half(cell: Cell, other: Cell, path: Path | undefined): number {
    const { hexMiles, milesPerDay, fordDays } = this.#region;
    const speed = Math.max(path?.speed ?? 0, this.#speeds.get(cell.hex.terrain) ?? 1);
    let delay = this.#fords(cell, other, path) ? fordDays : 0;
    for (const crossing of this.#crossingsAt(cell, other, path)) delay += crossing.delayDays;
    return (hexMiles / milesPerDay / speed + delay) / 2;
  }

  /** A crossing that lies within a hex is on its own path only, while a river is in everyone's way. */
  #crossingsAt(cell: Cell, other: Cell, path: Path | undefined): readonly Crossing[] {
    const alongRiver = this.#rivers.has(cell, sideTowards(cell, other));
    return (
      this.#crossings
        .get(cell.number)
        ?.filter((crossing) => (crossing.river ? !alongRiver : crossing.path === path?.id)) ?? []
    );
  }

  #fords(cell: Cell, other: Cell, path: Path | undefined): boolean {
    if (path || !this.#rivers.any(cell) || this.#rivers.has(cell, sideTowards(cell, other))) return false;
    return !this.#crossings.get(cell.number)?.some(({ river }) => river);
  }

  /** A search that can be asked for the days to many hexes. */
  from(start: Cell): Search {
    return new Search(start, (from, to) => this.#days(from, to) + (this.#paths[slot(from, to)] ? 0 : OFF_ROAD_DAYS));
  }

  /** The quickest way, or nothing if water lies between. */
  route(start: Cell, end: Cell): Route | undefined {
    const search = this.from(start);
    if (search.costTo(end) === Infinity) return undefined;
    const cells = search.wayBack(end).reverse();
    const met = new Set<Crossing>();
    const legs = cells.slice(1).map((to, i): Leg => {
      const from = cells[i]!;
      const path = this.#paths[slot(from, to)];
      const crossings = [...this.#crossingsAt(from, to, path), ...this.#crossingsAt(to, from, path)].filter(
        (each) => !met.has(each),
      );
      for (const crossing of crossings) met.add(crossing);
      const obstacles = path ? this.#lookup.inHex(to.number, 'obstacle') : [];
      return {
        hex: to.number,
        path,
        days: this.#days(from, to),
        crossings,
        ford: this.#fords(to, from, path),
        obstacles,
      };
    });
    return {
      legs,
      days: legs.reduce((sum, { days }) => sum + days, 0),
      miles: legs.length * this.#region.hexMiles,
      tollSp: legs.flatMap(({ obstacles }) => obstacles).reduce((sum, { tollSp }) => sum + tollSp, 0),
    };
  }
}

const slot = (from: Cell, to: Cell): number => from.index * 6 + sideTowards(from, to);

/** To the nearest quarter, as "1¾", and never rounded down to nothing. */
export function daysText(days: number): string {
  const quarters = days === 0 ? 0 : Math.max(1, Math.round(days * 4));
  return `${Math.floor(quarters / 4) || ''}${['', '¼', '½', '¾'][quarters % 4]}` || '0';
}
