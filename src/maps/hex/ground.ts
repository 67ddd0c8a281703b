import { type Cell, isLand } from '../../hex/atlas.ts';
import type { Direction } from '../../hex/model.ts';
import type { Box } from '../../plan/geometry.ts';
import type { Point } from '../../plan/point.ts';
import { across, between, headingAt, lineData, loopData, moved } from '../curves.ts';
import { rounded } from '../picture.ts';
import { landscapeOf } from './landscapes.ts';
import { naturalRing, patchesOf, ringsAround, wobbled } from './outlines.ts';
import { colourOf, filled, stroked, type Tone } from './palette.ts';
import { cornerOf, type Sheet, sideKey, sideMiddle } from './sheet.ts';

export interface Shores {
  /** Path data for all the water. */
  readonly data: string;
  /** Where a way out of a land hex meets the water, or else the middle of that side. */
  readonly exit: (cell: Cell, side: Direction) => Point;
}

const evenly = (from: Point, to: Point, count: number): Point[] =>
  Array.from({ length: count }, (_, i) => between(from, to, i / count));

export function traceShores(sheet: Sheet): Shores {
  const waterline = new Map<number, Point>();
  const loops = ringsAround(sheet.atlas.cells.filter((cell) => !isLand(cell))).map((ring) => {
    const coarse = naturalRing(sheet, ring, (beyond) => !beyond);
    // Cutting each corner in two leaves room for small bays and points.
    const fine = ring.flatMap(({ cell, side }, i) => {
      const pair = [i - 1, (i + 1) % ring.length].map((j) =>
        wobbled(between(coarse[i]!, coarse.at(j)!, 0.25), 4.6, 30),
      );
      const land = cell.neighbours[side];
      if (land) waterline.set(sideKey(land, (side + 3) % 6), between(pair[0]!, pair[1]!, 0.5));
      return pair;
    });
    const surf = fine.map((point, i) => moved(point, across(headingAt(fine, i)), 3));
    for (const [i, point] of surf.entries()) {
      sheet.busy.takeLine(evenly(surf.at(i - 1)!, point, 3), 8);
      sheet.lines.takeLine(evenly(fine.at(i - 1)!, fine[i]!, 4), 1);
    }
    return loopData(fine);
  });
  return {
    data: loops.join(''),
    exit: (cell, side) => waterline.get(sideKey(cell, side)) ?? sideMiddle(sheet, cell, side),
  };
}

/** Path data for the edge of the map and of each hole in it. */
export function traceEdge(sheet: Sheet): string {
  const rings = ringsAround(sheet.atlas.cells).map((ring) => ring.map(({ cell, side }) => cornerOf(sheet, cell, side)));
  for (const ring of rings) ring.forEach((corner, i) => sheet.busy.takeLine(evenly(ring.at(i - 1)!, corner, 6), 1));
  return rings.map((ring) => `${lineData(ring)}z`).join('');
}

/** A wash for each patch of one tint. Its half-clear rim blends it with its neighbours. */
function washes(sheet: Sheet, tintOf: (cell: Cell) => Tone | undefined, runsUnder: (beyond?: Cell) => boolean): string {
  const byTint = Map.groupBy(patchesOf(sheet.atlas.cells, tintOf), ({ kind }) => kind);
  const groups = [...byTint].map(([tint, patches]) => {
    const paths = patches.map(({ cells }) => {
      const loops = ringsAround(cells).map((ring) => loopData(naturalRing(sheet, ring, runsUnder)));
      return `<path d="${loops.join('')}"/>`;
    });
    const paint = `${filled(sheet.style, tint)} ${stroked(sheet.style, tint, 9)}`;
    return `<g ${paint} stroke-opacity=".5">${paths.join('')}</g>`;
  });
  return groups.join('');
}

export function drawLand(sheet: Sheet, edge: string): string {
  const tintOf = (cell: Cell): Tone | undefined => {
    const { tint } = landscapeOf(cell.hex);
    return isLand(cell) && tint !== 'plains' ? tint : undefined;
  };
  const plains = `<path d="${edge}" ${filled(sheet.style, 'plains')}/>`;
  if (sheet.style === 'ink') return plains;
  const runsUnder = (beyond?: Cell): boolean => !beyond || !isLand(beyond);
  // Where three rounded washes meet they leave a chink, through which this shows instead of the plains.
  const undercoat = ringsAround(sheet.atlas.cells.filter(tintOf)).map((ring) =>
    loopData(naturalRing(sheet, ring, runsUnder)),
  );
  return `${plains}<path d="${undercoat.join('')}" ${filled(sheet.style, 'undercoat')}/>${washes(sheet, tintOf, runsUnder)}`;
}

/** Ever narrower strokes along the shore, each leaving a rim of the last: that rim is a ripple. */
const RIPPLES: readonly (readonly [Tone, number])[] = [
  ['ripple', 19],
  ['inshore', 18.1],
  ['ripple', 9],
  ['river', 7.8],
];

export function drawWater(sheet: Sheet, shores: Shores): string {
  if (!shores.data) return '';
  const { style, prefix } = sheet;
  const water = (paint: string): string => `<use href="#${prefix}-water" ${paint}/>`;
  const shallow = (cell: Cell): Tone | undefined =>
    landscapeOf(cell.hex).tint === 'shallows' ? 'shallows' : undefined;
  const shallows = washes(sheet, shallow, (beyond) => !beyond || isLand(beyond));
  return [
    `<defs><path id="${prefix}-water" d="${shores.data}"/></defs>`,
    `<clipPath id="${prefix}-shore">${water('')}</clipPath>`,
    water(filled(style, 'sea')),
    `<g clip-path="url(#${prefix}-shore)">`,
    style === 'ink' ? '' : shallows + water(`${stroked(style, 'inshore', 32)} stroke-opacity=".45"`),
    ...RIPPLES.map(([tone, width]) => water(stroked(style, tone, width))),
    '</g>',
    water(stroked(style, 'bank', style === 'ink' ? 1.7 : 1.3)),
  ].join('');
}

/** Each hex draws its first three sides, and only those that it shares: the edge of the map has a line of its own. */
export function drawHexLines(sheet: Sheet): string {
  const { atlas, style, corners } = sheet;
  const steps = [0, 1, 2].map((side) =>
    moved(corners[side + 1]!, corners[side]!, -1)
      .map(rounded)
      .join(' '),
  );
  const blocks = Map.groupBy(atlas.cells, ({ hex }) => `${hex.column >> 4} ${hex.row >> 4}`);
  const paths = blocks.values().map((cells) => {
    const strokes = cells.map((cell) => {
      const pen = steps.map((step, side) => (cell.neighbours[side] ? 'l' : 'm') + step);
      return `M${cornerOf(sheet, cell, 0).map(rounded).join(' ')}${pen.join('')}`;
    });
    return `<path d="${strokes.join('')}"/>`;
  });
  const paint = style === 'ink' ? stroked(style, 'ink', 0.35) : `${stroked(style, 'faint', 0.7)} stroke-opacity=".3"`;
  return `<g ${paint}>${[...paths].join('')}</g>`;
}

/** Bare paper over everything that strayed past the edge of the map. */
export function drawMargin({ style }: Sheet, edge: string, { left, top, right, bottom }: Box): string {
  const page = `M${rounded(left)} ${rounded(top)}H${rounded(right)}V${rounded(bottom)}H${rounded(left)}z`;
  const paper = `<path d="${page}${edge}" fill-rule="evenodd" fill="${colourOf(style, 'paper')}"/>`;
  return `${paper}<path d="${edge}" ${stroked(style, 'faint', 1.2)}/>`;
}
