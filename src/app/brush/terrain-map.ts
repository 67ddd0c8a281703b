import type { Lookup } from '../../campaign/lookup.ts';
import { layOut } from '../../hex/atlas.ts';
import type { Direction, Hex, MapLine, TerrainMap } from '../../hex/model.ts';
import { hexNumber, type Place } from '../../hex/numbering.ts';
import { runDownstream } from '../../hex/read/downstream.ts';
import { beside, stretchesOf } from '../../hex/read/paths.ts';
import { InputError } from '../../input/error.ts';
import { boxAround } from '../../plan/geometry.ts';
import { type Ground, groundAt, type Mark, type Painting, within } from './painting.ts';

const onMap = (painting: Painting, place: Place): boolean =>
  within(painting.frame, place) && groundAt(painting, place) !== undefined;

/** Marks that a region would lose, because they are on blank hexes or outside the frame. */
export const strayMarks = (painting: Painting): Mark[] => painting.marks.filter((mark) => !onMap(painting, mark));

export function* paintedHexes({ ground, frame }: Painting): Generator<Hex> {
  for (const [column, rows] of ground) {
    for (const [row, here] of rows) if (within(frame, { column, row })) yield { column, row, ...here };
  }
}

/** The map to roll a region on. Blank hexes are left out, and a line that runs into one leaves the map there. */
export function terrainMapOf(painting: Painting): TerrainMap {
  const { grid } = painting.frame;
  // The order of painting must not change what a seed rolls.
  const inOrder = [...paintedHexes(painting)].sort((a, b) => a.column - b.column || a.row - b.row);
  if (!inOrder.some(({ terrain }) => terrain !== 'water')) {
    throw new InputError('This map has no land yet. Paint some, or start from generated terrain.');
  }
  const hexes = Object.fromEntries(inOrder.map((hex) => [hexNumber(hex), hex]));
  const numberAt = (place: Place): string | undefined => (onMap(painting, place) ? hexNumber(place) : undefined);
  const lines = painting.lines.flatMap(({ waypoints, ...line }) =>
    stretchesOf(grid, waypoints, numberAt).map((stretch) => ({ ...line, ...stretch })),
  );
  const { rivers = [], others = [] } = Object.groupBy(lines, ({ kind }) => (kind === 'river' ? 'rivers' : 'others'));
  const sites = painting.marks
    .filter((mark) => onMap(painting, mark))
    .map((mark) => ({ hex: hexNumber(mark), kind: mark.kind, ...(mark.name.trim() && { name: mark.name.trim() }) }));
  return { grid, hexes, sites, lines: [...runDownstream(layOut(grid, hexes), rivers), ...others] };
}

/** A painting of a map's terrain and lines, in a frame that just holds them. */
export function paintingOf({ grid, hexes, lines }: Omit<TerrainMap, 'sites'>): Painting {
  const ground = new Map<number, Map<number, Ground>>();
  for (const { column, row, ...here } of Object.values(hexes)) ground.getOrInsert(column, new Map()).set(row, here);
  const { left, top, right, bottom } = boxAround(Object.values(hexes).map(({ column, row }) => [column, row]));
  const past = (place: Place, side: Direction | undefined): Place[] =>
    side === undefined ? [] : [beside(grid, place, side)];
  return {
    frame: { grid, first: { column: left, row: top }, columns: right - left + 1, rows: bottom - top + 1 },
    ground,
    marks: [],
    lines: lines.map(({ hexes: numbers, before, beyond, ...line }) => {
      const places = numbers.map((number) => ({ column: hexes[number]!.column, row: hexes[number]!.row }));
      return { ...line, waypoints: [...past(places[0]!, before), ...places, ...past(places.at(-1)!, beyond)] };
    }),
  };
}

/** A campaign's land and rivers, without anything that was rolled on them. */
export function landOf(lookup: Lookup): Omit<TerrainMap, 'sites'> {
  const lines = lookup.all('river').map(({ canyon, name, hexes, before, beyond }): MapLine => ({
    kind: canyon ? 'canyon' : 'river',
    name,
    hexes,
    before,
    beyond,
  }));
  return { grid: lookup.campaign.grid, hexes: lookup.campaign.hexes, lines };
}
