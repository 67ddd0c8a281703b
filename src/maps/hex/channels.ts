import type { Point } from '../../plan/point.ts';
import {
  across,
  between,
  type Curve,
  curveData,
  distance,
  heading,
  headingAt,
  lineData,
  moved,
  pointData,
  pointOn,
  sampled,
  whole,
} from '../curves.ts';
import { wobbled } from './outlines.ts';
import { filled, stroked, type Style } from './palette.ts';
import { CANYON_WIDTH } from './rivers.ts';

export interface Water {
  readonly curve: Curve;
  readonly width: number;
}

/** So many curves to a path keep each small enough for a browser to skip when it is out of view. */
const CURVES_TO_A_PATH = 150;

const WAVE_LENGTH = 13;

/** A whole number of waves, so that one curve runs smoothly into the next. */
function wriggleData(curve: Curve): string {
  const bends = 2 * Math.max(1, Math.round(distance(curve[0], curve[3]) / WAVE_LENGTH));
  let data = `M${pointData(curve[0])}Q`;
  for (let i = 0; i < bends; i++) {
    const [from, to] = [pointOn(curve, i / bends), pointOn(curve, (i + 1) / bends)];
    const swing = distance(from, to) * (i % 2 ? 0.55 : -0.55);
    data += `${pointData(moved(between(from, to, 0.5), across(heading(from, to)), swing))} ${pointData(to)} `;
  }
  return data.trimEnd();
}

/**
 * Rivers, in two layers. The shore is drawn between them, so that the stream cuts through it and the mouth lies open.
 * In ink a river wriggles, which no road does, and a wide one has a white thread of current.
 */
export function drawWaterways(style: Style, waters: readonly Water[]): { banks: string; streams: string } {
  const dataOf = style === 'ink' ? (curves: readonly Curve[]) => curves.map(wriggleData).join('') : curveData;
  const widths = [...Map.groupBy(waters, ({ width }) => Math.round(width * 2.5) / 2.5)].map(([width, alike]) => {
    const batches = Map.groupBy(alike, (_, i) => Math.floor(i / CURVES_TO_A_PATH)).values();
    const paths = batches.map((batch) => `<path d="${dataOf(batch.map(({ curve }) => curve))}"/>`);
    return { width, paths: [...paths].join('') };
  });
  const layer = (paint: (width: number) => string, least = 0): string =>
    widths.map(({ width, paths }) => (width < least ? '' : `<g ${paint(width)}>${paths}</g>`)).join('');
  if (style === 'ink') {
    const current = layer(() => `${stroked(style, 'river', 0.8)} stroke-dasharray="4 7"`, 4.4);
    return { banks: '', streams: layer((width) => stroked(style, 'bank', 0.6 + width * 0.52)) + current };
  }
  return {
    banks: layer((width) => stroked(style, 'bank', width + 1.4)),
    streams: layer((width) => stroked(style, 'river', width)),
  };
}

/** Two broken rims that close at the ends, with hachures falling from them to a dark floor. */
export function drawCanyon(style: Style, curves: readonly Curve[], width = CANYON_WIDTH): string {
  const floor = sampled(curves, 3.8);
  if (floor.length < 2) return '';
  const rims = [-1, 1].map((hand) =>
    floor.map((point, i): Point => {
      const opening = Math.sqrt(Math.min(1, i / 5, (floor.length - 1 - i) / 5));
      return whole(wobbled(moved(point, across(headingAt(floor, i)), (hand * opening * width) / 2), 1.7 * opening, 8));
    }),
  );
  const hachures = rims.flatMap((rim) =>
    rim.map((at, i) => lineData([at, whole(between(at, floor[i]!, i % 2 ? 0.45 : 0.7))])),
  );
  const [near, far] = rims as [Point[], Point[]];
  return [
    `<path d="${lineData([...near, ...far.toReversed()])}z" ${filled(style, 'cliff')} ${stroked(style, 'rockLine', 1.1)}/>`,
    `<path d="${hachures.join('')}" ${stroked(style, 'rockLine', 0.65)}/>`,
    `<path d="${curveData(curves)}" ${stroked(style, 'rockLine', width / 9)}/>`,
  ].join('');
}
