import { type Cell, flood, hexesApart, isLand } from '../hex/atlas.ts';
import { regionRule } from '../wilderness/rules.ts';
import { freeLandNear, type Land } from './land.ts';

/** Makes sure that a new party has dungeons of its own level to choose from. */
export function addHomeDungeons(land: Land): void {
  const { region, network, base } = land;
  const reach = regionRule(region, 'Home ground reaches');
  const home = new Set(flood(base, isLand, reach));
  const have = network.finds.filter(({ kind, cell }) => kind === 'dungeon' && home.has(cell)).length;
  // Not on the doorstep, if there is anywhere else.
  const free = region.stream
    .shuffled(freeLandNear(land, base, reach))
    .sort((a, b) => +(hexesApart(a, base) < 2) - +(hexesApart(b, base) < 2));
  for (const cell of free.slice(0, Math.max(0, regionRule(region, 'Dungeons on home ground') - have))) {
    network.find({ kind: 'dungeon', cell });
    land.join(cell);
  }
}

/** How many free hexes on the roads are compared for each new lord. */
const CANDIDATES = 20;

/** Sites for `count` more lords on the roads, each as far from the others as a handful of tries can find. */
export function sitesForLords({ region, network }: Land, lords: readonly Cell[], count: number): Cell[] {
  const free = region.stream.shuffled(network.reached.filter((cell) => !network.occupied.has(cell) && !cell.hex.label));
  const taken = [...lords];
  while (taken.length < lords.length + count && free.length > 0) {
    const room = free
      .slice(-CANDIDATES)
      .map((cell) => taken.reduce((least, other) => Math.min(least, hexesApart(cell, other)), Infinity));
    taken.push(...free.splice(free.length - room.length + room.indexOf(Math.max(...room)), 1));
    free.unshift(...free.splice(-CANDIDATES));
  }
  return taken.slice(lords.length);
}
