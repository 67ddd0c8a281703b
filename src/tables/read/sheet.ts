import Papa from 'papaparse';
import { InputError } from '../../input/error.ts';
import { BULLET } from './blocks.ts';
import { headsRolls } from './die.ts';
import { type Grid, type GridRow, mostly } from './grid.ts';
import { follows, isKey, keyedLine, parsePercent, spanOf, undated } from './keys.ts';
import type { Shelf } from './shelf.ts';
import { isCaption } from './titles.ts';

const SEPARATORS = ['\t', ',', ';', '|', '?'];
const SAMPLE_LENGTH = 100_000;

const isRoll = (cell: string): boolean =>
  isKey(cell) || parsePercent(cell) !== undefined || undated(cell) !== undefined;
const isComment = (cells: readonly string[]): boolean => /^(?:#[!#\s]|\/\/|sep=)/.test(cells[0]!) && !cells[1];

/** A cell that only starts with speech, as in `"Halt!" he cries`, is not a quoted cell. A space before it says so. */
function withSpeechBare(text: string, separator: string): string {
  const cell = new RegExp(`(?<=^|[${separator}])(?:"[^"]*(?:""[^"]*)*"(?= *(?:[${separator}]|$))|("[^"\\n]*"))`, 'gm');
  return text.replace(cell, (found, speech?: string) => (speech ? ` ${found}` : found));
}

/** How surely the start of a file is cells parted by `separator`, from 0 for not at all. */
function likelihood(sample: string, separator: string): number {
  const { data } = Papa.parse<string[]>(withSpeechBare(sample, separator), {
    delimiter: separator,
    newline: '\n',
    preview: 200,
    skipEmptyLines: true,
  });
  const records = data.filter((cells) => !isComment(cells));
  const parted = records.filter((cells) => cells.length > 1);
  if (parted.length === 0 || mostly(records, ([first]) => BULLET.test(first!))) return 0;
  const widths = Map.groupBy(parted, (cells) => cells.length);
  const commonest = Math.max(...widths.values().map((same) => same.length));
  const quoted =
    sample.includes(`${separator}"`) &&
    records.some((cells) => cells.some((cell) => /["\n]/.test(cell) || cell.includes(separator)));
  // Pasted text has tabs too, but only a spreadsheet quotes its cells or gives every line the same number.
  if (separator === '\t')
    return commonest === records.length || (quoted && mostly(records, (cells) => cells.length > 1)) ? 3 : 0;
  if (parted.length * 2 < records.length) return 0;
  const filled = parted
    .map((cells) => cells.map((cell) => cell.trim()).filter(Boolean))
    .filter((cells) => cells.length > 1);
  const keyed = filled.filter(
    ([key, next]) =>
      isRoll(key!) && !(separator === ',' && /^\d+ \D/.test(next!) && /^0|^\d{3} /.test(next!) && !quoted),
  );
  if (keyed.length * 2 >= filled.length && keyed.length > 0 && !sample.includes('\t'))
    return 2 + keyed.length / records.length / 2;
  // Commas in a sentence have a space after them, and the bars of a list stand in braces.
  const spaced = mostly(parted, (cells) =>
    cells
      .slice(1)
      .some((cell) => /^\s/.test(cell) || (/^\d{3}\b/.test(cell) && separator === ',' && !/^[\d-]+$/.test(cell))),
  );
  const prose =
    spaced || mostly(parted, ([first]) => /\{[^}]*$/.test(first!) || Boolean(keyedLine(first!)?.rest.trim()));
  const headed = parted[0]!.some((cell) => /^1?d[\d%]+$/i.test(cell.trim()));
  const even = commonest >= parted.length * 0.8 && parted.length >= records.length * 0.7 && commonest > 1;
  return separator !== '?' && even && (!prose || (headed && commonest === records.length))
    ? 1 + commonest / records.length / 2
    : 0;
}

/** The separator of a CSV or TSV file, or nothing for any other text. */
export function separatorOf(text: string): string | undefined {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const stated = /^"?sep=([^"\n])/.exec(sample)?.[1];
  if (stated) return SEPARATORS.find((separator) => separator === stated);
  if (
    (/^[ >]{0,9}(?:\||:?-+:? ?\|)/m.test(sample) && /^[ >|:-]*-[ |:]/m.test(sample)) ||
    /^ {0,9}\|.*\|\s?$/m.test(sample)
  )
    return undefined;
  if (/^#{1,6} /m.test(sample) && /^(?:[-*+]|\d+[.)]) /m.test(sample)) return undefined;
  const odds = SEPARATORS.map((separator) => (sample.includes(separator) ? likelihood(sample, separator) : 0));
  return Math.max(...odds) > 0 ? SEPARATORS[odds.indexOf(Math.max(...odds))] : undefined;
}

function recordsOf(text: string, separator: string, shelf: Shelf): GridRow[] {
  const records: GridRow[] = [];
  let [line, from] = [1, 0];
  const step = ({ data, errors, meta }: Papa.ParseStepResult<string[]>): void => {
    const written = text.slice(from, meta.cursor);
    from = meta.cursor;
    const breaks = written.split('\n').length - 1;
    if (errors.length > 0 && written.trimEnd().includes('\n')) {
      throw new InputError(
        'A quotation mark here is never closed, so the rows below run into this one. Close it, or double any inside a quoted cell.',
        { line },
      );
    }
    if (data[0]!.startsWith('#!include'))
      shelf.warn(line, 'An #!include line is not followed. Load that file with --tables too.');
    else if (!isComment(data)) records.push({ cells: errors.length > 0 ? written.split(separator) : data, line });
    line += breaks;
  };
  Papa.parse<string[]>(text, { delimiter: separator, newline: '\n', step });
  return rejoined(records, separator);
}

/** A typed file may leave the commas of a sentence unquoted. They make some rows wider than the narrowest. */
function rejoined(records: readonly GridRow[], separator: string): GridRow[] {
  const width = records.reduce(
    (least, { cells }) => (cells.length > 1 ? Math.min(least, cells.length) : least),
    Infinity,
  );
  return records.map(({ cells, line }) => {
    const runsOn =
      cells.length > width &&
      cells.slice(width).every((cell) => /^(?: +\S|\d{3}\b)/.test(cell) || (separator === '?' && !cell));
    const whole = runsOn ? [...cells.slice(0, width - 1), cells.slice(width - 1).join(separator)] : cells;
    return { cells: whole.map((cell) => cell.trim()), line };
  });
}

/** Reads a sheet, in which tables may stand one under another, each with a title or header of its own. */
export function readSheet(text: string, separator: string, shelf: Shelf): void {
  const records = recordsOf(withSpeechBare(text, separator), separator, shelf).filter(({ cells }) =>
    cells.some(Boolean),
  );
  const filled = records.map(({ cells }) => cells.filter(Boolean));
  const isLone = (i: number): boolean => filled[i]?.length === 1 && !isRoll(filled[i][0]!);
  const isHeader = (i: number): boolean =>
    filled[i]!.length > 1 && headsRolls(filled[i]![0]!) && isRoll(filled[i + 1]?.[0] ?? '');
  const oneColumn = filled.every((cells) => cells.length === 1);
  let titles: string[] = [];
  let rows: GridRow[] = [];
  const close = (): void => {
    const grid: Grid = { source: oneColumn ? 'list' : 'sheet', header: undefined, rows, line: rows[0]!.line };
    const title = titles.find(isCaption);
    const about = titles.filter((other) => other !== title).join(' ');
    shelf.addGrid(grid, { name: title?.replace(/:$/, '') ?? shelf.untitled, about });
    [titles, rows] = [[], []];
  };
  let lastKey = '';
  for (const [i, record] of records.entries()) {
    const key = filled[i]![0]!;
    const restarts = (at: number): boolean =>
      isKey(lastKey) && spanOf(filled[at]?.[0] ?? '')?.min === 1 && !follows(spanOf(lastKey), spanOf(filled[at]![0]!));
    const parted = i > 0 && record.line > records[i - 1]!.line + 1;
    if (rows.length > 0) {
      const titled = isLone(i) && i + 1 < records.length && (isHeader(i + 1) || restarts(i + 1));
      const repeats = record.cells.join() === rows[0]!.cells.join() && !isRoll(key);
      if (repeats && !restarts(i + 1)) continue;
      // What stands above the real header, such as a row that groups the columns, is not part of the table.
      if (isHeader(i) && lastKey === '' && rows.length <= 3 && !rows.some(({ cells }) => cells.some(isRoll))) rows = [];
      else if (titled || (isHeader(i) && isKey(lastKey)) || (parted && restarts(i))) close();
    }
    if (rows.length === 0 && isLone(i) && !oneColumn && i < records.length - 1) titles.push(key);
    else rows.push(record);
    if (isKey(key)) lastKey = key;
  }
  if (rows.length > 0) close();
}
