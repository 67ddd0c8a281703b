import type { Path } from '../../campaign/entities/wilderness.ts';
import { type Cell, isLand } from '../../hex/atlas.ts';
import type { MapLine } from '../../hex/model.ts';
import { Search } from '../../hex/search.ts';
import { sideTowards, type Stretch } from '../../hex/sides.ts';
import { checkHex } from './check.ts';
import type { Network } from './network.ts';
import { beginPath, rollWidth, type Width, widthOf } from './paths.ts';

type Given = Partial<Pick<Path, 'class' | 'name' | 'pins'>>;

/** Lays a path whose course is already known. Its new hexes are checked for sites if `checked`, but it cannot turn or end. */
function layPath(network: Network, { cells, before, beyond }: Stretch, given: Given, checked: boolean): Path {
  const [first, last] = [cells[0]!, cells.at(-1)!];
  const making = beginPath(network, first, cells[1] ? sideTowards(first, cells[1]) : (beyond ?? before));
  const width: Width = given.class ? widthOf(making, given.class) : rollWidth(making);
  const end = beyond === undefined ? 'junction' : last.neighbours[beyond] ? 'shore' : 'edge';
  const hexes = cells.map(({ number }) => number);
  const path = making.done({
    name: given.name,
    hexes,
    before,
    beyond,
    class: width.class,
    speed: width.speed,
    end,
    pins: given.pins,
  });
  if (width.passage)
    network.find({ kind: 'crossing', cell: cells[Math.floor((cells.length - 1) / 2)]!, path, passage: width.passage });
  network.sides.mark(cells, before, beyond);
  for (const cell of cells) {
    if (checked && !network.has(cell) && !network.occupied.has(cell)) checkHex(network, path, cell);
    network.reach(cell, path);
  }
  if (end === 'junction' && network.occupied.has(last)) path.end = 'site';
  return path;
}

/** Keeps the roads of the referee's map. One that runs over open water stops at each shore. */
export function keepRoads(network: Network, lines: readonly MapLine[], checked = true): Path[] {
  return (['highway', 'road', 'trail'] as const).flatMap((pathClass) =>
    lines
      .filter(({ kind }) => kind === pathClass)
      .flatMap((line) =>
        network.sides
          .claim(line, isLand)
          .map((stretch) => layPath(network, stretch, { class: pathClass, name: line.name, pins: ['*'] }, checked)),
      ),
  );
}

/** Keys each end of the referee's roads that nothing else has come to. */
export function keyLooseEnds(network: Network, paths: readonly Path[]): void {
  for (const path of paths) {
    for (const [hex, side] of [
      [path.hexes[0]!, path.before],
      [path.hexes.at(-1)!, path.beyond],
    ] as const) {
      const cell = network.cell(hex);
      if (network.occupied.has(cell)) continue;
      if (side !== undefined && cell.neighbours[side]) network.find({ kind: 'landing', cell });
      if (side !== undefined || network.sides.of(cell).length > 1) continue;
      network.find({ kind: 'deadEnd', cell });
      if (hex === path.hexes.at(-1)) path.end = 'dead end';
    }
  }
}

/** Joins hexes to the network that spreads from `starts`, each by the easiest ground to the nearest part of it. */
export class Joiner {
  readonly #network: Network;
  readonly #joined = new Set<Cell>();
  readonly #slowness: ReadonlyMap<string, number>;

  constructor(network: Network, starts: readonly Cell[]) {
    this.#network = network;
    this.#slowness = new Map(
      network.region.rows('travel', 'Travel').map((row) => [row.plain().toLowerCase(), 1 / row.rate('Speed')]),
    );
    for (const start of starts) {
      network.reach(start);
      this.#absorb(start);
    }
  }

  /** Takes in every hex that paths lead to from this one. */
  #absorb(start: Cell): void {
    const queue = [start];
    this.#joined.add(start);
    for (const cell of queue) {
      for (const side of this.#network.sides.of(cell)) {
        const next = cell.neighbours[side];
        if (next && isLand(next) && this.#joined.size < this.#joined.add(next).size) queue.push(next);
      }
    }
  }

  join(cell: Cell, checked: boolean): void {
    if (this.#joined.has(cell)) return;
    // A road that was cut off until now costs nothing to follow.
    const cost = (from: Cell, to: Cell): number => (isNew(this.#network, from, to) ? this.slowness(to) : 0);
    const search = new Search(cell, cost);
    const goal = search.until((found) => this.#joined.has(found));
    if (!goal) return;
    fillGaps(this.#network, search.wayBack(goal), {}, checked);
    this.#absorb(cell);
  }

  /** What it costs to build through a hex. */
  slowness(cell: Cell): number {
    return isLand(cell) ? (this.#slowness.get(cell.hex.terrain) ?? 1) : Infinity;
  }
}

const isNew = (network: Network, from: Cell, to: Cell): boolean =>
  !isLand(to) || !network.sides.has(from, sideTowards(from, to));

/** Lays paths along the parts of a way that have none. */
export function fillGaps(network: Network, way: readonly Cell[], given: Given, checked: boolean): void {
  const gaps: Cell[][] = [];
  way.slice(1).forEach((to, i) => {
    if (!isNew(network, way[i]!, to)) return;
    network.sides.add(way[i]!, sideTowards(way[i]!, to));
    if (gaps.at(-1)?.at(-1) === way[i]) gaps.at(-1)!.push(to);
    else gaps.push([way[i]!, to]);
  });
  for (const cells of gaps) layPath(network, { cells }, given, checked);
}
