import { Stream } from '../../dice/stream.ts';
import type { Point } from '../../plan/point.ts';

/** A plan is drawn in hundredths of a square, so that every coordinate is a short whole number. */
export const SQUARE = 100;
export const WALL_WIDTH = 13;

/** `| 0` keeps them as integers, which the engine writes out faster. */
export const drawn = (at: Point): Point => [Math.round(at[0] * SQUARE) | 0, Math.round(at[1] * SQUARE) | 0];

export interface Palette {
  readonly paper: string;
  readonly floor: string;
  readonly ink: string;
  readonly grey: string;
}

export const PALETTES = {
  hatched: { paper: '#f7f4ec', floor: '#fffefa', ink: '#221f1c', grey: '#cdcac2' },
  blue: { paper: '#fff', floor: '#fff', ink: '#2670ad', grey: '#b9d7ee' },
} as const satisfies Record<string, Palette>;

/** Path data through points that are already in drawing units. */
export function through(points: readonly Point[]): string {
  let data = `M${points[0]![0]} ${points[0]![1]}l`;
  for (let i = 1; i < points.length; i++)
    data += step(points[i]![0] - points[i - 1]![0], points[i]![1] - points[i - 1]![1]);
  return data;
}

/** A minus sign needs no space before it. */
const spaced = (value: number): string => (value < 0 ? `${value}` : ` ${value}`);

/** A large book has millions of short steps, so their numbers are written once. */
const SHORT = 200;
const SHORT_NUMBERS = Array.from({ length: 2 * SHORT }, (_, i) => spaced(i - SHORT));
const written = (value: number): string => (Math.abs(value) < SHORT && SHORT_NUMBERS[value + SHORT]) || spaced(value);

/** One relative step of path data. */
export const step = (x: number, y: number): string => written(x) + written(y);

export const path = (data: string, attributes: string): string => (data ? `<path d="${data}" ${attributes}/>` : '');

const stream = new Stream('grain');
const GRAIN = Float32Array.from({ length: 4096 }, () => stream.fraction());

/** From 0 up to 1, fixed by the place alone, so that decoration stays put as a map grows and tells nothing of a seed. */
export function grainAt(x: number, y: number, draw = 0): number {
  const mixed = Math.imul(x, 0x2c1b3c6d) ^ Math.imul(y, 0x297a2d39) ^ Math.imul(draw, 0x51ed270b);
  return GRAIN[Math.imul(mixed ^ (mixed >>> 15), 0x45d9f3b) >>> 20]!;
}
