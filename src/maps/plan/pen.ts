import { Stream } from '../../dice/stream.ts';
import type { Point } from '../../plan/point.ts';

/** A plan is drawn in hundredths of a square, so that every coordinate is a short whole number. */
export const SQUARE = 100;
export const WALL_WIDTH = 13;

export const drawn = ([x, y]: Point): Point => [Math.round(x * SQUARE), Math.round(y * SQUARE)];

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
  let [x, y] = points[0]!;
  let data = `M${x} ${y}l`;
  for (let i = 1; i < points.length; i++) {
    const point = points[i]!;
    data += step(point[0] - x, point[1] - y);
    x = point[0];
    y = point[1];
  }
  return data;
}

/** One relative step of path data. A minus sign needs no space before it. */
export const step = (x: number, y: number): string => `${x < 0 ? '' : ' '}${x}${y < 0 ? '' : ' '}${y}`;

export const path = (data: string, attributes: string): string => (data ? `<path d="${data}" ${attributes}/>` : '');

const stream = new Stream('grain');
const GRAIN = Float32Array.from({ length: 4096 }, () => stream.fraction());

/** From 0 up to 1, fixed by the place alone, so that decoration stays put as a map grows and tells nothing of a seed. */
export function grainAt(x: number, y: number, draw = 0): number {
  const mixed = Math.imul(x, 0x2c1b3c6d) ^ Math.imul(y, 0x297a2d39) ^ Math.imul(draw, 0x51ed270b);
  return GRAIN[Math.imul(mixed ^ (mixed >>> 15), 0x45d9f3b) >>> 20]!;
}
