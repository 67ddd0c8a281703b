import type { Outline, Point } from '../../plan/point.ts';
import { distance, heading } from '../curves.ts';
import { path, through } from '../plan/pen.ts';
import { type Canvas, closed, inset, longSideFirst, pen, stepped } from './brush.ts';

const COURSE = 26;
const HIP = 0.8;
const SAMPLE: Outline = [
  [-52, -34],
  [52, -34],
  [52, 34],
  [-52, 34],
];

/** Buildings with nothing to key, seen from above: sheds on the ground, or the lower ranges from an upper floor. */
export function drawRoofs(canvas: Canvas, onLand: boolean): string {
  const { sheet, washes, works } = canvas;
  const { ink, grey } = sheet.palette;
  const roofs = works('roof');
  const outlines = roofs.map(({ outline }) => outline);
  if (roofs.length === 0) return '';
  const colour = roofs[0]!.timber ? washes.wood : grey;
  if (roofs[0]!.fallen) {
    const footings = outlines.map((outline) => closed(inset(outline, 10))).join('');
    const broken = (less: number): string =>
      `stroke-dasharray="${[190, 50, 70, 35, 260, 80].map((run, i) => (i % 2 ? run + less : run - less)).join(' ')}" stroke-dashoffset="${-less / 2}"`;
    return path(footings, pen(ink, 24, broken(0))) + path(footings, pen(colour, 15, broken(9)));
  }
  if (!onLand) {
    return (
      path(outlines.map(closed).join(''), `fill="${colour}" stroke="${ink}" stroke-width="6"`) +
      path(outlines.map(courses).join(''), pen(ink, 2.5, 'stroke-opacity=".4"'))
    );
  }
  sheet.explain('outbuilding', () => hipped(canvas, [SAMPLE]));
  return hipped(canvas, outlines);
}

/** The hipped roofs of rectangles, dark on the slopes that face away from the north-west. */
function hipped({ sheet, washes }: Canvas, outlines: readonly Outline[]): string {
  const { ink } = sheet.palette;
  let [shade, shingles, ridges] = ['', '', ''];
  for (const corners of outlines) {
    const [a, b, c, d] = longSideFirst(corners);
    const [along, half] = [heading(a, b), distance(b, c) / 2];
    const [start, end] = [stepped(a, along, half * HIP, half), stepped(b, along, -half * HIP, half)];
    const slopes = [
      [a, b, end, start],
      [b, c, end],
      [c, d, start, end],
      [d, a, start],
    ];
    shade += slopes
      .filter(([from, to]) => to![1] - from![1] + from![0] - to![0] > 0)
      .map(closed)
      .join('');
    for (let depth = COURSE; depth < half - 8; depth += COURSE) {
      const hip = depth * HIP;
      shingles += closed([
        stepped(a, along, hip, depth),
        stepped(b, along, -hip, depth),
        stepped(c, along, -hip, -depth),
        stepped(d, along, hip, -depth),
      ]);
    }
    ridges += through([a, start, end, b]) + through([d, start]) + through([c, end]);
  }
  return (
    path(
      outlines.map(closed).join(''),
      `fill="${washes.wood}" stroke="${ink}" stroke-width="7" stroke-linejoin="round"`,
    ) +
    path(shade, `fill="${ink}" fill-opacity=".22"`) +
    path(shingles, pen(ink, 2.5, 'stroke-opacity=".4"')) +
    path(ridges, pen(ink, 4.5))
  );
}

/** Rows of slates across an outline, parallel to its longest edge. */
function courses(outline: Outline): string {
  const edges = outline.map((from, i): [Point, Point] => [from, outline[(i + 1) % outline.length]!]);
  const [origin, end] = edges.reduce((best, edge) => (distance(...edge) > distance(...best) ? edge : best));
  const along = heading(origin, end);
  const depthOf = ([x, y]: Point): number => (y - origin[1]) * along[0] - (x - origin[0]) * along[1];
  let data = '';
  for (let depth = Math.min(...outline.map(depthOf)) + COURSE; ; depth += COURSE) {
    const ends = edges
      .filter(([from, to]) => depthOf(from) < depth !== depthOf(to) < depth)
      .map(([from, to]) =>
        stepped(from, [to[0] - from[0], to[1] - from[1]], (depth - depthOf(from)) / (depthOf(to) - depthOf(from))),
      );
    if (ends.length < 2) return data;
    ends.sort((a, b) => (a[0] - b[0]) * along[0] + (a[1] - b[1]) * along[1]);
    for (let i = 1; i < ends.length; i += 2) data += through(ends.slice(i - 1, i + 1));
  }
}
