import Papa from 'papaparse';
import { InputError } from '../../input/error.ts';
import type { WordReader } from './meanings.ts';

/** A row of a spreadsheet. Its cells are trimmed. */
export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

const SEPARATORS = ['\t', ',', ';', '|'];
/** Enough of a file to tell its separator by. */
const SAMPLE_LENGTH = 20_000;
/** A comment, a fence, Excel's note of the separator, or the rule under a Markdown table's header. */
const NOT_DATA = /^\s*(?:#(?![,;\t|])|\/\/|```|"?sep=.|(?=.*---)[-:|+ ]+$)/;

export const filledIn = ({ cells }: Row): string[] => cells.filter(Boolean);

/** Mends `forest "Ash, the Elder"`, which a separator inside its name has cut in two. */
function rejoined(cells: readonly string[], separator: string): string[] {
  const whole: string[] = [];
  for (let i = 0; i < cells.length; i++) {
    const opens = /^[^"“”]+\s["“][^"“”]*$/.test(cells[i]!);
    const more = opens ? cells.slice(i + 1, i + 6).findIndex((cell) => /["“”]/.test(cell)) + 1 : 0;
    whole.push(
      cells
        .slice(i, i + more + 1)
        .join(separator)
        .trim(),
    );
    i += more;
  }
  return whole;
}

function split(text: string, delimiter: string): { rows: Row[]; badQuoteLine: number | undefined } {
  // A space before a quoted cell would hide its quotes from the parser.
  const tight = text.replaceAll(`${delimiter} "`, `${delimiter}"`);
  const { data, errors } = Papa.parse<string[]>(tight, { delimiter, newline: '\n' });
  let next = 1;
  const rows = data.map((cells) => {
    const line = next++;
    for (const cell of cells) if (cell.includes('\n')) next += cell.split('\n').length - 1;
    return { line, cells: rejoined(cells, delimiter) };
  });
  return { rows, badQuoteLine: errors[0] && rows[errors[0].row ?? 0]?.line };
}

const splitAtSpaces = (text: string): Row[] =>
  text.split('\n').map((line, i) => ({ line: i + 1, cells: line.match(/\S+(?: ["“][^"“”]*["”])?/g) ?? [] }));

/** The rows of a CSV, TSV, Markdown or space-separated table. The separator is the one that finds most terrain. */
export function rowsOf(source: string, read: WordReader): { rows: Row[]; refuseBadQuotes: () => void } {
  const text = source
    .split(/\r\n?|\n/)
    .map((line) => (NOT_DATA.test(line.slice(0, 200)) ? '' : line))
    .join('\n');
  const sample = text.trimStart().slice(0, SAMPLE_LENGTH);
  const merit = (rows: readonly Row[]): number =>
    rows
      .filter(({ cells }) => cells.length > 1)
      .reduce((sum, row) => filledIn(row).reduce((total, cell) => total + (read(cell).ground ? 10 : 1), sum), 0);
  const merits = SEPARATORS.map((separator) => merit(split(sample, separator).rows));
  const best = Math.max(...merits);
  const spaced = splitAtSpaces(sample);
  const allTerrain = (row: Row): boolean => row.cells.filter((cell) => read(cell).ground).length > 1;
  const { rows, badQuoteLine } =
    best === 0 && spaced.filter(allTerrain).length * 2 > spaced.filter(({ cells }) => cells.length > 0).length
      ? { rows: splitAtSpaces(text), badQuoteLine: undefined }
      : split(text, SEPARATORS[merits.indexOf(best)]!);
  return {
    rows,
    refuseBadQuotes: () => {
      if (badQuoteLine === undefined) return;
      throw new InputError('A quotation mark is not closed, or a cell starts with its name. Write forest "Name".', {
        line: badQuoteLine,
      });
    },
  };
}
