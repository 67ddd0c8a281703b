import type { Crossing, Obstacle, Path, Region } from '../campaign/entities/wilderness.ts';
import type { Lookup } from '../campaign/lookup.ts';
import { type Cell, DIRECTIONS } from '../hex/atlas.ts';
import { Search } from '../hex/search.ts';
import { Sides, sideTowards } from '../hex/sides.ts';
import { type Bank, bankIn, Banks } from './banks.ts';

export interface Leg {
  /** The hex that this step enters. */
  readonly hex: string;
  /** The path that it follows, if it follows one. */
  readonly path: Path | undefined;
  /** With any delay. */
  readonly days: number;
  readonly crossings: readonly Crossing[];
  /** The hexes where a river has to be crossed although no path does. */
  readonly fords: readonly string[];
  readonly obstacles: readonly Obstacle[];
}

export interface Route {
  readonly legs: readonly Leg[];
  readonly days: number;
  readonly miles: number;
  /** For each traveller. */
  readonly tollSp: number;
}

/** Among ways that are equally quick, this keeps a route on the road and off needless bridges. */
const OFF_ROAD_DAYS = 1e-9;

/**
 * Travel across one region. Hidden trails are not counted on, and there are no boats on open water. A crossing is either
 * on the way, with all of its delay, or not at all.
 */
export class Travel {
  readonly #lookup: Lookup;
  readonly #region: Region;
  readonly #speeds: ReadonlyMap<string, number>;
  /** The quickest path out of each side of each hex, six to a hex. */
  readonly #paths: (Path | undefined)[];
  readonly #banks: Banks;
  readonly #reaches = new Map<Bank, number>();
  /** Where paths cross the map's rivers, by hex. */
  readonly #overRivers = new Map<string, Crossing>();
  /** The streams and canyons that lie across one path only, by the sides of the step that passes them. */
  readonly #overPaths = new Map<number, Crossing[]>();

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
    const rivers = new Sides(atlas);
    for (const river of lookup.all('river')) rivers.mark(cellsOf(river.hexes), river.before, river.beyond);
    this.#banks = new Banks(atlas, rivers);
    const paths = new Map(lookup.all('path').map((path) => [path.id, path.hexes]));
    for (const crossing of lookup.all('crossing')) {
      if (crossing.river) {
        this.#overRivers.set(crossing.hex, crossing);
        continue;
      }
      // It lies just after the middle of its hex, or just before it at the end of its path.
      const hexes = paths.get(crossing.path) ?? [];
      const at = Math.max(0, Math.min(hexes.indexOf(crossing.hex), hexes.length - 2));
      const [from, to] = cellsOf(hexes.slice(at, at + 2));
      for (const side of from && to ? [slot(from, to), slot(to, from)] : [])
        if (this.#paths[side]?.id === crossing.path) this.#overPaths.getOrInsert(side, []).push(crossing);
    }
  }

  /** Half of each hex is crossed, at the better of the path's rate and the terrain's. Within a hex, a river is. */
  #days(from: Cell, to: Cell): number {
    const { hexMiles, milesPerDay, fordDays } = this.#region;
    if (from === to) return this.#overRivers.get(to.number)?.delayDays ?? fordDays;
    const side = slot(from, to);
    const pathSpeed = this.#paths[side]?.speed ?? 0;
    const half = ({ hex }: Cell): number =>
      hexMiles / milesPerDay / Math.max(pathSpeed, this.#speeds.get(hex.terrain) ?? 1) / 2;
    let days = half(from) + half(to);
    if (pathSpeed > 0) for (const { delayDays } of this.#overPaths.get(side) ?? []) days += delayDays;
    return days;
  }

  /** Where a journey to or from a hex ends: on the one bank that its paths serve best, or in the wilds on any. */
  #ends(cell: Cell): readonly Bank[] {
    const banks = this.#banks.of(cell);
    const sides = banks.length === 1 ? [] : DIRECTIONS.filter((side) => this.#paths[cell.index * 6 + side]);
    if (sides.length === 0) return banks;
    const paths = (bank: Bank): number => sides.filter((side) => this.#banks.touches(bank, side)).length;
    return banks.toSorted((a, b) => paths(b) - paths(a) || this.#reachOf(b) - this.#reachOf(a)).slice(0, 1);
  }

  /** How many banks the paths lead to from this one with no crossing. That tells which bank a riverside road is on. */
  #reachOf(start: Bank): number {
    if (!this.#reaches.has(start)) {
      const reached = new Set([start]);
      for (const { cell, neighbours } of reached)
        for (const next of neighbours) if (next.cell !== cell && this.#paths[slot(cell, next.cell)]) reached.add(next);
      for (const bank of reached) this.#reaches.set(bank, reached.size);
    }
    return this.#reaches.get(start)!;
  }

  #search(start: Cell): Search {
    const origin = bankIn(start, [...this.#ends(start)]);
    return new Search(origin, (near, far) => {
      if (near === origin) return 0;
      const [from, to] = [cellOf(near), cellOf(far)];
      return this.#days(from, to) + (from !== to && this.#paths[slot(from, to)] ? 0 : OFF_ROAD_DAYS);
    });
  }

  /** A search that can be asked for the days to many hexes. */
  from(start: Cell): Pick<Search, 'costTo'> {
    const search = this.#search(start);
    return { costTo: (end) => Math.min(...this.#ends(end).map((bank) => search.costTo(bank))) };
  }

  /** The quickest way, or nothing if water lies between. */
  route(start: Cell, end: Cell): Route | undefined {
    const search = this.#search(start);
    const ends = new Set<Cell>(this.#ends(end));
    const last = search.until((bank) => ends.has(bank));
    if (!last) return undefined;
    const legs = this.#legs(search.wayBack(last).reverse().slice(1).map(cellOf));
    return {
      legs,
      days: legs.reduce((sum, { days }) => sum + days, 0),
      miles: legs.length * this.#region.hexMiles,
      tollSp: legs.flatMap(({ obstacles }) => obstacles).reduce((sum, { tollSp }) => sum + tollSp, 0),
    };
  }

  /** One step to the next hex, for a party that came from `behind` and so is on one bank of any river. */
  step(from: Cell, to: Cell, behind: Cell | undefined): Leg {
    const reaches = (bank: Bank, next: Cell): boolean => this.#banks.touches(bank, sideTowards(from, next));
    const banks = behind ? this.#banks.of(from).filter((bank) => reaches(bank, behind)) : this.#ends(from);
    return this.#legs(banks.some((bank) => reaches(bank, to)) ? [from, to] : [from, from, to])[0]!;
  }

  /** A hex comes twice running in `cells` where its river is crossed. That belongs to the leg that enters it, or the first. */
  #legs(cells: readonly Cell[]): Leg[] {
    const steps = cells.slice(1).map((to, i) => ({ from: cells[i]!, to }));
    let entered = 0;
    const byLeg = Map.groupBy(steps, ({ from, to }) => Math.max(1, from === to ? entered : ++entered));
    return [...byLeg.values()].map((leg) => {
      const step = leg.find(({ from, to }) => from !== to)!;
      const path = this.#paths[slot(step.from, step.to)];
      return {
        hex: step.to.number,
        path,
        days: leg.reduce((sum, { from, to }) => sum + this.#days(from, to), 0),
        crossings: leg.flatMap(
          ({ from, to }) => (from === to ? this.#overRivers.get(to.number) : this.#overPaths.get(slot(from, to))) ?? [],
        ),
        fords: leg.flatMap(({ from, to }) => (from === to && !this.#overRivers.has(to.number) ? [to.number] : [])),
        obstacles: path ? this.#lookup.inHex(step.to.number, 'obstacle') : [],
      };
    });
  }
}

/** A search gives back the banks that it was given. */
const cellOf = (bank: Cell): Cell => (bank as Bank).cell;

const slot = (from: Cell, to: Cell): number => from.index * 6 + sideTowards(from, to);

/** To the nearest quarter, as "1¾", and never rounded down to nothing. */
export function daysText(days: number): string {
  const quarters = days === 0 ? 0 : Math.max(1, Math.round(days * 4));
  return `${Math.floor(quarters / 4) || ''}${['', '¼', '½', '¾'][quarters % 4]}` || '0';
}
