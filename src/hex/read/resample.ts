import { InputError } from '../../input/error.ts';
import { LIMITS } from '../../input/limits.ts';
import type { Grid } from '../model.ts';
import { hexNumber, type Place } from '../numbering.ts';
import { placeKey, type Draft, type DraftHex, type DraftLine, type DraftMark } from './draft.ts';
import { boundsOf, frameOf, type Frame, type Scale } from './frame.ts';
import { around, centreOf, placeAt, RISE, traceAll, type Spot } from './lattice.ts';
import type { World } from './world.ts';

const GRID: Grid = { top: 'flat', shifted: 'even' };

type Sampled = DraftHex & { isWater: boolean };
type Samples = Map<number, Sampled>;

/** Cuts a map of polygons into hexes. */
export function resample(world: World, scale: Scale): Draft {
  const frame = frameOf(world, scale);
  const hexes = sampleCells(world, frame);
  const marks = settlePlaces(world, frame, hexes);
  const lines = layLines(world, frame, hexes);
  const lost =
    world.places.filter(({ population }) => population).length - marks.filter(({ population }) => population).length;
  const message = `Where settlements share a hex the largest is kept, which leaves out ${lost}. Smaller hexes keep more.`;
  const warnings = [...world.warnings, ...frame.warnings, ...(lost > 0 ? [{ message }] : [])];
  return { name: world.name, grid: GRID, hexes: [...hexes.values()], marks, lines, resampled: true, warnings };
}

/** By the even-odd rule. */
function encloses(outline: readonly Spot[], [x, y]: Spot): boolean {
  let inside = false;
  let [lastX, lastY] = outline.at(-1)!;
  for (const [nextX, nextY] of outline) {
    if (nextY > y !== lastY > y && x < lastX + ((y - lastY) * (nextX - lastX)) / (nextY - lastY)) inside = !inside;
    [lastX, lastY] = [nextX, nextY];
  }
  return inside;
}

/** Gives each hex the cell that holds its centre. What no cell covers is open sea, if the world has a sea. */
function sampleCells({ cells }: World, { columns, rows, spotOf }: Frame): Samples {
  const hexes: Samples = new Map();
  const put = (place: Place, words: string, isWater: boolean): void => {
    hexes.set(placeKey(place), { ...place, number: hexNumber(place), words, isWater, labels: [] });
  };
  if (cells.some(({ words }) => words === 'ocean')) {
    for (let column = 1; column <= columns; column++)
      for (let row = 1; row <= rows; row++) put({ column, row }, 'ocean', true);
  }
  let work = 0;
  for (const { outline, words, isWater } of cells) {
    const spots = outline.map(spotOf);
    const { left, top, width, height } = boundsOf(spots);
    const [lastColumn, lastRow] = [Math.min(columns, (left + width) / RISE), Math.min(rows, top + height)];
    for (let column = Math.max(1, Math.ceil(left / RISE)); column <= lastColumn; column++) {
      for (let row = Math.max(1, Math.floor(top)); row <= lastRow; row++) {
        if (encloses(spots, centreOf(GRID, { column, row }))) put({ column, row }, words, isWater);
        work += spots.length;
      }
    }
    if (work > 20 * LIMITS.steps.most)
      throw new InputError("The map's cells lie on top of each other. Export it again.");
  }
  return hexes;
}

/** A port whose hex came out as sea moves to the nearest hex of the shore, or else makes its own an island. */
function hexAshore(spot: Spot, hexes: Samples): Sampled | undefined {
  const place = placeAt(GRID, spot);
  const own = hexes.get(placeKey(place));
  const away = (hex: Place): number => Math.hypot(...centreOf(GRID, hex).map((part, i) => part - spot[i]!));
  const ashore = [place, ...around(GRID, place)]
    .flatMap((each) => hexes.get(placeKey(each)) ?? [])
    .filter((hex) => !hex.isWater);
  return ashore.sort((a, b) => away(a) - away(b))[0] ?? own;
}

function settlePlaces({ places }: World, { spotOf }: Frame, hexes: Samples): DraftMark[] {
  const marks = new Map<string, DraftMark>();
  for (const { at, ground, ...place } of places.toSorted((a, b) => (b.population ?? 0) - (a.population ?? 0))) {
    const hex = hexAshore(spotOf(at), hexes);
    if (!hex) continue;
    if (hex.isWater) Object.assign(hex, { words: ground, isWater: false });
    marks.getOrInsert(`${hex.number} ${place.population ? 'settlement' : place.words}`, { hex: hex.number, ...place });
  }
  return [...marks.values()];
}

function layLines({ lines }: World, { spotOf }: Frame, hexes: Samples): DraftLine[] {
  const isWater = (place: Place): boolean => hexes.get(placeKey(place))?.isWater ?? false;
  // Roads follow their towns ashore.
  const ashore = (spot: Spot): Spot => {
    const hex = isWater(placeAt(GRID, spot)) && hexAshore(spot, hexes);
    return hex ? centreOf(GRID, hex) : spot;
  };
  const traced = traceAll(
    GRID,
    lines.map(({ word, points }) => (word === 'river' ? points.map(spotOf) : points.map(spotOf).map(ashore))),
  );
  return lines.flatMap(({ word, name }, i) => {
    const runs: Place[][] = [[]];
    for (const place of traced[i]!) {
      if (!isWater(place) || (word === 'river' && runs.at(-1)!.length > 0)) runs.at(-1)!.push(place);
      if (isWater(place)) runs.push([]);
    }
    // A river that stops a hex short of the water, because the coast has moved, runs on into it.
    const end = word === 'river' ? runs.at(-1)!.at(-1) : undefined;
    const mouth = end && around(GRID, end).find(isWater);
    if (mouth) runs.at(-1)!.push(mouth);
    return runs.filter((run) => run.length > 1).map((waypoints) => ({ word, name, waypoints, runsDownstream: true }));
  });
}
