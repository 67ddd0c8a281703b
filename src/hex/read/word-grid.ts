import { InputError, quoted, type Warning } from '../../input/error.ts';
import { refuseOver } from '../../input/limits.ts';
import { hexNumber } from '../numbering.ts';
import type { Draft, DraftHex } from './draft.ts';
import { splitLabels } from './labels.ts';
import type { WordReader } from './meanings.ts';
import { filledIn, type Row } from './sheet.ts';

/** A header is looked for this far down, under any title. */
const HEADER_ROWS = 30;

/** The number that heads a row or a column: "7", "07", "Row 7" or "G". */
function headingOf(cell: string): number | undefined {
  const digits = /^(?:(?:col(?:umn)?|row|[crxy])[ _]?)?(-?\d{1,6})(?:[.,]0+)?$/i.exec(cell)?.[1];
  if (digits) return Number(digits) + 0;
  if (!/^[a-z]{1,2}$/i.test(cell)) return undefined;
  const letter = (at: number): number => cell.toUpperCase().charCodeAt(at) - 64;
  return cell.length === 1 ? letter(0) : letter(0) * 26 + letter(1);
}

/** Numbers may skip. Letters must run on, because they might be the referee's codes for terrains. */
function areHeadings(cells: readonly string[]): boolean {
  return cells.every((cell, i) => {
    const [number, before] = [headingOf(cell), i > 0 ? headingOf(cells[i - 1]!) : undefined];
    if (number === undefined) return false;
    return /\d/.test(cell) || (before === undefined ? cells.length > 1 || number === 1 : number === before + 1);
  });
}

function isHeader(row: Row): boolean {
  const cells = filledIn(row);
  return cells.length > 0 && (areHeadings(cells) || (cells.length > 2 && areHeadings(cells.slice(1))));
}

/** Takes off the lines of text above and below the grid. */
function withoutTitles(rows: readonly Row[], read: WordReader, warnings: Warning[]): readonly Row[] {
  const isWide = (row: Row): boolean => filledIn(row).length > 1;
  const isProse = (row: Row): boolean => {
    const readings = filledIn(row).map((cell) => read(splitLabels(cell).words));
    if (readings.length > 1) return false;
    return (
      readings.every(({ unknown }) => unknown.length > 0) ||
      (row.cells.length === 1 && /^\S+ [^"“]+$/.test(row.cells[0]!))
    );
  };
  if (!rows.some(isWide)) return rows.slice(rows.findIndex((row) => filledIn(row).length > 0));
  const [first, last] = [rows.findIndex((row) => !isProse(row)), rows.findLastIndex((row) => !isProse(row))];
  for (const row of [...rows.slice(0, first), ...rows.slice(last + 1)]) {
    const [text] = filledIn(row);
    if (text)
      warnings.push({ line: row.line, message: `${quoted(text)} is taken as a title or a note, and not as a hex.` });
  }
  return rows.slice(first, last + 1);
}

/** Whether the cells are mostly terrain, or at least repeat a few short words as a map's would. */
function looksLikeTerrain(hexes: readonly DraftHex[], read: WordReader): boolean {
  const short = hexes.filter(({ words }) => words.split(' ').length <= 4 && /^\D/.test(words));
  const known = short
    .map(({ words }) => read(words))
    .filter(({ ground, blank, sites }) => ground ?? (blank || sites[0]));
  const repeats = short.length === hexes.length && new Set(short.map(({ words }) => words)).size * 2 <= hexes.length;
  const isStrip = hexes.every(({ column }) => column === hexes[0]!.column);
  // Any list of phrases is a grid of one column, so more is asked of that.
  if (isStrip) return known.filter(({ unknown }) => unknown.length === 0).length * 4 >= hexes.length * 3;
  return known.length * 2 >= hexes.length || repeats;
}

/** Reads a cell for each hex, or gives nothing when the rows are not such a grid. */
export function draftWordGrid(all: readonly Row[], read: WordReader): Draft | undefined {
  const warnings: Warning[] = [];
  // A bare empty line is spacing, while a row of empty cells is a row of the map.
  const rows = all.filter(({ cells }) => cells.length > 1 || cells[0]);
  const isTerrain = (row: Row): boolean => filledIn(row).filter((cell) => read(cell).ground).length > 1;
  const opening = rows.slice(0, HEADER_ROWS).find((row) => isHeader(row) || isTerrain(row));
  const header = opening && isHeader(opening) ? opening : undefined;
  const below = header
    ? rows.slice(rows.indexOf(header) + 1).filter((row) => row.cells.join() !== header.cells.join())
    : rows;
  const body = withoutTitles(below, read, warnings);
  const filled = body.filter((row) => filledIn(row).length > 0);
  if (filled.length === 0) return undefined;

  const margin = filled.reduce((least, { cells }) => Math.min(least, cells.findIndex(Boolean)), Infinity);
  const sideCells = filled.map(({ cells }) => cells[margin] ?? '');
  const hasSide = areHeadings(sideCells) && filled.some((row) => filledIn(row).length > 1);
  const start = margin + (hasSide ? 1 : 0);
  // Some programs write no corner cell above the row numbers.
  const lag =
    hasSide &&
    header &&
    header.cells.length < filled[0]!.cells.length &&
    headingOf(header.cells[margin] ?? '') !== undefined
      ? 1
      : 0;

  const hexes = new Map<string, DraftHex>();
  body.forEach(({ line, cells }, down) => {
    if (!hasSide && !cells.some(Boolean)) warnings.push({ line, message: 'This empty row leaves a gap in the map.' });
    cells.forEach((cell, across) => {
      if (!cell || across < start) return;
      const column = header ? headingOf(header.cells[across - lag] ?? '') : across - start + 1;
      if (column === undefined) {
        throw new InputError(`${quoted(cell)} is under no column number. Number its column, or empty the cell.`, {
          line,
        });
      }
      const place = { column, row: hasSide ? headingOf(cells[margin]!)! : down + 1 };
      const { words, name, others } = splitLabels(cell);
      const hex = { ...place, number: hexNumber(place), line, words, labels: name ? [name] : [], notes: others };
      if (hexes.getOrInsert(hex.number, hex) !== hex) {
        throw new InputError(`Two cells are both hex ${hex.number}. Give each row and column its own number.`, {
          line,
        });
      }
      refuseOver('hexes', hexes.size, { line });
    });
  });
  const draft: Draft = { grid: { top: 'flat', shifted: 'even' }, hexes: [...hexes.values()], lines: [], warnings };
  return looksLikeTerrain(draft.hexes, read) ? draft : undefined;
}
