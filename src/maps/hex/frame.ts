import { type Box, unitCircle } from '../../plan/geometry.ts';
import { counted } from '../../text/english.ts';
import { across, moved } from '../curves.ts';
import { NUMERALS, rounded } from '../picture.ts';
import { type Entry, layOutLegend } from './legend.ts';
import { type Face, faceAttributes, lettered, settingsOf, shortened, textWidth } from './lettering.ts';
import { filled, stroked, type Style, type Tone } from './palette.ts';
import { HEX, type Sheet } from './sheet.ts';
import { disc } from './symbols/masonry.ts';
import { polyline, trace } from './symbols/stamps.ts';

export interface Frame {
  /** The whole page, in the map's coordinates. */
  readonly page: Box;
  readonly drawing: string;
  /** The legend's entries for the fealty overlay, which come and go with it. */
  readonly fealtyKey: string;
}

export interface Heading {
  readonly title: string;
  readonly hexMiles: number | undefined;
}

// The frame is drawn at this size, and enlarged round a larger map so that it can be read when all is in view.
const FULL_WIDTH = 1400;
const LEAST_WIDTH = 720;
const BORDER = 20;
const MARGIN = 38;
const HEAD = 124;

const shape = (style: Style, data: string, fill: Tone | undefined, width: number): string =>
  `<path d="${data}" ${filled(style, fill)} ${stroked(style, 'ink', width)}/>`;

const rectangle = (left: number, top: number, right: number, bottom: number): string =>
  trace`M${left} ${top}H${right}V${bottom}H${left}z`;

/** A panel with a bite out of each corner. */
const plaque = (left: number, top: number, right: number, bottom: number, bite: number): string => {
  const arc = trace`A${bite} ${bite} 0 0 0 `;
  return [
    trace`M${left + bite} ${top}H${right - bite}`,
    trace`${right} ${top + bite}V${bottom - bite}`,
    trace`${right - bite} ${bottom}H${left + bite}`,
    trace`${left} ${bottom - bite}V${top + bite}`,
    trace`${left + bite} ${top}z`,
  ].join(arc);
};

/** A heavy rule, a chequered band inside it, and a boss at each corner. */
function border(style: Style, width: number, height: number): string {
  const inset = (by: number): string => rectangle(by, by, width - by, height - by);
  const [outer, band] = [14, BORDER - 14];
  const bars = (length: number): [from: number, long: number][] => {
    const count = Math.round((length - 2 * BORDER) / 80) * 2 + 1;
    const long = (length - 2 * BORDER) / count;
    return Array.from({ length: (count - 1) / 2 }, (_, i) => [BORDER + long * (2 * i + 1), long]);
  };
  const chequers = [
    ...bars(width).flatMap(([x, long]) => [outer, height - BORDER].map((y) => rectangle(x, y, x + long, y + band))),
    ...bars(height).flatMap(([y, long]) => [outer, width - BORDER].map((x) => rectangle(x, y, x + band, y + long))),
  ];
  const corners = [17, width - 17].flatMap((x) => [17, height - 17].map((y) => [x, y] as const));
  return [
    shape(style, inset(8.5), undefined, 2.4),
    shape(style, inset(outer) + inset(BORDER), undefined, 0.8),
    `<path d="${chequers.join('')}" ${filled(style, 'faint')}/>`,
    shape(style, corners.map(([x, y]) => rectangle(x - 11, y - 11, x + 11, y + 11)).join(''), 'panel', 1.4),
    shape(
      style,
      corners.map(([x, y]) => trace`M${x} ${y - 8}q1.5 6.5 8 8-6.5 1.5-8 8-1.5-6.5-8-8 6.5-1.5 8-8z`).join(''),
      'crimson',
      0.5,
    ),
  ].join('');
}

/** The title on a plaque, with a swallow-tailed ribbon behind it. It is centred on the origin. */
function cartouche(style: Style, title: string, room: number): string {
  const natural: Face = { size: 36, tone: 'ink', bold: true, spacing: 1.2 };
  const { lines, long, shrink } = settingsOf(title, natural)
    .map((lines) => {
      const long = Math.max(...lines.map((line) => textWidth(line, natural)));
      return { lines, long, shrink: Math.min(1 / lines.length, (room - 130) / long) };
    })
    .sort((a, b) => b.shrink - a.shrink)[0]!;
  const face = { ...natural, size: natural.size * shrink, spacing: 1.2 * shrink };
  const half = Math.max((long * shrink) / 2 + 30, 70);
  const tails = [-1, 1].map(
    (hand) => trace`M${hand * (half - 4)} -15h${hand * 39}l${hand * -13} 15 ${hand * 13} 15h${hand * -39}z`,
  );
  const scrolls = [-1, 1].flatMap((up) =>
    [-1, 1].map((hand) => trace`M${hand * 6} ${up * 34}c${hand * 12} ${up * 9} ${hand * 20} ${up * -2} ${hand * 44} 0`),
  );
  return [
    shape(style, tails.join(''), 'crimson', 1.1),
    shape(style, plaque(-half, -30, half, 30, 9), 'panel', 1.8),
    shape(style, plaque(4 - half, -26, half - 4, 26, 9), undefined, 0.6),
    shape(style, scrolls.join(''), undefined, 1),
    shape(style, [-35, 35].map((y) => trace`M0 ${y - 5}l4 5-4 5-4-5z`).join(''), 'gold', 0.9),
    ...lines.map((line, i) =>
      lettered(line, 0, face.size * (0.29 + i - (lines.length - 1) / 2), faceAttributes(style, face)),
    ),
  ].join('');
}

function compass(style: Style): string {
  const points = [1, 3, 5, 7, 0, 2, 4, 6].map((eighth) => {
    const out = unitCircle(eighth / 8);
    const tip = moved([0, 0], out, eighth % 2 ? 20 : 31);
    const half = (hand: number): string =>
      `${polyline([[0, 0], tip, moved(moved([0, 0], out, 4.6), across(out), hand * 4.6)])}z`;
    return shape(style, half(1), eighth === 6 ? 'crimson' : 'ink', 0.6) + shape(style, half(-1), 'panel', 0.6);
  });
  return [
    shape(style, disc(0, 0, 24), 'panel', 1.1),
    shape(style, disc(0, 0, 21), undefined, 0.5),
    ...points,
    shape(style, disc(0, 0, 2.4), 'gold', 0.6),
    lettered('N', 0, -34, faceAttributes(style, { size: 14, tone: 'ink', bold: true })),
  ].join('');
}

/** A bar of whole hexes, starting at the origin. `hexWidth` is one hex in the frame's units. */
function scaleBar(style: Style, hexMiles: number, hexWidth: number, room: number): string {
  const hexesToAStep = [1, 2, 5, 10, 20, 50, 100].find((hexes) => hexes * hexWidth >= 28) ?? 200;
  const step = hexesToAStep * hexWidth;
  const steps = Array.from({ length: Math.max(1, Math.min(4, Math.floor(room / step))) + 1 }, (_, i) => i);
  const miles = (hexes: number): number => Number((hexes * hexMiles).toPrecision(4));
  const bars = steps
    .slice(1)
    .map((i) => shape(style, rectangle((i - 1) * step, 0, i * step, 5), i % 2 ? 'ink' : 'panel', 0.9));
  const figures = steps.map((i) => lettered(String(miles(i * hexesToAStep)), i * step, -5));
  const note = `One hex is ${counted(miles(1), 'mile')}`;
  return [
    ...bars,
    `<g font-family="${NUMERALS}" font-size="10.5" ${filled(style, 'ink')}>${figures.join('')}</g>`,
    lettered(note, (steps.at(-1)! * step) / 2, 21, faceAttributes(style, { size: 14, tone: 'ink', italic: true })),
  ].join('');
}

/** The title, scale and compass stand above the hexes and the legend below them, so that none covers any. */
export function frameAround(
  sheet: Sheet,
  heading: Heading,
  entries: readonly Entry[],
  fealty: readonly Entry[],
): Frame {
  const { style, bounds } = sheet;
  const [mapWidth, mapHeight] = [bounds.right - bounds.left, bounds.bottom - bounds.top];
  const zoom = Math.max(1, Math.round((mapWidth / FULL_WIDTH) * 8) / 10);
  const width = Math.max(mapWidth / zoom + 2 * MARGIN, LEAST_WIDTH);
  const legend = layOutLegend(sheet, [...entries, ...fealty], width - 2 * MARGIN - 20);
  const legendTop = HEAD + mapHeight / zoom + 18;
  const height = legendTop + legend.height + 16 + MARGIN - 4;

  const [left, top] = [(bounds.left + bounds.right - width * zoom) / 2, bounds.top - HEAD * zoom];
  const at = (x: number, y: number, drawing: string): string =>
    `<g transform="translate(${rounded(left + x * zoom)} ${rounded(top + y * zoom)}) scale(${zoom})">${drawing}</g>`;
  const scaleRoom = width < 1100 ? 120 : 180;
  const keyed = (drawings: string[]): string => at(MARGIN + 10, legendTop + 8, drawings.join(''));
  const drawing = [
    at(0, 0, border(style, width, height)),
    at(width / 2, 68, cartouche(style, shortened(heading.title, 70), width - 2 * (scaleRoom + MARGIN + 32))),
    heading.hexMiles ? at(MARGIN + 14, 66, scaleBar(style, heading.hexMiles, HEX / zoom, scaleRoom)) : '',
    at(width - MARGIN - 46, 76, compass(style)),
    at(0, legendTop, shape(style, plaque(MARGIN, 0, width - MARGIN, legend.height + 16, 8), 'panel', 0.9)),
    keyed(legend.drawings.slice(0, entries.length)),
  ];
  return {
    page: { left, top, right: left + Math.ceil(width * zoom), bottom: top + Math.ceil(height * zoom) },
    drawing: drawing.join(''),
    fealtyKey: keyed(legend.drawings.slice(entries.length)),
  };
}
