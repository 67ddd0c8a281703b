import { InputError, quoted, type Warning } from '../../input/error.ts';
import { refuseOver } from '../../input/limits.ts';
import { hexNumber, type Place } from '../numbering.ts';
import { firstFew, placeKey, type Draft, type DraftHex } from './draft.ts';
import { oneLine, splitLabels } from './labels.ts';
import { filledIn, type Row } from './sheet.ts';
import { leadingPoint } from './text-mapper.ts';

const HEADINGS = {
  hex: /^(?:hex(?:es)?(?:no|num|number|id)?|number|coord(?:inate)?s?|location)$/,
  column: /^(?:x|col|column)$/,
  row: /^(?:y|row)$/,
  terrain: /^(?:terrain(?:s|type)?|biome|land|type)$/,
  site: /^(?:site|feature|settlement)s?$/,
  name: /^(?:(?:hex|place)?name|label|title)$/,
  notes: /^(?:notes?|description|comments?|text)$/,
};
type Field = keyof typeof HEADINGS;
/** Each field's position in a row, or -1. */
type Layout = Readonly<Record<Field, number>>;

const HEADLESS: Layout = { hex: 0, terrain: 1, name: 2, notes: 3, site: -1, column: -1, row: -1 };
/** A header is looked for this far down, under any title. */
const HEADER_ROWS = 30;

function layoutOf({ cells }: Row): Layout | undefined {
  const headings = cells.map((cell) => cell.toLowerCase().replace(/[^a-z]/g, ''));
  const find = (field: Field): number => headings.findIndex((heading) => HEADINGS[field].test(heading));
  const layout = Object.fromEntries(Object.keys(HEADINGS).map((field) => [field, find(field as Field)])) as Layout;
  // "Type" is the terrain only when no column says so more plainly.
  const terrain = headings.includes('terrain') ? headings.indexOf('terrain') : layout.terrain;
  return terrain >= 0 && (layout.hex >= 0 || (layout.column >= 0 && layout.row >= 0))
    ? { ...layout, terrain }
    : undefined;
}

/** A spreadsheet drops the first zero of 0101 and may add a fraction, and both are put right here. */
function placeNumbered(text: string): (Place & { number: string }) | undefined {
  const plain = text.replace(/^(?:'|=")|"$/g, '').replace(/^(\d{3,4})[.,]0$/, '$1');
  const found = leadingPoint(/^\d(?:\d\d|\.\d\d)$/.test(plain) ? `0${plain}` : plain);
  return found?.rest === '' ? found.point : undefined;
}

function placeIn(cellOf: (field: Field) => string): (Place & { number: string }) | undefined {
  const parts = [cellOf('column'), cellOf('row')];
  if (cellOf('hex') || !parts.every((part) => /^-?\d{1,6}$/.test(part))) return placeNumbered(cellOf('hex'));
  const place = { column: Number(parts[0]), row: Number(parts[1]) };
  return { ...place, number: hexNumber(place) };
}

export const hasListHeader = (rows: readonly Row[]): boolean => rows.slice(0, HEADER_ROWS).some(layoutOf);

/** Reads rows of `hex,terrain,name`, or gives nothing when the rows are not such a list. */
export function draftHexList(all: readonly Row[]): Draft | undefined {
  const rows = all.filter((row) => filledIn(row).length > 0);
  const header = rows.slice(0, HEADER_ROWS).find(layoutOf);
  const numbered = rows.filter(({ cells }) => cells.length > 1 && placeNumbered(cells[0]!));
  if (!header && (numbered.length * 2 <= rows.length || rows.some(({ cells }) => cells.length > 4))) return undefined;
  const layout = header ? layoutOf(header)! : HEADLESS;
  const hexes = new Map<number, DraftHex>();
  const warnings: Warning[] = [];
  for (const row of rows.slice(header ? rows.indexOf(header) + 1 : rows.indexOf(numbered[0]!))) {
    const { line, cells } = row;
    const cellOf = (field: Field): string => cells[layout[field]] ?? '';
    const place = placeIn(cellOf);
    if (!place) {
      if (layoutOf(row)) continue;
      const problem = `${quoted(cellOf('hex') || cells.join(' '))} is not a hex number such as 0407 or 104.07`;
      if (cellOf('terrain') && filledIn(row).length > 1)
        throw new InputError(`${problem}. Correct it, or remove the row.`, { line });
      warnings.push({ line, message: `${problem}, so its row is skipped.` });
      continue;
    }
    const { words, name } = splitLabels(`${cellOf('terrain')} ${cellOf('site')}`);
    const labels = [cellOf('name'), name ?? ''].filter(Boolean).map(oneLine);
    const hex = {
      number: place.number,
      column: place.column,
      row: place.row,
      line,
      words,
      labels,
      notes: [cellOf('notes')].filter(Boolean),
    };
    const earlier = hexes.getOrInsert(placeKey(place), hex);
    if (earlier.words !== words || earlier.labels[0] !== labels[0]) {
      throw new InputError(`Hex ${hex.number} is also on line ${earlier.line}. Keep one row for each hex.`, { line });
    }
    refuseOver('hexes', hexes.size, { line });
  }
  const unused = header?.cells.filter((cell, i) => cell && !Object.values(layout).includes(i)) ?? [];
  if (unused.length > 0)
    warnings.push({ line: header!.line, message: `These columns are not read: ${firstFew(unused.map(quoted))}.` });
  return { grid: { top: 'flat', shifted: 'even' }, hexes: [...hexes.values()], lines: [], warnings };
}
