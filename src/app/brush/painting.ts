import { wholeFrom } from '../../campaign/settings.ts';
import type { Grid, Hex, MapLine, MapSite } from '../../hex/model.ts';
import type { Place } from '../../hex/numbering.ts';
import { placeKey } from '../../hex/read/draft.ts';
import { around, centreOf, traceAll } from '../../hex/read/lattice.ts';
import { refuseOver } from '../../input/limits.ts';
import { landscapeOf } from '../../maps/hex/landscapes.ts';

export type Ground = Omit<Hex, 'column' | 'row'>;

/** A river or road. Its waypoints may lie off the map, and need not touch, so that it outlasts a change of grid. */
export interface Line extends Pick<MapLine, 'kind' | 'name'> {
  readonly waypoints: readonly Place[];
}

export interface Mark extends Place, Pick<MapSite, 'kind'> {
  readonly name: string;
}

/** The part of a painting that shows. What lies outside it is kept, and comes back when it grows. */
export interface Frame {
  readonly grid: Grid;
  /** The top left hex. */
  readonly first: Place;
  readonly columns: number;
  readonly rows: number;
}

/** A map that is being painted. Each change gives a new one, and shares the columns that it left alone. */
export interface Painting {
  readonly frame: Frame;
  /** By column, then by row. A blank hex has none. */
  readonly ground: ReadonlyMap<number, ReadonlyMap<number, Ground>>;
  readonly lines: readonly Line[];
  readonly marks: readonly Mark[];
}

export const USUAL_FRAME: Frame = {
  grid: { top: 'flat', shifted: 'even' },
  first: { column: 1, row: 1 },
  columns: 24,
  rows: 16,
};

export const blankPainting = (frame: Frame): Painting => ({ frame, ground: new Map(), lines: [], marks: [] });

export const samePlace = (a: Place, b: Place): boolean => a.column === b.column && a.row === b.row;

export const lastOf = ({ first, columns, rows }: Frame): Place => ({
  column: first.column + columns - 1,
  row: first.row + rows - 1,
});

export function within({ first, columns, rows }: Frame, { column, row }: Place): boolean {
  return column >= first.column && column < first.column + columns && row >= first.row && row < first.row + rows;
}

/** The place itself, or else the nearest in the frame. */
export function keptWithin(frame: Frame, { column, row }: Place): Place {
  const [first, last] = [frame.first, lastOf(frame)];
  return {
    column: Math.max(first.column, Math.min(column, last.column)),
    row: Math.max(first.row, Math.min(row, last.row)),
  };
}

export const groundAt = ({ ground }: Painting, { column, row }: Place): Ground | undefined =>
  ground.get(column)?.get(row);

/** What a hex is called in the legend, or "blank". */
export function lookOf(painting: Painting, place: Place): string {
  const ground = groundAt(painting, place);
  return ground ? landscapeOf(ground).name.toLowerCase() : 'blank';
}

const alike = (a: Ground | undefined, b: Ground | undefined): boolean =>
  a?.terrain === b?.terrain && a?.cover === b?.cover;

export function reframed(painting: Painting, change: Partial<Frame>): Painting {
  const frame = { ...painting.frame, ...change };
  refuseOver('hexes', wholeFrom('The columns', frame.columns, 1) * wholeFrom('The rows', frame.rows, 1));
  return { ...painting, frame };
}

/** Paints places, or with no `paint` makes them blank. If that changes nothing, it gives the same painting. */
export function painted(painting: Painting, places: Iterable<Place>, paint: Ground | undefined): Painting {
  const changed = new Map<number, Map<number, Ground>>();
  for (const place of places) {
    const old = groundAt(painting, place);
    if (!within(painting.frame, place) || alike(old, paint)) continue;
    const column = changed.getOrInsertComputed(place.column, () => new Map(painting.ground.get(place.column)));
    // The referee's label and notes stay, but a file's words for the old terrain would now be wrong.
    const { words: _words, cover: _cover, ...kept } = old ?? {};
    if (paint) column.set(place.row, { ...kept, ...paint });
    else column.delete(place.row);
  }
  return changed.size === 0 ? painting : { ...painting, ground: new Map([...painting.ground, ...changed]) };
}

/** The places that can be reached from `starts` in at most `steps`, by way of places that pass. */
function spread(
  grid: Grid,
  starts: readonly Place[],
  steps: number,
  passes: (place: Place) => boolean = () => true,
): Place[] {
  const reached = new Map(starts.map((place) => [placeKey(place), { place, away: 0 }]));
  for (const { place, away } of reached.values()) {
    if (away >= steps) break;
    for (const next of around(grid, place)) {
      if (!reached.has(placeKey(next)) && passes(next)) reached.set(placeKey(next), { place: next, away: away + 1 });
    }
  }
  return Array.from(reached.values(), ({ place }) => place);
}

/** What a brush covers as it passes over places. A `reach` of 0 covers those places alone. */
export const swept = (grid: Grid, places: readonly Place[], reach: number): Place[] => spread(grid, places, reach);

/** Paints the whole patch of like hexes, or of blank ones, that a place is in. */
export function filled(painting: Painting, start: Place, paint: Ground | undefined): Painting {
  const { frame } = painting;
  if (!within(frame, start)) return painting;
  const old = lookOf(painting, start);
  const inPatch = (place: Place): boolean => within(frame, place) && lookOf(painting, place) === old;
  return painted(painting, spread(frame.grid, [start], Infinity, inPatch), paint);
}

/** Every hex on the way through some waypoints, each touching the next. */
export function courseOf(grid: Grid, waypoints: readonly Place[]): Place[] {
  const legs = waypoints.slice(1).map((to, i) => [centreOf(grid, waypoints[i]!), centreOf(grid, to)]);
  return [...waypoints.slice(0, 1), ...traceAll(grid, legs).flatMap((leg) => leg.slice(1))];
}

/** Adds a line. One that starts where a line of its kind stops carries that on, so a river drawn in parts is one river. */
export function withLine(painting: Painting, kind: Line['kind'], waypoints: readonly Place[]): Painting {
  if (waypoints.length < 2 || !waypoints.some((place) => within(painting.frame, place))) return painting;
  const { lines } = painting;
  const carried = lines.findLast((line) => line.kind === kind && samePlace(line.waypoints.at(-1)!, waypoints[0]!));
  const line = { ...carried, kind, waypoints: [...(carried?.waypoints.slice(0, -1) ?? []), ...waypoints] };
  return { ...painting, lines: [...lines.filter((other) => other !== carried), line] };
}

/** Takes rivers, roads and marks out of places, and leaves the terrain. */
export function rubbedOut(painting: Painting, places: readonly Place[]): Painting {
  const keys = new Set(places.map(placeKey));
  const rubbed = (place: Place): boolean => keys.has(placeKey(place));
  const marks = painting.marks.filter((mark) => !rubbed(mark));
  const cut = new Set(painting.lines.filter(({ waypoints }) => waypoints.some(rubbed)));
  if (cut.size === 0 && marks.length === painting.marks.length) return painting;
  const lines = painting.lines.flatMap((line) => {
    if (!cut.has(line)) return [line];
    const parts: Place[][] = [[]];
    for (const place of line.waypoints) {
      if (rubbed(place)) parts.push([]);
      else parts.at(-1)!.push(place);
    }
    return parts.filter((part) => part.length > 1).map((waypoints) => ({ ...line, waypoints }));
  });
  return { ...painting, lines, marks };
}

export const markAt = ({ marks }: Painting, place: Place): Mark | undefined =>
  marks.find((mark) => samePlace(mark, place));

/** Puts a mark in its hex, in place of any that is there. */
export function withMark(painting: Painting, mark: Mark): Painting {
  if (!within(painting.frame, mark)) return painting;
  const at = painting.marks.findIndex((other) => samePlace(other, mark));
  return { ...painting, marks: at < 0 ? [...painting.marks, mark] : painting.marks.with(at, mark) };
}

export function withoutMark(painting: Painting, place: Place): Painting {
  return { ...painting, marks: painting.marks.filter((mark) => !samePlace(mark, place)) };
}
