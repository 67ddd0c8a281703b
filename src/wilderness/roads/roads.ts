import { type Cell, flood, hexesApart, isLand } from '../../hex/atlas.ts';
import type { MapLine } from '../../hex/model.ts';
import { onCoast, regionRule } from '../rules.ts';
import { Joiner, keepRoads, keyLooseEnds } from './join.ts';
import type { Network } from './network.ts';
import { spreadPaths } from './spread.ts';

/** Each stretch of land that can be walked, largest first. */
export function landmassesOf(cells: readonly Cell[]): Cell[][] {
  const seen = new Set<Cell>();
  const landmasses = cells.flatMap((start) => {
    if (seen.has(start) || !isLand(start)) return [];
    const landmass = flood(start, isLand);
    for (const cell of landmass) seen.add(cell);
    return [landmass];
  });
  return landmasses.sort((a, b) => b.length - a.length);
}

export const nearestFirst = <T extends Cell>(cells: readonly T[], to: Cell): T[] =>
  cells.toSorted((a, b) => hexesApart(a, to) - hexesApart(b, to));

/** Where a path goes on only as a hidden trail it seems to stop, and so is a dead end with a scene like any other. */
function keyTrailHeads(network: Network): void {
  for (const cell of network.reached) {
    const paths = network.pathsAt(cell);
    const [open, ...others] = paths.filter(({ hidden }) => !hidden);
    if (!open || others.length > 0 || paths.length === 1 || network.occupied.has(cell)) continue;
    const stops = open.hexes[0] === cell.number || (open.hexes.at(-1) === cell.number && open.beyond === undefined);
    if (stops) network.find({ kind: 'deadEnd', cell });
  }
}

/** Gives each landmass one network: the referee's roads, then ways to their sites, then whatever the dice make. */
export function layRoads(
  network: Network,
  landmasses: readonly Cell[][],
  base: Cell,
  lines: readonly MapLine[],
): Joiner {
  const kept = keepRoads(network, lines);
  const settled = landmasses.flatMap((landmass) => {
    const marked = nearestFirst(
      landmass.filter((cell) => network.has(cell) || (network.occupied.has(cell) && !network.wild.has(cell))),
      base,
    );
    if (marked.length > 0) return [{ landmass, marked, start: marked[0]! }];
    if (landmass.length < regionRule(network.region, 'Least hexes in an island with paths')) return [];
    // Land that only a blank in the map cuts off has no shore to land on.
    const shore = nearestFirst(landmass.filter(onCoast), base)[0];
    const start = shore ?? nearestFirst(landmass, base)[0]!;
    network.find({ kind: shore ? 'landing' : 'deadEnd', cell: start });
    return [{ landmass, marked, start }];
  });

  const joiner = new Joiner(
    network,
    settled.map(({ start }) => start),
  );
  for (const { landmass, marked, start } of settled) {
    for (const cell of nearestFirst(marked, start)) joiner.join(cell, true);
    spreadPaths(network, landmass);
  }
  keyLooseEnds(network, kept);
  keyTrailHeads(network);
  return new Joiner(
    network,
    settled.map(({ start }) => start),
  );
}
