import type { Path } from '../../campaign/entities/wilderness.ts';
import { type Cell, isLand } from '../../hex/atlas.ts';
import { sideTowards } from '../../hex/sides.ts';
import type { Network } from './network.ts';
import { beginPath, openPath, rollWidth } from './paths.ts';
import { stepPath } from './step.ts';

/**
 * How far each hex is from a path, followed only out to `cap` so that the work for a new road stays local. All the land
 * at the cap counts as equally empty.
 */
class Emptiness {
  readonly #network: Network;
  readonly #away = new Map<Cell, number>();
  /** Hexes by distance. An entry is stale once its hex has come nearer. */
  readonly #rings: Cell[][];
  #seen: number;

  constructor(network: Network, landmass: readonly Cell[], cap: number) {
    this.#network = network;
    this.#rings = Array.from({ length: cap + 1 }, () => []);
    this.#seen = network.reached.length;
    this.#lower(landmass.filter((cell) => network.has(cell)));
  }

  #lower(sources: Cell[]): void {
    let ring = sources;
    for (let away = 0; away < this.#rings.length && ring.length > 0; away++) {
      const next: Cell[] = [];
      for (const cell of ring) {
        if ((this.#away.get(cell) ?? Infinity) <= away) continue;
        this.#away.set(cell, away);
        this.#rings[away]!.push(cell);
        for (const beside of cell.neighbours) if (beside && isLand(beside)) next.push(beside);
      }
      ring = next;
    }
  }

  /** One of the hexes farthest from a path, with its distance. Nothing when every hex has a path. */
  emptiest(): [Cell, number] | undefined {
    const { reached, region } = this.#network;
    this.#lower(reached.slice(this.#seen));
    this.#seen = reached.length;
    for (let away = this.#rings.length - 1; away > 0; away--) {
      for (const ring = this.#rings[away]!; ring.length > 0;) {
        const at = region.stream.int(0, ring.length - 1);
        if (this.#away.get(ring[at]!) === away) return [ring[at]!, away];
        ring[at] = ring.at(-1)!;
        ring.pop();
      }
    }
    return undefined;
  }

  /** The hex of the network that is nearest to `cell`, and the first step from there. */
  wayTo(cell: Cell): [from: Cell, first: Cell] {
    const nearer = this.#away.get(cell)! - 1;
    const back = this.#network.region.stream.pick(
      cell.neighbours.filter((next) => next && this.#away.get(next) === nearer),
    )!;
    return nearer === 0 ? [back, cell] : this.wayTo(back);
  }
}

/** Steps paths until none is open. Branches take turns, so that none runs off with the whole map. */
export function followAll(network: Network, open: Path[]): void {
  for (const path of open) open.push(...stepPath(network, path));
}

/** Sends new paths towards the emptiest land until the landmass has its share of them and no part is left remote. */
export function spreadPaths(network: Network, landmass: readonly Cell[]): void {
  if (network.coverage === 0) return;
  const remote = Math.ceil(1 / network.coverage) + 1;
  const emptiness = new Emptiness(network, landmass, remote);
  const elsewhere = network.reached.length - landmass.filter((cell) => network.has(cell)).length;
  const wanted = Math.ceil(landmass.length * network.coverage);
  for (let target; (target = emptiness.emptiest());) {
    if (target[1] < remote && network.reached.length - elsewhere >= wanted) return;
    const [from, first] = emptiness.wayTo(target[0]);
    const heading = sideTowards(from, first);
    const making = beginPath(network, from, heading);
    followAll(network, [openPath(network, making, from, heading, rollWidth(making))]);
  }
}
