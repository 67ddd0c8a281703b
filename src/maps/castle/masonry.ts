import { distanceToRing } from '../../plan/furnish-distance.ts';
import { boxAround, centreOf, contains } from '../../plan/geometry.ts';
import type { Point } from '../../plan/point.ts';
import type { Work } from '../../plan/works.ts';
import { path } from '../plan/pen.ts';
import { box } from '../plan/symbol.ts';
import { bandData, type Canvas, closed, inset, pen } from './brush.ts';

const PARAPET = 34;
const LOG = 36;
export const MASSES = ['tower', 'gate', 'gatehouse', 'keep'] as const;

/** A line of logs on end. Each is a dash of no length, with round caps. */
export function logs({ sheet, washes }: Canvas, line: string): string {
  const dots = `stroke-linecap="round" stroke-dasharray="0 ${LOG - 3}"`;
  return (
    path(line, pen(sheet.palette.ink, LOG + 6, dots)) +
    path(line, pen(washes.wood, LOG - 6, dots)) +
    path(line, pen(sheet.palette.ink, 5, dots))
  );
}

/** A parapet, whose merlons are dark and whose crenels are pale. */
function battlements({ sheet, washes }: Canvas, line: string): string {
  return (
    path(line, pen(sheet.palette.ink, PARAPET + 6)) +
    path(line, pen(washes.masonry, PARAPET - 6)) +
    path(line, pen(sheet.palette.floor, PARAPET - 10, 'stroke-dasharray="24 44" stroke-dashoffset="40"'))
  );
}

export const parapet = (canvas: Canvas, { outline, timber }: Work): string =>
  (timber ? logs : battlements)(canvas, closed(inset(outline, PARAPET / 2 - 2)));

/** The top of a wall: flags or planks along `line`, which is the middle of the walk. */
function walk({ sheet, washes }: Canvas, band: string, line: string, width: number, timber = false): string {
  const { ink, grey } = sheet.palette;
  return (
    path(band, `fill="${timber ? washes.planks : grey}" fill-rule="evenodd" stroke="${ink}" stroke-width="8"`) +
    path(line, pen(ink, width, `stroke-opacity="${timber ? 0.7 : 0.35}" stroke-dasharray="3 ${timber ? 20 : 65}"`))
  );
}

/** Curtain walls are seen from above, with their walks and battlements. */
export function drawCurtains(canvas: Canvas): string {
  return canvas
    .works('curtain')
    .map((curtain) => {
      const { outline, hole = outline, timber } = curtain;
      const thickness = Math.round(distanceToRing(hole[0]!, outline));
      const middle = inset(outline, thickness / 2);
      canvas.sheet.explain(
        timber ? 'palisade' : 'wall-walk',
        () =>
          walk(canvas, box(104, 80), 'M-52 0h104', 80, timber) + (timber ? logs : battlements)(canvas, 'M-52-26h104'),
      );
      return walk(canvas, bandData(curtain), closed(middle), thickness, timber) + parapet(canvas, curtain);
    })
    .join('');
}

/** Whether any of the spaces, given by their middles, is hollowed out of a work. */
export const isHollow = ({ outline }: Work, middles: readonly Point[]): boolean =>
  middles.some((middle) => contains(outline, middle));

/** Towers, gates and keeps. One with rooms is cut through, and one without is seen from above. */
export function drawMasses(canvas: Canvas, middles: readonly Point[]): string {
  const { sheet, washes, works } = canvas;
  const { ink, grey } = sheet.palette;
  return works(...MASSES)
    .map((mass) => {
      const { outline, timber, fallen } = mass;
      const edge = `stroke="${ink}" stroke-width="8" stroke-linejoin="round"`;
      if (fallen) {
        const stump = closed(outline) + closed(inset(outline, 62));
        return (
          path(closed(outline), `fill="${washes.yard}"`) +
          path(stump, `fill="${timber ? washes.wood : grey}" fill-rule="evenodd" ${edge}`)
        );
      }
      if (isHollow(mass, middles)) {
        return (
          path(closed(outline), `fill="${timber ? washes.wood : washes.masonry}" ${edge}`) +
          (timber ? parapet(canvas, mass) : '')
        );
      }
      const top = path(closed(outline), `fill="${timber ? washes.planks : grey}"`) + parapet(canvas, mass);
      return mass.kind === 'tower' ? top + hatch(canvas, mass) : top;
    })
    .join('');
}

/** The trapdoor in the top of a tower. */
function hatch({ sheet }: Canvas, { outline, facing = [0, 1] }: Work): string {
  const [x, y] = centreOf(boxAround(outline));
  const art = () =>
    [
      ['plain', box(56, 56, 0, -112)],
      ['fine', 'M-9-140v56M9-140v56'],
    ] as const;
  return sheet.stamp('trapdoor', art, [Math.round(x), Math.round(y)], facing);
}
