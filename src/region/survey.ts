import type { Making } from '../campaign/draft.ts';
import { type Cell, hexesApart, isLand } from '../hex/atlas.ts';
import type { MapSite, TerrainMap } from '../hex/model.ts';
import { InputError, quoted } from '../input/error.ts';
import { findHex } from '../campaign/find.ts';
import type { Find } from '../wilderness/roads/network.ts';
import type { Waters } from '../wilderness/waters.ts';

/** What a site on the referee's map is to be rolled as. */
export function findOf({ kind, name, population }: MapSite, cell: Cell): Find {
  const at = { cell, name };
  if (kind === 'castle' || kind === 'tower') return { ...at, kind: 'castle', tower: kind === 'tower' };
  if (kind === 'ruin' || kind === 'ruined castle')
    return { ...at, kind: 'ruin', type: kind === 'ruin' ? undefined : 'castle' };
  if (kind === 'shrine' || kind === 'dungeon') return { ...at, kind };
  if (kind === 'cave' || kind === 'pyramid')
    return { ...at, kind: 'dungeon', entrance: kind === 'cave' ? 'Cave' : 'Step Pyramid' };
  return { ...at, kind: 'settlement', size: kind, population };
}

/** How many hexes nearer the middle another place would have to be, to make as good a base. */
const WORTH: Partial<Record<string, number>> = {
  castle: 12,
  city: 6,
  town: 6,
  village: 4,
  tower: 3,
  hamlet: 2,
  plains: 2,
  hills: 1,
  forest: 1,
  river: 1,
};

/** The referee's choice, or else a good place near the middle of the largest landmass. */
export function chooseBase(
  region: Making,
  map: TerrainMap,
  mainland: readonly Cell[] | undefined,
  waters: Waters,
  start?: string,
): Cell | undefined {
  if (start !== undefined) {
    const cell =
      findHex(region.draft, start) ??
      region.draft.atlas.cells.find(({ hex }) => hex.label?.toLowerCase() === start.toLowerCase());
    if (!cell)
      throw new InputError(
        `The base cannot be ${quoted(start)}, which is not a hex of this map. Give a number such as ${region.draft.atlas.cells[0]!.number}.`,
      );
    if (!isLand(cell)) throw new InputError(`The base cannot be ${cell.number}, which is water. Choose a hex of land.`);
    return cell;
  }
  if (!mainland) return undefined;
  const mean = (of: (cell: Cell) => number): number =>
    mainland.reduce((sum, cell) => sum + of(cell), 0) / mainland.length;
  const [x, y] = [mean((cell) => cell.x), mean((cell) => cell.y)];
  const middle = mainland.reduce((best, cell) =>
    Math.hypot(cell.x - x, cell.y - y) < Math.hypot(best.x - x, best.y - y) ? cell : best,
  );
  const sites = Map.groupBy(map.sites, ({ hex }) => hex);
  const scored = mainland.map((cell) => {
    const marked = sites.get(cell.number)?.map(({ kind }) => WORTH[kind] ?? -9) ?? [cell.hex.label ? -2 : 0];
    const ground = (WORTH[cell.hex.terrain] ?? 0) + (waters.at.has(cell) ? WORTH.river! : 0);
    return { cell, score: Math.max(...marked) + ground - hexesApart(cell, middle) + region.stream.fraction() * 2 };
  });
  return scored.reduce((best, each) => (each.score > best.score ? each : best)).cell;
}
