import { unitCircle } from '../../plan/geometry.ts';
import type { Point } from '../../plan/point.ts';
import { grainAt, type Palette, through, WALL_WIDTH } from './pen.ts';

const TONES = {
  plain: () => '',
  grey: ({ grey }) => `fill="${grey}"`,
  ink: ({ ink }) => `fill="${ink}" stroke="none"`,
  shade: ({ grey }) => `fill="${grey}" stroke="none"`,
  blank: () => 'stroke="none"',
  line: () => 'fill="none"',
  fine: () => 'fill="none" stroke-width="3"',
  bold: () => 'fill="none" stroke-width="8"',
  dashed: () => 'fill="none" stroke-width="3.5" stroke-dasharray="6 8"',
  wall: () => `fill="none" stroke-width="${WALL_WIDTH}" stroke-linecap="butt"`,
} satisfies Record<string, (palette: Palette) => string>;

/** Layers of path data, lowest first, about the origin. A thing's front is toward the foot of the page. */
export type Art = readonly (readonly [tone: keyof typeof TONES, data: string])[];

export function inked(art: Art, palette: Palette): string {
  const layers = art.map(([tone, data]) => `<path d="${data}" ${TONES[tone](palette)}/>`).join('');
  return `<g fill="${palette.floor}" stroke="${palette.ink}" stroke-width="5" stroke-linecap="round" stroke-linejoin="round">${layers}</g>`;
}

export const box = (width: number, depth: number, x = 0, y = 0): string =>
  `M${x - width / 2} ${y - depth / 2}h${width}v${depth}h${-width}z`;

export const disc = (radius: number, x = 0, y = 0): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;

export function polar(radius: number, turns: number, x = 0, y = 0): Point {
  const [east, south] = unitCircle(turns);
  return [Math.round(x + east * radius), Math.round(y + south * radius)];
}

/** Joins what `draw` makes at each of `count` even fractions of a turn. */
export const around = (count: number, draw: (turns: number) => string): string =>
  Array.from({ length: count }, (_, i) => draw(i / count)).join('');

export const spokes = (count: number, inner: number, outer: number, offset = 0): string =>
  around(count, (turns) => through([polar(inner, turns + offset), polar(outer, turns + offset)]));

export const star = (points: number, inner: number, outer: number, x = 0, y = 0): string =>
  `${through(Array.from({ length: points * 2 }, (_, i) => polar(i % 2 ? inner : outer, i / points / 2 - 0.25, x, y)))}z`;

const STONES = Array.from({ length: 16 }, (_, stone) => {
  const corners = 5 + (stone % 3);
  return Array.from({ length: corners }, (_, i) =>
    polar(70 + 45 * grainAt(stone, i), (i + 0.6 * grainAt(stone, i, 1)) / corners + stone / 16),
  );
});

/** An uneven stone, whose shape depends on where it lies. */
export function stone(radius: number, x: number, y: number): string {
  const shape = STONES[Math.floor(grainAt(x, y, radius) * STONES.length)]!;
  const scale = radius / 100;
  return `${through(shape.map((corner) => [x + Math.round(corner[0] * scale), y + Math.round(corner[1] * scale)]))}z`;
}
