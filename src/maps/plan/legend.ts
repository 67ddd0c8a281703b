import { escaped } from '../../text/markup.ts';
import { rounded } from '../picture.ts';
import type { Sheet } from './sheet.ts';

const COLUMN_WIDTH = 122;
const ROW_HEIGHT = 28;

/** The symbols that a sheet has used, in columns that fill `width` pixels from the origin. */
export function drawLegend(sheet: Sheet, width: number): { svg: string; height: number } {
  const columns = Math.max(1, Math.floor(width / COLUMN_WIDTH));
  const rows = Math.ceil(sheet.legend.size / columns);
  const entries = [...sheet.legend].map(([caption, sample], i) => {
    const [x, y] = [rounded((Math.floor(i / rows) * width) / columns), (i % rows) * ROW_HEIGHT + ROW_HEIGHT / 2];
    return `<g transform="translate(${rounded(x + 14)} ${y}) scale(.23)">${sample}</g><text x="${rounded(x + 33)}" y="${y + 4}">${escaped(caption)}</text>`;
  });
  return { svg: `<g font-size="13">${entries.join('')}</g>`, height: rows * ROW_HEIGHT };
}
