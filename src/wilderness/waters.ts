import type { Making } from '../campaign/draft.ts';
import type { River } from '../campaign/entities/wilderness.ts';
import type { Lookup } from '../campaign/lookup.ts';
import { freshName } from '../cast/names.ts';
import { type Cell, flood, turned } from '../hex/atlas.ts';
import type { Direction, MapLine, MapSite } from '../hex/model.ts';
import { capitalised } from '../text/english.ts';
import { regionRule } from './rules.ts';
import { Sides } from '../hex/sides.ts';

/** The rivers and canyons of a region, by the sides of each hex that they pass. */
export interface Waters {
  readonly sides: Sides;
  readonly at: ReadonlyMap<Cell, River>;
}

/** Keeps the map's rivers and canyons, each stretch once, and names the longer ones. */
export function layRivers(region: Making, lines: readonly MapLine[]): void {
  const { atlas } = region.draft;
  const leastNamed = regionRule(region, 'Least hexes in a named river');
  for (const kind of ['canyon', 'river'] as const) {
    const laid = new Sides(atlas);
    // Many maps draw every tributary all the way to the sea, so named and long lines go first and keep the shared stretch.
    const ranked = lines
      .filter((line) => line.kind === kind)
      .sort((a, b) => +!!b.name - +!!a.name || b.hexes.length - a.hexes.length);
    for (const line of ranked) {
      for (const { cells, before, beyond } of laid.claim(line)) {
        const river = region.child('river', `${kind} ${cells[0]!.number} ${cells[1]?.number}`);
        const name = line.name ?? (cells.length >= leastNamed ? freshName(river, capitalised(kind)) : undefined);
        const hexes = cells.map(({ number }) => number);
        river.done({ name, hexes, before, beyond, canyon: kind === 'canyon' || undefined });
      }
    }
  }
}

/** The waters of a campaign that already has its rivers. */
export function watersOf(lookup: Lookup): Waters {
  const waters = { sides: new Sides(lookup.atlas), at: new Map<Cell, River>() };
  for (const river of lookup.all('river')) {
    const cells = river.hexes.map((hex) => lookup.atlas.byNumber.get(hex)!);
    waters.sides.mark(cells, river.before, river.beyond);
    for (const cell of cells) waters.at.getOrInsert(cell, river);
  }
  return waters;
}

/**
 * The hexes in which paths must cross water. The water's sides cut a hex into banks. A path that shares a side with it
 * runs along one bank or the other, and keeps to that bank in the next hex.
 */
export function fordsOf(waters: Waters, paths: Sides, cells: readonly Cell[]): Cell[] {
  /** By hex and side: whether the path lies clockwise of the water there. */
  const clockwise = new Map<number, boolean>();
  return cells.filter((cell) => {
    const wet = waters.sides.of(cell);
    if (wet.length < 2) return false;
    const bank = (side: Direction, after = false): number =>
      (wet.filter((water) => water < side).length + +after) % wet.length;
    const banksOf = (side: Direction): number[] => {
      const known = wet.includes(side) ? clockwise.get(cell.index * 6 + side) : false;
      return known === undefined ? [bank(side), bank(side, true)] : [bank(side, known)];
    };
    const sides = paths.of(cell);
    const shared = [...wet.keys()].find((each) => sides.every((side) => banksOf(side).includes(each)));
    for (const side of sides.filter((each) => wet.includes(each))) {
      const next = cell.neighbours[side];
      if (next) clockwise.getOrInsert(next.index * 6 + turned(side, 3), bank(side, true) !== shared);
    }
    return shared === undefined;
  });
}

/** Names each range, forest, marsh and water that is large enough. */
export function nameTracts(region: Making, sites: readonly MapSite[]): void {
  const marked = new Set(sites.map(({ hex }) => hex));
  const least = regionRule(region, 'Least hexes in a named tract');
  const seen = new Set<Cell>();
  for (const start of region.draft.atlas.cells) {
    const { terrain } = start.hex;
    if (seen.has(start) || terrain === 'plains') continue;
    const cells = flood(start, (cell) => cell.hex.terrain === terrain);
    for (const cell of cells) seen.add(cell);
    if (cells.length < (terrain === 'water' ? 2 : least)) continue;
    // The referee's own label may well be its name already.
    if (cells.some(({ hex, number }) => hex.label && !marked.has(number))) continue;
    const tract = region.child('tract', start.number);
    const name = freshName(tract, tractKind(tract, cells));
    tract.done({ name, terrain, hexes: cells.map(({ number }) => number) });
  }
}

/** The kind of name that a tract takes: a large water that runs off the map is a sea. */
export function tractKind(making: Making, cells: readonly Cell[]): string {
  const { terrain } = cells[0]!.hex;
  if (terrain !== 'water') return capitalised(terrain);
  const open = cells.some((cell) => cell.hex.cover !== 'lake' && cell.neighbours.includes(undefined));
  return open && cells.length >= regionRule(making, 'Least hexes in a named tract') ? 'Sea' : 'Lake';
}
