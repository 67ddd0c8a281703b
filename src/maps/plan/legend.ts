import { escaped } from '../../text/markup.ts';
import type { Sheet } from './sheet.ts';

const ROW_HEIGHT = 22;
const SAMPLE_WIDTH = 28;
/** Generous, as the face may be missing. */
const LETTER_WIDTH = 6;

type Entry = readonly [caption: string, sample: string];

const widthOf = (column: readonly Entry[]): number =>
  SAMPLE_WIDTH + 10 + LETTER_WIDTH * Math.max(...column.map(([caption]) => caption.length));

/** The symbols that a sheet has used, in as few rows as will fit within `width` pixels of the origin. */
export function drawLegend(sheet: Sheet, width: number): { svg: string; height: number } {
  const entries = [...sheet.legend];
  const inColumns = (rows: number) =>
    Array.from({ length: Math.ceil(entries.length / rows) }, (_, i) => entries.slice(i * rows, (i + 1) * rows));
  const spare = (rows: number) => inColumns(rows).reduce((left, column) => left - widthOf(column), width);
  let rows = 2;
  while (rows < entries.length && spare(rows) < 0) rows++;
  const columns = inColumns(rows);
  const gap = Math.min(16, Math.floor(spare(rows) / columns.length));
  let [svg, x] = ['', 0];
  for (const column of columns) {
    column.forEach(([caption, sample], row) => {
      const y = (row + 0.5) * ROW_HEIGHT + 3;
      svg += `<g transform="translate(${x + 11} ${y}) scale(.19)">${sample}</g>`;
      svg += `<text x="${x + SAMPLE_WIDTH}" y="${y + 4}">${escaped(caption)}</text>`;
    });
    x += widthOf(column) + gap;
  }
  return { svg: `<g font-size="12">${svg}</g>`, height: rows * ROW_HEIGHT + 3 };
}
