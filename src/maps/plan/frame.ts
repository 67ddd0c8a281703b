import type { Box } from '../../plan/geometry.ts';
import { escaped } from '../../text/markup.ts';
import { LETTERING, NUMERALS, type Picture, rounded } from '../picture.ts';
import { drawLegend } from './legend.ts';
import { SQUARE } from './pen.ts';
import type { Sheet } from './sheet.ts';

export interface Framing {
  readonly title: string;
  readonly subtitle?: string | undefined;
  readonly feetPerSquare: number;
  /** In squares: all that is drawn, with its margin. */
  readonly box: Box;
  /** Fills the map's panel from side to side. */
  readonly backdrop?: string | undefined;
}

const SQUARE_PIXELS = 28;
const LEAST_WIDTH = 600;
/** Lettering keeps its proportion to a page wider than this, since such a page is shown smaller. */
const READING_WIDTH = 860;
const BORDER = 12;
const INSET = 28;
/** The room at the foot of the page for the scale and the north arrow. */
const BEARINGS = { width: 164, height: 50 };

/** Sets a map, drawn in drawing units, on a page: the title above it, and the legend, scale and north arrow below. */
export function framed(map: string, sheet: Sheet, framing: Framing): Picture {
  const { box, backdrop } = framing;
  const { ink, paper } = sheet.palette;
  const [mapWidth, mapHeight] = [(box.right - box.left) * SQUARE_PIXELS, (box.bottom - box.top) * SQUARE_PIXELS];
  const zoom = Math.max(1, Math.round(Math.max(mapWidth, mapHeight * 0.8) / (READING_WIDTH / 10)) / 10);
  // The page is laid out as if at reading size, and then enlarged by `zoom`.
  const across = Math.ceil(Math.max(LEAST_WIDTH, mapWidth / zoom + 2 * INSET));
  const head = framing.subtitle ? 84 : 64;
  const foot = head + Math.ceil(mapHeight / zoom);
  const legend = drawLegend(sheet, across - 2 * INSET - BEARINGS.width);
  const down = foot + Math.max(legend.height, BEARINGS.height) + 16 + BORDER;
  const [width, height] = [Math.round(across * zoom), Math.round(down * zoom)];
  const inner = across - 2 * BORDER;
  const page =
    (backdrop ? `<path d="M${BORDER} ${head}h${inner}V${foot}h${-inner}z" fill="${backdrop}"/>` : '') +
    `<g fill="none" stroke="${ink}"><path d="M8 8H${across - 8}V${down - 8}H8z" stroke-width="2"/>` +
    `<path d="M${BORDER} ${BORDER}h${inner}V${down - BORDER}h${-inner}zM${BORDER} ${foot}h${inner}" stroke-width=".6"/></g>` +
    heading(framing, across) +
    `<g transform="translate(${INSET} ${foot + 8})">${legend.svg}</g>` +
    `<g transform="translate(${across - INSET - BEARINGS.width} ${foot + 8})">${scaleBar(SQUARE_PIXELS / zoom, framing.feetPerSquare, ink)}${northArrow(ink)}</g>`;
  const [x, y] = [(width - mapWidth) / 2 - box.left * SQUARE_PIXELS, head * zoom - box.top * SQUARE_PIXELS];
  const svg =
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" aria-label="Map of ${escaped(framing.title)}">` +
    `<defs>${sheet.definitions}</defs><rect width="${width}" height="${height}" fill="${paper}"/>` +
    `<g transform="scale(${zoom})" font-family="${LETTERING}" fill="${ink}">${page}</g>` +
    `<g transform="translate(${Math.round(x)} ${Math.round(y)}) scale(${SQUARE_PIXELS / SQUARE})">${map}</g></svg>`;
  return { svg, width, height };
}

function heading({ title, subtitle }: Framing, across: number): string {
  const line = (text: string, y: number, size: number, face: string) => {
    // Letters are taken to be wide, as the face may be missing. What would be too small to read is cut short.
    const letters = Array.from(text);
    const room = (across - 2 * INSET) / 0.56;
    const most = Math.floor(room / 11);
    const shown = letters.length > most ? `${letters.slice(0, most - 1).join('')}…` : text;
    const fitted = rounded(Math.min(size, room / Math.min(letters.length, most)));
    return `<text x="${across / 2}" y="${y}" font-size="${fitted}" text-anchor="middle" ${face}>${escaped(shown)}</text>`;
  };
  return line(title, 50, 30, 'font-weight="bold"') + (subtitle ? line(subtitle, 72, 15, 'font-style="italic"') : '');
}

function scaleBar(squarePixels: number, feetPerSquare: number, ink: string): string {
  const squares = [1000, 500, 200, 100, 50, 20, 10, 5, 4].find((count) => count * squarePixels <= 96) ?? 3;
  const parts = Math.min(squares, 5);
  const [length, part] = [rounded(squares * squarePixels), rounded((squares * squarePixels) / parts)];
  const left = rounded(66 - length / 2);
  const blocks = [0, 2, 4].map((i) => (i < parts ? `M${rounded(left + i * part)} 20h${part}v5h${-part}z` : ''));
  return (
    `<path d="${blocks.join('')}"/><path d="M${left} 20h${length}v5h${-length}z" fill="none" stroke="${ink}" stroke-width=".8"/>` +
    `<g text-anchor="middle"><g font-family="${NUMERALS}" font-size="10"><text x="${left}" y="15">0</text>` +
    `<text x="${rounded(left + length)}" y="15">${rounded(squares * feetPerSquare)} ft</text></g>` +
    `<text x="66" y="40" font-size="12" font-style="italic">one square is ${feetPerSquare} feet</text></g>`
  );
}

const northArrow = (ink: string): string =>
  `<text x="154" y="12" font-size="13" font-weight="bold" text-anchor="middle">N</text>` +
  `<path d="M154 16l9 31l-9-8l-9 8z" fill="none" stroke="${ink}" stroke-linejoin="round"/><path d="M154 16v23l-9 8z"/>`;
