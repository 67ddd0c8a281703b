import { type Atlas, type Cell, DIRECTIONS, directionVector, turned } from '../../hex/atlas.ts';
import type { Direction } from '../../hex/model.ts';
import { type Box, boxAround } from '../../plan/geometry.ts';
import type { Point } from '../../plan/point.ts';
import { moved } from '../curves.ts';
import { Clearance } from './clearance.ts';
import type { Style } from './palette.ts';
import { Stamps } from './symbols/stamps.ts';

/** Pixels from the centre of one hex to the next. */
export const HEX = 60;

/** A map that is longer than this, in pixels, is shown smaller when all of it is in view. */
const SCREENFUL = 1500;

/** What every stage of the drawing shares. */
export interface Sheet {
  readonly atlas: Atlas;
  readonly style: Style;
  readonly prefix: string;
  /** The smallest box that holds every hex. */
  readonly bounds: Box;
  /** How many times larger a name must be, to be read when the whole map is in view. It is at least 1. */
  readonly zoom: number;
  /** A step of length 1 in each direction. */
  readonly sides: readonly Point[];
  /** From a hex's centre to its corners. Each side runs clockwise from the corner with its own number. */
  readonly corners: readonly Point[];
  readonly stamps: Stamps;
  /** Roads, rivers and shores, which lettering would rather not cover. */
  readonly lines: Clearance;
  /** The usual places of hex numbers, which give way to a name that needs the room. */
  readonly numbers: Clearance;
  /** Lettering alone. */
  readonly names: Clearance;
  /** Marks and lettering, which nothing may cover. */
  readonly print: Clearance;
  /** Lines, print and the edge of the map: everything that scenery keeps clear of. */
  readonly busy: Clearance;
}

export function newSheet(atlas: Atlas, style: Style, prefix: string): Sheet {
  const sides = DIRECTIONS.map((direction) => directionVector(atlas.grid, direction));
  const corners = sides.map((side, i) => moved([0, 0], moved(side, sides.at(i - 1)!), HEX / 3));
  const centres = boxAround(atlas.cells.length > 0 ? atlas.cells.map(middleOf) : [[0, 0]]);
  const { right, bottom } = boxAround(corners);
  const bounds = {
    left: centres.left - right,
    top: centres.top - bottom,
    right: centres.right + right,
    bottom: centres.bottom + bottom,
  };
  const taken = {
    lines: new Clearance(),
    numbers: new Clearance(),
    names: new Clearance(),
    print: new Clearance(),
    busy: new Clearance(),
  };
  const zoom = Math.max(1, Math.max(bounds.right - bounds.left, bounds.bottom - bounds.top) / SCREENFUL);
  return { atlas, style, prefix, bounds, zoom, sides, corners, stamps: new Stamps(style, prefix), ...taken };
}

export const middleOf = (cell: Cell): Point => [cell.x * HEX, cell.y * HEX];

export const sideMiddle = (sheet: Sheet, cell: Cell, side: Direction): Point =>
  moved(middleOf(cell), sheet.sides[side]!, HEX / 2);

export const cornerOf = (sheet: Sheet, cell: Cell, corner: number): Point =>
  moved(middleOf(cell), sheet.corners[turned(corner, 0)]!);

/** A number that no other side of any hex has. */
export const sideKey = (cell: Cell, side: Direction): number => cell.index * 6 + side;

/** How far a point lies from a hex's centre, towards one of its sides. */
const reachTowards = (side: Point, cell: Cell, point: Point): number =>
  side[0] * (point[0] - cell.x * HEX) + side[1] * (point[1] - cell.y * HEX);

/** The side of a hex that best faces a point. */
export function sideTowards({ sides }: Sheet, cell: Cell, point: Point): Direction {
  let best = 0;
  for (let side = 1; side < sides.length; side++)
    if (reachTowards(sides[side]!, cell, point) > reachTowards(sides[best]!, cell, point)) best = side;
  return best;
}

/** How far a point lies outside a hex, which is negative within it. */
export const outsideBy = (sheet: Sheet, cell: Cell, point: Point): number =>
  reachTowards(sheet.sides[sideTowards(sheet, cell, point)]!, cell, point) - HEX / 2;

export function reserveLine(sheet: Sheet, points: readonly Point[], width: number): void {
  sheet.lines.takeLine(points, width);
  sheet.busy.takeLine(points, width + 1);
}

export function reservePrint(sheet: Sheet, box: Box): void {
  sheet.print.take(box);
  sheet.busy.take(box);
}

export function reserveName(sheet: Sheet, box: Box): void {
  sheet.names.take(box);
  reservePrint(sheet, box);
}
