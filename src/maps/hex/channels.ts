import type { Point } from '../../plan/point.ts';
import { across, between, type Curve, curveData, headingAt, lineData, moved, sampled, whole } from '../curves.ts';
import { wobbled } from './outlines.ts';
import { filled, stroked, type Style } from './palette.ts';
import { CANYON_WIDTH } from './rivers.ts';

export interface Water {
  readonly curve: Curve;
  readonly width: number;
}

/** So many curves to a path keep each small enough for a browser to skip when it is out of view. */
const CURVES_TO_A_PATH = 150;

/**
 * Rivers, in two layers. The shore is drawn between them, so that the stream cuts through it and the mouth lies open.
 * In ink a river is solid black, which no road is.
 */
export function drawWaterways(style: Style, waters: readonly Water[]): { banks: string; streams: string } {
  const widths = [...Map.groupBy(waters, ({ width }) => Math.round(width * 2.5) / 2.5)].map(([width, alike]) => {
    const batches = Map.groupBy(alike, (_, i) => Math.floor(i / CURVES_TO_A_PATH)).values();
    const paths = batches.map((batch) => `<path d="${curveData(batch.map(({ curve }) => curve))}"/>`);
    return { width, paths: [...paths].join('') };
  });
  const layer = (paint: (width: number) => string): string =>
    widths.map(({ width, paths }) => `<g ${paint(width)}>${paths}</g>`).join('');
  if (style === 'ink') return { banks: '', streams: layer((width) => stroked(style, 'bank', 0.5 + width * 0.6)) };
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
