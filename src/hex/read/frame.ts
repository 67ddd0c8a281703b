import { InputError, type Warning } from '../../input/error.ts';
import { LIMITS, refuseOver } from '../../input/limits.ts';
import { counted, grouped } from '../../text/english.ts';
import { RISE, type Spot } from './lattice.ts';
import type { World, WorldPoint } from './world.ts';

/** How finely to cut a map that has no hexes of its own. `size` wins over `hexMiles`. */
export interface Scale {
  readonly hexMiles?: number | undefined;
  readonly size?: { readonly columns: number; readonly rows: number } | undefined;
}

/** Hexes from column 1, row 1, laid over a world. */
export interface Frame {
  readonly columns: number;
  readonly rows: number;
  readonly spotOf: (point: WorldPoint) => Spot;
  readonly warnings: readonly Warning[];
}

export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

const USUAL_MILES = 6;
/** With no scale asked for, a map is cut into at most this many hexes, whose key still fits on one page. */
const USUAL_HEXES = 1800;
/** A scale that gives fewer hexes than this is one that the map's author never set. */
const FEWEST_HEXES = 24;
/** A rim of hexes around the land, for its coast to show. */
const RIM = 1;

export function boundsOf(points: readonly WorldPoint[]): Bounds {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of points) {
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  }
  return { left, top, width: right - left, height: bottom - top };
}

/** Frames the land, and leaves out the open sea beyond it. */
export function frameOf(world: World, { hexMiles, size }: Scale): Frame {
  const land = world.cells.filter((cell) => !cell.isWater);
  const { left, top, width, height } = boundsOf((land.length > 0 ? land : world.cells).flatMap((cell) => cell.outline));
  if (!(width > 1e-9 && height > 1e-9 && width + height < 1e12)) {
    throw new InputError("The map's cells cover no ground that can be measured. Export it again.");
  }
  const cut = (span: number): { span: number; columns: number; rows: number } => ({
    span,
    columns: Math.ceil(width / span / RISE) + 2 * RIM,
    rows: Math.ceil(height / span) + 2 * RIM,
  });
  const count = (span: number): number => cut(span).columns * cut(span).rows;
  const spanFor = (hexes: number): number => {
    let span = Math.sqrt((width * height) / RISE / hexes);
    while (count(span) > hexes) span *= 1.01;
    return span;
  };

  const { milesPerUnit } = world;
  const trueSpan = milesPerUnit && (hexMiles ?? USUAL_MILES) / milesPerUnit;
  if (size) refuseOver('hexes', size.columns * size.rows);
  else if (hexMiles && trueSpan && !(count(trueSpan) <= LIMITS.hexes.most)) {
    const least = Math.ceil(spanFor(LIMITS.hexes.most) * milesPerUnit);
    throw new InputError(
      `Hexes of ${hexMiles} miles would pass the limit of 40,000 hexes. Use --hex-miles ${least} or more, or --size 60x40.`,
    );
  }
  const isTrue = !size && trueSpan && count(trueSpan) >= FEWEST_HEXES && (hexMiles || count(trueSpan) <= USUAL_HEXES);
  const { span, columns, rows } = size
    ? { ...size, span: Math.max(width / RISE / Math.max(1, size.columns - RIM), height / Math.max(1, size.rows - RIM)) }
    : cut(isTrue ? trueSpan : spanFor(Math.min(USUAL_HEXES, Math.max(4 * FEWEST_HEXES, 2 * world.cells.length))));

  const miles = milesPerUnit && grouped(Number((span * milesPerUnit).toPrecision(2)));
  const used = `Travel and distances take a hex as ${counted(hexMiles ?? USUAL_MILES, 'mile')}`;
  const message = miles
    ? `The map is cut into ${columns}x${rows} hexes, each ${miles} miles across by its own scale. ${used}. ` +
      `To keep the map's scale, give --hex-miles ${miles.replaceAll(',', '')}; --size chooses another cut.`
    : `The map has no scale, and is cut into ${columns}x${rows} hexes. ${used}. Choose with --size and --hex-miles.`;
  const [middleX, middleY] = [((columns + 1) / 2) * RISE, (rows + 1.5) / 2];
  return {
    columns,
    rows,
    spotOf: ([x, y]) => [middleX + (x - left - width / 2) / span, middleY + (y - top - height / 2) / span],
    warnings: isTrue || (size && !miles) ? [] : [{ message }],
  };
}
