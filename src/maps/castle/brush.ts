import type { Outline, Point } from '../../plan/point.ts';
import type { Work } from '../../plan/works.ts';
import { distance, heading } from '../curves.ts';
import { drawn, PALETTES, path, through } from '../plan/pen.ts';
import type { Sheet } from '../plan/sheet.ts';

/** Thin washes that tell land from water and timber from stone. Each has its own tone, so a photocopy still reads. */
export const WASHES = {
  hatched: {
    land: '#e9e9d3',
    yard: '#f3eddc',
    leaves: '#cdd5b0',
    needles: '#a9bd96',
    rock: '#d9d5ca',
    water: '#b9cfd3',
    sand: '#f2e6c2',
    wood: '#d3b88e',
    planks: '#f0ddb8',
    masonry: '#3d3934',
  },
  blue: {
    land: '#eef5fb',
    yard: '#fff',
    leaves: '#d5e7f5',
    needles: '#b9d7ee',
    rock: '#e3eef8',
    water: '#a4cae8',
    sand: '#fff',
    wood: '#d5e7f5',
    planks: '#fff',
    masonry: PALETTES.blue.ink,
  },
} as const;
export type Washes = Record<keyof typeof WASHES.hatched, string>;

/** A floor's works in drawing units, and what to draw them with. */
export interface Canvas {
  readonly sheet: Sheet;
  readonly washes: Washes;
  readonly works: (...kinds: Work['kind'][]) => Work[];
}

export function canvasOf(works: readonly Work[], sheet: Sheet, washes: Washes): Canvas {
  const scaled = works.map((work) => ({ ...work, outline: work.outline.map(drawn), hole: work.hole?.map(drawn) }));
  return { sheet, washes, works: (...kinds) => scaled.filter(({ kind }) => kinds.includes(kind)) };
}

/** The nearest whole point so far `ahead` along a unit step, and so far `aside`, clockwise from it. */
export const stepped = (from: Point, way: Point, ahead: number, aside = 0): Point => [
  Math.round(from[0] + way[0] * ahead - way[1] * aside),
  Math.round(from[1] + way[1] * ahead + way[0] * aside),
];

export const closed = (ring: readonly Point[]): string => `${through(ring)}z`;

export const bandData = ({ outline, hole }: Work): string => closed(outline) + (hole ? closed(hole) : '');

export const pen = (colour: string, width: number, more = ''): string =>
  `fill="none" stroke="${colour}" stroke-width="${width}"${more && ` ${more}`}`;

/** An attribute that clips to an element, which is defined once under `name`. */
export function clipTo({ sheet }: Canvas, name: string, element: string): string {
  return `clip-path="url(#${sheet.define(name, (id) => `<clipPath id="${id}">${element}</clipPath>`)})"`;
}

/** Sets down a symbol that was drawn with a radius of 100. */
export const sized = (symbol: string, at: Point, radius: number): string =>
  `<use href="#${symbol}" transform="translate(${at.join(' ')}) scale(${Math.round(radius) / 100})"/>`;

export const evenOdd = (data: string): string => path(data || 'M0 0', 'clip-rule="evenodd"');

/** A clockwise ring with every edge moved `depth` inwards. */
export function inset(ring: Outline, depth: number): Outline {
  return ring.map((corner, i) => {
    const [a, b] = [heading(ring.at(i - 1)!, corner), heading(corner, ring[(i + 1) % ring.length]!)];
    const mitre = depth / (1 + a[0] * b[0] + a[1] * b[1]);
    return stepped(corner, [a[0] + b[0], a[1] + b[1]], 0, mitre);
  });
}

/** The corners of a rectangle, starting along one of its long sides. */
export function longSideFirst([a, b, c, d]: Outline): [Point, Point, Point, Point] {
  return distance(a!, b!) > distance(b!, c!) ? [a!, b!, c!, d!] : [b!, c!, d!, a!];
}

/** A place on a ring. The inside of a clockwise ring lies clockwise from `along`. */
export interface Station {
  readonly at: Point;
  readonly along: Point;
}

/** Places round a ring, about `gap` apart. */
export function stations(ring: Outline, gap: number): Station[] {
  const found: Station[] = [];
  let ahead = gap / 2;
  ring.forEach((from, corner) => {
    const to = ring[(corner + 1) % ring.length]!;
    const [length, along] = [distance(from, to), heading(from, to)];
    for (; ahead < length; ahead += gap) found.push({ at: stepped(from, along, ahead), along });
    ahead -= length;
  });
  return found;
}

/** Path data for a rounded ring that passes through the middle of each edge. */
export function smoothed(ring: Outline): string {
  const middle = (i: number): string => {
    const [a, b] = [ring.at(i)!, ring[(i + 1) % ring.length]!];
    return `${(a[0] + b[0]) >> 1} ${(a[1] + b[1]) >> 1}`;
  };
  return `M${middle(-1)}Q${ring.map(([x, y], i) => `${x} ${y} ${middle(i)}`).join(' ')}z`;
}
