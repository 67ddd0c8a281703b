import type { Region } from '../../src/campaign/entities/wilderness.ts';
import type { Lookup } from '../../src/campaign/lookup.ts';
import { CASTLE_TYPES } from '../../src/campaign/vocabulary.ts';
import { type Cell, flood, hexesApart, isLand } from '../../src/hex/atlas.ts';

const SITES = ['settlement', 'castle', 'dungeon', 'ruin', 'lair', 'obstacle', 'ambush', 'landmark'] as const;

/** The paths of a landmass are one network, none is on water, and each ends somewhere. */
export function* roadFaults(lookup: Lookup): Generator<string> {
  const cellAt = (hex: string): Cell => lookup.atlas.byNumber.get(hex)!;
  const links = new Map<Cell, Set<Cell | number>>();
  for (const { id, hexes, before, beyond } of lookup.all('path')) {
    const cells = hexes.map(cellAt);
    if (!cells.every(isLand)) yield `${id} crosses open water`;
    if (cells.length === 1 && before === undefined && beyond === undefined) yield `${id} goes nowhere`;
    for (const [i, cell] of cells.entries()) {
      const own = links.getOrInsert(cell, new Set());
      const [back, on] = [cells[i - 1] ?? before, cells[i + 1] ?? beyond];
      if (typeof on === 'object' && !cell.neighbours.includes(on)) yield `${id} jumps from ${cell.number}`;
      if (typeof on === 'number' && cell.neighbours[on] && isLand(cell.neighbours[on]))
        yield `${id} stops short at ${cell.number}`;
      for (const way of [back, on])
        if (way !== undefined && own.size === own.add(way).size) yield `two paths run together out of ${cell.number}`;
    }
  }
  const seen = new Set<Cell>();
  for (const [cell, ways] of links) {
    const ends = lookup.inHex(cell.number, ...SITES, 'deadEnd', 'landing').length > 0;
    if (ways.size === 1 && !ends) yield `the path to ${cell.number} ends at nothing`;
    if (seen.has(cell)) continue;
    const joined = new Set([cell]);
    for (const here of joined) for (const way of links.get(here)!) if (typeof way === 'object') joined.add(way);
    for (const land of flood(cell, isLand)) {
      seen.add(land);
      const wantsRoad =
        links.has(land) || lookup.inHex(land.number, 'settlement', 'castle', 'dungeon', 'ruin').length > 0;
      if (wantsRoad && !joined.has(land)) yield `${land.number} is cut off from the paths of its landmass`;
    }
  }
}

/** Ties are mutual and near, lieges are greater, and the independent have none. */
export function* politicsFaults(lookup: Lookup, { hexMiles }: Pick<Region, 'hexMiles'>): Generator<string> {
  const castles = lookup.all('castle');
  const reach = Math.max(1, Math.round(12 / hexMiles));
  const lieges = new Set(castles.map(({ liege }) => liege));
  for (const castle of castles) {
    const { id, name, liege, allies, master } = castle;
    const tied = liege !== null || allies.length > 0 || lieges.has(id);
    if (master === null ? tied : tied === (castle.independent ?? false))
      yield `${name} has the wrong politics for its master`;
    if (new Set([id, ...allies]).size !== allies.length + 1) yield `${name} has an ally twice, or is its own`;
    for (const other of [...allies, ...(liege ? [liege] : [])].map((tie) => lookup.get(tie, 'castle'))) {
      const steps = CASTLE_TYPES.indexOf(other.type) - CASTLE_TYPES.indexOf(castle.type);
      const cells = [castle, other].flatMap(({ hex }) => lookup.atlas.byNumber.get(hex ?? '') ?? []);
      if (cells.length === 2 && hexesApart(cells[0]!, cells[1]!) > reach) yield `${name} is too far from ${other.name}`;
      if (other.id !== liege && (steps !== 0 || !other.allies.includes(id)))
        yield `${name} and ${other.name} are not true allies`;
      if (other.id === liege && (steps < 0 || steps > 4 || (steps === 0 && !'AI'.includes(castle.type))))
        yield `${other.name} cannot command ${name}`;
    }
    if (castle.hex && lookup.inHex(castle.hex, 'castle').length > 1) yield `${castle.hex} has two castles`;
  }
}

/** No name is used twice, but for a ruin and the dungeon under it, and those that the referee chose. */
export function* nameFaults(lookup: Lookup): Generator<string> {
  const given = new Set(Object.values(lookup.campaign.hexes).map(({ label }) => label));
  const named = lookup.all(...SITES, 'crossing', 'deadEnd', 'landing', 'person', 'monsters', 'tract');
  const own = named.filter(
    ({ kind, name, parent }) =>
      name && !given.has(name) && (kind !== 'dungeon' || !parent || lookup.get(parent).kind === 'region'),
  );
  for (const [name, same] of Map.groupBy(own, (entity) => entity.name))
    if (same.length > 1) yield `${same.length} things are called ${name}`;
}
