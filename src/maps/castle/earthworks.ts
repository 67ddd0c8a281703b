import { signedArea } from '../../plan/geometry.ts';
import type { Outline, Point } from '../../plan/point.ts';
import type { Work } from '../../plan/works.ts';
import { between, distance } from '../curves.ts';
import { grainAt, path, through } from '../plan/pen.ts';
import { box } from '../plan/symbol.ts';
import { bandData, type Canvas, closed, inset, pen, smoothed, stations, stepped } from './brush.ts';

export const wedge = (top: Point, down: Point, length: number, half: number): string =>
  closed([stepped(top, down, 0, -half), stepped(top, down, length), stepped(top, down, 0, half)]);

/** Mottes and banks, as surveyors show them: wedges that are thick at the top of the slope and taper down it. */
export function drawSlopes({ sheet, works }: Canvas): string {
  const { ink } = sheet.palette;
  return works('motte', 'bank')
    .map((slope) => {
      const { outline, hole: brow = outline } = slope;
      const width = distance(outline[0]!, brow[0]!);
      const half = width > 300 ? 8 : 6;
      const hachures = stations(brow, Math.max(30, distance(brow[0]!, brow[brow.length >> 1]!) / 110)).map(
        ({ at, along }, i) => {
          const luck = grainAt(...at);
          const down: Point = [along[1], -along[0]];
          const top = stepped(at, down, 6 + 10 * luck);
          if (i % 2 === 0) return wedge(top, down, width * (0.72 + 0.2 * luck), half);
          const short = wedge(top, down, width * (0.3 + 0.15 * luck), half - 2);
          return width > 300 ? short + wedge(stepped(at, down, width * 0.58), down, width * 0.36, 4) : short;
        },
      );
      sheet.explain('slope', () =>
        path([-36, -12, 12, 36].map((x, i) => wedge([x, -40], [0, 1], i % 2 ? 50 : 85, 7)).join(''), `fill="${ink}"`),
      );
      return (
        path(bandData(slope), `fill="${ink}" fill-opacity=".05" fill-rule="evenodd"`) +
        path(hachures.join(''), `fill="${ink}" fill-opacity=".62"`)
      );
    })
    .join('');
}

/** A dug bank is never quite true. */
const wavering = (ring: Outline): Outline =>
  stations(ring, Math.max(170, distance(ring[0]!, ring[ring.length >> 1]!) / 28)).map(({ at, along }) =>
    stepped(at, along, 0, 26 * (grainAt(...at) - 0.5)),
  );

export const RIPPLE = 'q11-10 22 0t22 0t22 0';

export function drawMoat({ sheet, washes, works }: Canvas): string {
  const { ink, floor } = sheet.palette;
  return works('moat')
    .map(({ outline, hole = outline }) => {
      const width = distance(outline[0]!, hole[0]!);
      const [far, near] = [wavering(outline), wavering(hole)];
      const banks = smoothed(far) + smoothed(near);
      const lines = (depth: number): string => smoothed(inset(far, depth)) + smoothed(inset(near, -depth));
      const ripples = stations(
        inset(outline, width / 2),
        Math.max(70_000 / width, distance(outline[0]!, outline[outline.length >> 1]!) / 50),
      ).map(({ at, along }) => {
        const [x, y] = stepped(at, along, 0, (grainAt(...at) - 0.5) * (width - 170));
        return width < 190 || grainAt(x, y, 1) < 0.35 ? '' : `M${x - 33} ${y}${RIPPLE}`;
      });
      sheet.explain('moat', () => path(box(100, 70), `fill="${washes.water}"`) + path(`M-33 0${RIPPLE}`, pen(ink, 4)));
      return (
        path(banks, `fill="${washes.water}" fill-rule="evenodd"`) +
        path(lines(20), pen(ink, 3, 'stroke-opacity=".5" stroke-dasharray="330 30 120 40 520 60"')) +
        (width < 190
          ? ''
          : path(lines(46), pen(ink, 2.5, 'stroke-opacity=".3" stroke-dasharray="130 90 60 140 240 110"'))) +
        path(ripples.join(''), pen(floor, 5, 'stroke-linecap="round"')) +
        path(banks, pen(ink, 7))
      );
    })
    .join('');
}

/** The two verges of a road, each in the same direction. */
function vergesOf({ outline }: Work): [Point[], Point[]] {
  const half = outline.length >> 1;
  return [outline.slice(0, half), outline.slice(half).toReversed()];
}

export function drawRoads({ sheet, washes, works }: Canvas): string {
  const { ink, floor } = sheet.palette;
  let [metal, verges, ruts] = ['', '', ''];
  for (const road of works('road')) {
    const [left, right] = vergesOf(road);
    metal += closed(road.outline);
    verges += through(left) + through(right);
    for (const share of [0.32, 0.68])
      ruts += through(left.map((at, i) => stepped(between(at, right[i]!, share), at, 0)));
  }
  return (
    path(metal, `fill="${washes.yard}"`) +
    path(metal, `fill="${floor}" fill-opacity=".5"`) +
    path(verges, pen(ink, 4.5, 'stroke-opacity=".75" stroke-linecap="round" stroke-dasharray="110 18 4 18 60 22"')) +
    path(ruts, pen(ink, 3, 'stroke-opacity=".3" stroke-dasharray="70 40 20 50 130 35"'))
  );
}

/** Bridges, and the steps up a motte or a wall. */
export function drawCrossings({ sheet, washes, works }: Canvas): string {
  const { ink, floor } = sheet.palette;
  return works('steps', 'bridge', 'drawbridge')
    .map(({ kind, outline, facing = [0, 1] }) => {
      const middle = between(outline[0]!, outline[2]!, 0.5);
      const length = Math.abs(
        (outline[2]![0] - outline[0]![0]) * facing[0] + (outline[2]![1] - outline[0]![1]) * facing[1],
      );
      const half = Math.round(Math.abs(signedArea(outline)) / length / 2);
      const at = (ahead: number, aside: number): Point => stepped(middle, facing, ahead - length / 2, aside);
      const sides = (from: number, to: number, aside: number): string =>
        through([at(from, aside), at(to, aside)]) + through([at(from, -aside), at(to, -aside)]);
      const boards = (gap: number): string =>
        path(
          through([at(0, 0), at(length, 0)]),
          pen(ink, 2 * half, `stroke-dasharray="3 ${gap}" stroke-opacity=".75"`),
        );
      if (kind === 'steps') {
        sheet.explain('steps', () =>
          path(
            `${box(100, 60)}M-30-30v60m20 0v-60m20 0v60m20 0v-60`,
            `fill="${floor}" stroke="${ink}" stroke-width="4"`,
          ),
        );
        return path(closed(outline), `fill="${floor}" stroke="${ink}" stroke-width="5"`) + boards(24);
      }
      // The span nearest the castle is the one that lifts.
      const lifts = kind === 'drawbridge' ? Math.min(length, 300) : 0;
      const piers = Array.from({ length: Math.ceil((length - lifts) / 170) }, (_, i) => lifts + 20 + i * 170);
      const deck = closed([at(0, -100), at(lifts, -100), at(lifts, 100), at(0, 100)]);
      return (
        path(closed(outline), `fill="${ink}" fill-opacity=".2" transform="translate(22 26)"`) +
        path(piers.map((ahead) => through([at(ahead, -128), at(ahead, 128)])).join(''), pen(washes.masonry, 26)) +
        path(closed(outline), `fill="${washes.planks}" stroke="${ink}" stroke-width="5"`) +
        (lifts ? path(deck, `fill="${washes.wood}" stroke="${ink}" stroke-width="9"`) : '') +
        boards(22) +
        path(sides(lifts, length, 96), pen(ink, 14)) +
        (lifts ? path(sides(-40, lifts - 30, 72), pen(ink, 15, 'stroke-linecap="round" stroke-dasharray="5 19"')) : '')
      );
    })
    .join('');
}
