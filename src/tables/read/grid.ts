import { InputError } from '../../input/error.ts';
import { diceIn, headsRolls } from './die.ts';
import { follows, isKey, parsePercent, spanOf, untagged } from './keys.ts';

export interface GridRow {
  readonly cells: readonly string[];
  readonly line: number;
}

/** Cells as they were laid out, before it is known which are keys. */
export interface Grid {
  /** `exact` is a pipe table whose author has asked that nothing be guessed. */
  readonly source: 'pipes' | 'exact' | 'list' | 'text' | 'sheet';
  readonly header: readonly string[] | undefined;
  readonly rows: readonly GridRow[];
  readonly line: number;
  /** What tells this grid from the others that were cut from the same one. */
  readonly label?: string | undefined;
}

const MOST_CELLS = 10_000_000;

export const columnOf = (grid: Grid, column: number): string[] => grid.rows.map(({ cells }) => cells[column] ?? '');

export const widthOf = (grid: Grid): number =>
  grid.rows.reduce((widest, { cells }) => Math.max(widest, cells.length), grid.header?.length ?? 0);

export const mostly = <T>(items: readonly T[], holds: (item: T) => boolean): boolean =>
  items.filter((item) => holds(item)).length * 2 > items.length;

export function withColumns(grid: Grid, columns: readonly number[]): Grid {
  const pick = (cells: readonly string[]): string[] => columns.map((column) => cells[column] ?? '');
  return {
    ...grid,
    header: grid.header && pick(grid.header),
    rows: grid.rows.map(({ cells, line }) => ({ cells: pick(cells), line })),
  };
}

/** A title or header without the bold or italics around it. */
export function unstressed(written: string): string {
  const text = untagged(written);
  const stress = /^[*_]{1,3}/.exec(text)?.[0];
  if (!stress) return text;
  const inner = text.slice(stress.length).replace(/(?<=[*_]):$/, '');
  const whole = inner.length > stress.length && inner.indexOf(stress) === inner.length - stress.length;
  return whole ? inner.slice(0, -stress.length).trim() : text;
}

/** The first header that says what a table holds. */
export const subjectIn = (header: readonly string[]): string | undefined =>
  header
    .slice(0, 9)
    .map(unstressed)
    .find((cell) => cell && !headsRolls(cell) && !/^results?$/i.test(cell));

const isBlank = (cells: readonly string[]): boolean => cells.every((cell) => cell === '');

/** Finds the real header, drops what is empty, and makes every row as wide as the widest. */
export function tidied(grid: Grid): Grid {
  const width = widthOf(grid);
  if (width * grid.rows.length > MOST_CELLS) {
    throw new InputError('A table may have at most 10,000,000 cells. Look for a row with far too many.', grid);
  }
  const columns = Array.from({ length: width }, (_, i) => i);
  if (grid.source === 'exact') return withColumns(grid, columns);
  const found = withHeader({ ...grid, rows: grid.rows.filter(({ cells }) => !isBlank(cells)) });
  const used = columns.filter((i) => found.header?.[i] || found.rows.some(({ cells }) => cells[i]));
  const square = used.length === width && found.rows.every(({ cells }) => cells.length === width);
  const header = found.header && columns.map((i) => unstressed(found.header![i] ?? ''));
  return square ? { ...found, header } : withColumns({ ...found, header }, used);
}

function withHeader(grid: Grid): Grid {
  const { header, rows, line, source } = grid;
  const [first, second] = rows;
  if (source === 'list' || !first) return grid;
  const underHeader =
    second &&
    diceIn(header?.[0] ?? '').length === 0 &&
    diceIn(unstressed(first.cells[0]!)).length > 0 &&
    isKey(second.cells[0]!);
  if (header && !isBlank(header) && !underHeader) {
    // Markdown cannot leave the header out, so some authors put the first row there.
    const isRow = header.length > 1 && follows(spanOf(header[0]!), spanOf(first.cells[0]!));
    return isRow ? { ...grid, header: undefined, rows: [{ cells: header, line }, ...rows] } : grid;
  }
  const filled = first.cells.filter((cell) => cell !== '');
  const lead = (source === 'sheet' ? filled[0] : first.cells[0]) ?? '';
  const isData = isKey(lead) || parsePercent(lead) !== undefined || /^\d[^\p{L}]*$/u.test(lead);
  const heads =
    source !== 'pipes' ||
    headsRolls(unstressed(lead)) ||
    rows.slice(1).every(({ cells }) => isKey(cells[0]!)) ||
    first.cells.some((cell) => diceIn(cell)[0]?.notation === unstressed(cell) && /^1?d/i.test(unstressed(cell))) ||
    filled.every((cell) => cell !== unstressed(cell));
  const keyedLater =
    source === 'sheet' && first.cells.some((cell, i) => follows(spanOf(cell), spanOf(second?.cells[i] ?? '')));
  // A header has no amount where the rows below it do.
  const isAmount = (cell = ''): boolean => /^\d/.test(cell) && !headsRolls(cell.slice(0, 60));
  const amounts =
    source === 'sheet' &&
    !headsRolls(lead) &&
    first.cells.some((cell, i) => isAmount(cell) && !isKey(cell) && isAmount(second?.cells[i]));
  if (!second || isData || amounts || keyedLater || !heads) return { ...grid, header: undefined };
  // A header may wrap on to a second line, as "Roll" does over "d100".
  const upper = header && headsRolls(header[0] ?? '') ? header : [];
  return {
    ...grid,
    header: first.cells.map((cell, i) => (upper[i] ? `${upper[i]} ${cell}`.trim() : cell)),
    rows: rows.slice(1),
  };
}
