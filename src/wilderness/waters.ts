import type { Making } from '../campaign/draft.ts';
import type { River } from '../campaign/entities/wilderness.ts';
import { freshName } from '../cast/names.ts';
import { type Cell, flood } from '../hex/atlas.ts';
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
export function layRivers(region: Making, lines: readonly MapLine[]): Waters {
  const { atlas } = region.draft;
  const waters = { sides: new Sides(atlas), at: new Map<Cell, River>() };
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
        const entity = river.done({ name, hexes, before, beyond, canyon: kind === 'canyon' || undefined });
        waters.sides.mark(cells, before, beyond);
        for (const cell of cells) waters.at.getOrInsert(cell, entity);
      }
    }
  }
  return waters;
}

/** Whether paths that leave a hex by these sides have the water between them. */
export function parted(waters: Waters, cell: Cell, pathSides: readonly Direction[]): boolean {
  const wet = waters.sides.of(cell);
  const bankOf = (side: Direction): number => wet.filter((water) => water < side).length % wet.length;
  return wet.length > 1 && new Set(pathSides.filter((side) => !wet.includes(side)).map(bankOf)).size > 1;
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
    const isSea =
      cells.length >= least && cells.some((cell) => cell.hex.cover !== 'lake' && cell.neighbours.includes(undefined));
    const tract = region.child('tract', start.number);
    const name = freshName(tract, terrain !== 'water' ? capitalised(terrain) : isSea ? 'Sea' : 'Lake');
    tract.done({ name, terrain, hexes: cells.map(({ number }) => number) });
  }
}
