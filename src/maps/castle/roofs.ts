import type { Outline, Point } from '../../plan/point.ts';
import { distance, heading } from '../hex/curves.ts';
import { path, through } from '../plan/pen.ts';
import { type Canvas, closed, inset, pen, stepped } from './brush.ts';

const COURSE = 24;

/** Buildings with nothing to key, seen from above. In a ruin only their walls are left. */
export function drawRoofs(canvas: Canvas, sheds: boolean): string {
  const { sheet, washes, works } = canvas;
  const { ink, grey } = sheet.palette;
  return works('roof')
    .map(({ outline, fallen, timber }) => {
      const colour = timber || sheds ? washes.wood : grey;
      if (fallen) {
        const broken = (less: number): string =>
          `stroke-dasharray="${190 - less} ${50 + less} ${70 - less} ${35 + less} ${260 - less} ${80 + less}" stroke-dashoffset="${-less / 2}"`;
        const line = closed(inset(outline, 10));
        return path(line, pen(ink, 24, broken(0))) + path(line, pen(timber ? washes.wood : grey, 15, broken(9)));
      }
      if (!sheds)
        return (
          path(closed(outline), `fill="${colour}" stroke="${ink}" stroke-width="6"`) +
          path(courses(outline), pen(ink, 2.5, 'stroke-opacity=".4"'))
        );
      sheet.explain('outbuilding', () =>
        hipped(canvas, [
          [-52, -34],
          [52, -34],
          [52, 34],
          [-52, 34],
        ]),
      );
      return hipped(canvas, outline);
    })
    .join('');
}

/** A rectangle's hipped roof, dark on the slopes that face away from the north-west. */
function hipped({ sheet, washes }: Canvas, corners: Outline): string {
  const { ink } = sheet.palette;
  const longFirst = distance(corners[0]!, corners[1]!) > distance(corners[1]!, corners[2]!);
  const [a, b, c, d] = (longFirst ? corners : [...corners.slice(1), corners[0]!]) as [Point, Point, Point, Point];
  const [along, half] = [heading(a, b), distance(b, c) / 2];
  const [start, end] = [stepped(a, along, half * 0.8, half), stepped(b, along, -half * 0.8, half)];
  const slopes = [
    [a, b, end, start],
    [b, c, end],
    [c, d, start, end],
    [d, a, start],
  ];
  const shaded = slopes.filter(([from, to]) => to![1] - from![1] + from![0] - to![0] > 0);
  let lines = '';
  for (let depth = COURSE; depth < half - 8; depth += COURSE) {
    const hip = depth * 0.8;
    lines += closed([
      stepped(a, along, hip, depth),
      stepped(b, along, -hip, depth),
      stepped(c, along, -hip, -depth),
      stepped(d, along, hip, -depth),
    ]);
  }
  return (
    path(closed(corners), `fill="${washes.wood}" stroke="${ink}" stroke-width="7" stroke-linejoin="round"`) +
    path(shaded.map(closed).join(''), `fill="${ink}" fill-opacity=".22"`) +
    path(lines, pen(ink, 2.5, 'stroke-opacity=".4"')) +
    path(through([a, start, end, b]) + through([d, start]) + through([c, end]), pen(ink, 4.5))
  );
}

/** Rows of slates across a convex outline, parallel to its longest edge. */
function courses(outline: Outline): string {
  const edges = outline.map((from, i): [Point, Point] => [from, outline[(i + 1) % outline.length]!]);
  const [origin, end] = edges.reduce((best, edge) => (distance(...edge) > distance(...best) ? edge : best));
  const along = heading(origin, end);
  const depthOf = ([x, y]: Point): number => (y - origin[1]) * along[0] - (x - origin[0]) * along[1];
  let data = '';
  for (let depth = COURSE; ; depth += COURSE) {
    const ends = edges
      .filter(([from, to]) => depthOf(from) < depth !== depthOf(to) < depth)
      .map(([from, to]) =>
        stepped(from, [to[0] - from[0], to[1] - from[1]], (depth - depthOf(from)) / (depthOf(to) - depthOf(from))),
      );
    if (ends.length < 2) return data;
    data += through(ends.slice(0, 2));
  }
}
