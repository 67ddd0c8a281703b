import type { Box } from '../../plan/geometry.ts';
import type { Point } from '../../plan/point.ts';
import { distance, heading } from '../curves.ts';
import { grainAt, path, SQUARE, through } from '../plan/pen.ts';
import { disc, polar } from '../plan/symbol.ts';
import type { Edges } from '../plan/walls.ts';
import { type Canvas, closed, longSideFirst, pen, sized, stations, stepped } from './brush.ts';

const TUFTS = [
  'l-7-17m14 17l2-26m7 26l10-16',
  'l-4-20m12 20l7-15',
  'l-9-13m15 13l-2-23m9 23l5-21m3 21l11-11',
  'h1m20 9h1m9-17h1',
];

/** One point at random in each cell of a grid over a box of squares. */
export function* scattered({ left, top, right, bottom }: Box, cell: number, draw: number): Generator<Point> {
  for (let y = top * SQUARE; y < bottom * SQUARE; y += cell) {
    for (let x = left * SQUARE; x < right * SQUARE; x += cell) {
      yield [Math.round(x + cell * grainAt(x, y, draw)), Math.round(y + cell * grainAt(x, y, draw + 1))];
    }
  }
}

/** Goes under everything but the ground. A wide map has no more tufts than a narrow one. */
export function drawGrass({ sheet }: Canvas, box: Box, barren: boolean): string {
  const cell = Math.max(190, Math.round(Math.sqrt((box.right - box.left) * (box.bottom - box.top)) * 4.6));
  let data = '';
  for (const [x, y] of scattered(box, cell, 1)) {
    const tuft = barren ? TUFTS.at(-1) : TUFTS[Math.floor(grainAt(x, y) * (TUFTS.length + 1))];
    if (tuft) data += `M${x} ${y}${tuft}`;
  }
  return path(data, pen(sheet.palette.ink, 3.5, 'stroke-opacity=".5" stroke-linecap="round"'));
}

/** Scallops round part of a circle. */
function scallops(radius: number, count: number, from: number, to: number, variety: number): string {
  const points = Array.from({ length: count + 1 }, (_, i) => {
    const lobe = to - from === 1 ? i % count : i;
    return polar(
      radius * (0.88 + 0.24 * grainAt(variety, lobe)),
      from + ((to - from) * (lobe + 0.4 * grainAt(variety, lobe, 1))) / count,
    );
  });
  const bulge = Math.round((radius * 3.7 * (to - from)) / count);
  return points.map(([x, y], i) => (i === 0 ? `M${x} ${y}` : `A${bulge} ${bulge} 0 0 1 ${x} ${y}`)).join('');
}

/** A tree or bush of the given radius, in one of a few shapes. */
export function tree({ sheet, washes }: Canvas, at: Point, radius: number): string {
  const { ink } = sheet.palette;
  const variety = Math.floor(grainAt(...at, 1) * 4);
  const symbol = sheet.define(`tree ${variety}`, (id) => {
    const crown = scallops(100, 10 + variety, 0, 1, variety);
    const boughs = scallops(66, 4, 0.9, 1.36, variety + 7) + scallops(30, 3, 0.45, 1.05, variety + 13);
    return (
      `<g id="${id}" stroke-linejoin="round" stroke-linecap="round">` +
      path(crown, `fill="${ink}" fill-opacity=".17" transform="translate(20 24)"`) +
      path(crown, `fill="${washes.leaves}" stroke="${ink}" stroke-width="4.5"`) +
      path(boughs, pen(ink, 3, 'stroke-opacity=".6"')) +
      '</g>'
    );
  });
  return sized(symbol, at, radius);
}

/** Scrub takes over the wards of a ruin, starting from the foot of the walls. */
export function drawBushes(canvas: Canvas, yards: readonly Edges[], doors: readonly Point[]): string {
  if (!canvas.works('curtain').some(({ fallen }) => fallen)) return '';
  const ways = [...doors, ...canvas.works('road', 'steps').flatMap(({ outline }) => outline)];
  const rings = yards.flatMap((yard) => yard.rings.map((ring, i) => (i === 0 ? ring : ring.toReversed())));
  const places = rings.flatMap((ring) => stations(ring, 150));
  const odds = Math.min(0.22, 60 / places.length);
  let svg = '';
  for (const { at, along } of places) {
    if (grainAt(...at, 3) > odds || ways.some((way) => distance(way, at) < 170)) continue;
    const radius = 42 + 40 * grainAt(...at);
    svg += tree(canvas, stepped(at, along, radius, radius * 0.7), radius * 0.6);
    svg += tree(canvas, stepped(at, along, 0, radius * 0.9), radius);
  }
  return svg;
}

/** Kitchen gardens in rows, and the lawn of a cloister within its arcade. */
export function drawGardens({ sheet, washes, works }: Canvas): string {
  const { ink } = sheet.palette;
  const lawn = `fill="${washes.leaves}" stroke="${ink}" stroke-width="3.5"`;
  const beds = works('garden').map(({ outline }) => {
    const [a, b, c] = longSideFirst(outline);
    const [along, depth] = [heading(a, b), distance(b, c)];
    const count = Math.round(depth / 48);
    const rows = Array.from({ length: count }, (_, i) => (depth * (i + 0.5)) / count)
      .map((aside) => through([stepped(a, along, 26, aside), stepped(b, along, -20, aside)]))
      .join('');
    return (
      path(closed(outline), `${lawn} stroke-dasharray="40 12"`) +
      path(rows, pen(ink, 17, 'stroke-opacity=".4" stroke-linecap="round" stroke-dasharray="2 30"'))
    );
  });
  const garths = works('garth').map(({ outline }) => {
    const pillars = outline.flatMap((from, i) => {
      const to = outline[(i + 1) % outline.length]!;
      const count = Math.round(distance(from, to) / 110);
      return Array.from({ length: count }, (_, n) =>
        disc(14, ...stepped(from, heading(from, to), (distance(from, to) * n) / count)),
      );
    });
    return path(closed(outline), lawn) + path(pillars.join(''), `fill="${washes.masonry}"`);
  });
  return [...beds, ...garths].join('');
}

/** A ring of points, far and near by turns. */
const star = (count: number, far: number, near: number): string =>
  closed(
    Array.from({ length: 2 * count }, (_, i) =>
      polar(i % 2 ? near : far * (0.85 + 0.2 * grainAt(count, i)), i / (2 * count)),
    ),
  );

/** Fronds that curl from the top of a trunk. */
const fronds = (): string =>
  Array.from({ length: 8 }, (_, i) => {
    const [turn, reach] = [(i + 0.3 * grainAt(i, 1)) / 8, 95 + 25 * grainAt(i, 2)];
    return `M0 0Q${polar(80, turn - 0.085).join(' ')} ${polar(reach, turn + 0.02).join(' ')}Q${polar(62, turn + 0.02).join(' ')} 0 0`;
  }).join('');

const CROWNS = {
  pine: () => [star(13, 100, 66), star(8, 56, 28)],
  palm: () => [fronds(), disc(9)],
};

/** A pine or a palm of the given radius. */
export function evergreen({ sheet, washes }: Canvas, kind: keyof typeof CROWNS, at: Point, radius: number): string {
  const { ink } = sheet.palette;
  const symbol = sheet.define(kind, (id) => {
    const [crown, heart] = CROWNS[kind]() as [string, string];
    return (
      `<g id="${id}" stroke-linejoin="round">` +
      path(crown, `fill="${ink}" fill-opacity=".17" transform="translate(18 22)"`) +
      path(crown, `fill="${washes.needles}" stroke="${ink}" stroke-width="4"`) +
      path(heart, `fill="${washes.leaves}" stroke="${ink}" stroke-width="3"`) +
      '</g>'
    );
  });
  return sized(symbol, at, radius);
}
