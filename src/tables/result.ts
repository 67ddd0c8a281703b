import { asDice, type Dice } from '../dice/dice.ts';
import { blaming, InputError, type Origin, quoted } from '../input/error.ts';
import type { Reference, Text } from '../text/spans.ts';
import type { Row } from './model.ts';
import type { ReadyTable } from './ready.ts';
import { type Chance, Run } from './run.ts';
import type { TableSet } from './set.ts';
import { markedToPlain, markedToSpans, spansToMarked, withoutMarks } from './template/marks.ts';
import { textOf, type Value } from './template/values.ts';

/** What a procedure tells a template. Text here is never read as a template. A function is called only if it is used. */
export type Variables = Readonly<Record<string, Given | (() => Given) | undefined>>;
type Given = string | number | boolean | Reference | Text;

/** A header, or a position from 0. */
type Column = string | number;

type Source = Chance & { readonly tables: TableSet; readonly variables: Variables; field: string };

/** Dice, a range or a number among other words, as in "Pop.: 20-80" or "9th-12th". */
const AMOUNT = /[-+]?\(?(?:\d|\bd\d)(?:[\d,d()+x×*–-]|(?<=\d)(?:st|nd|rd|th))*/i;
const FRACTIONS: Record<string, number> = { '¼': 1 / 4, '⅓': 1 / 3, '½': 1 / 2, '⅔': 2 / 3, '¾': 3 / 4 };

/** A row that has come up. Its cells share their variables. A column that the table lacks reads as empty. */
export class Result {
  readonly table: ReadyTable;
  readonly row: Row;
  readonly index: number;
  readonly total: number;
  readonly #source: Source;
  readonly #field: string;
  readonly #variables: Variables | undefined;
  #run: Run | undefined;

  constructor(
    source: Source,
    field: string,
    table: ReadyTable,
    index: number,
    total: number,
    variables: Variables | undefined,
  ) {
    this.#source = source;
    this.#field = field;
    this.#variables = variables;
    this.table = table;
    this.index = index;
    this.row = table.table.rows[index]!;
    this.total = total;
  }

  get origin(): Origin {
    return { file: this.table.table.file, line: this.row.line };
  }

  /** The same row, with the rolls in its cells recorded against another field. */
  about(field: string): Result {
    return new Result(this.#source, field, this.table, this.index, this.total, this.#variables);
  }

  /** The cell as it is written. */
  cell(column: Column = 0): string {
    return this.row.cells[this.#position(column)] ?? '';
  }

  text(column: Column = 0): Text {
    return markedToSpans(this.#expand(column));
  }

  plain(column: Column = 0): string {
    return markedToPlain(this.#expand(column));
  }

  /** The cell's words between commas, in lower case. */
  list(column: Column): string[] {
    return this.plain(column)
      .toLowerCase()
      .split(',')
      .map((item) => item.trim())
      .filter(Boolean);
  }

  /** The dice that the cell holds or stands for, if any. */
  dice(column: Column): Dice | undefined {
    const written = AMOUNT.exec(this.plain(column))?.[0].replace(/[,x×*(–-]+$/i, '');
    return written === undefined
      ? undefined
      : blaming(this.origin, () => asDice(written) ?? asDice(written.replace(/[()]/g, '')));
  }

  /** Rolls the cell's dice, or reads its number. A cell with neither gives `otherwise`, or is a fault. */
  amount(column: Column, otherwise?: number): number {
    const dice = this.dice(column);
    if (!dice) return otherwise ?? this.#lacks(column, 'a number, a range or dice');
    this.#source.field = this.#field;
    return this.#source.onDice(dice, this.table.table);
  }

  /** Reads a number that need not be whole: "0.5", "2/3" or "1½x". */
  rate(column: Column, otherwise?: number): number {
    const match = /(?=[\d¼⅓½⅔¾])(\d+(?:\.\d+)?)? ?(?:([¼⅓½⅔¾])|(\d+)?\/([1-9]\d*))?/.exec(this.plain(column));
    if (!match) return otherwise ?? this.#lacks(column, 'a number');
    const [, whole = 0, glyph = '', over, under] = match;
    if (under) return over ? Number(whole) + Number(over) / Number(under) : Number(whole) / Number(under);
    return Number(whole) + (FRACTIONS[glyph] ?? 0);
  }

  #lacks(column: Column, wanted: string): never {
    const name = typeof column === 'string' ? `its ${column} column` : `column ${column + 1}`;
    throw new InputError(`This row of ${quoted(this.table.table.name)} needs ${wanted} in ${name}.`, this.origin);
  }

  #position(column: Column): number {
    return typeof column === 'number' ? column : this.table.column(column);
  }

  #expand(column: Column): string {
    const position = this.#position(column);
    if (!this.row.cells[position]) return '';
    const [only, more] = this.table.template(this.index, position);
    if (typeof only === 'string' && more === undefined) return only;
    const request = { ...this.table.plainThrow, columns: [position] };
    this.#source.field = this.#field;
    this.#run ??= new Run(this.#source.tables, this.#source, { table: this.table, request }, (name) =>
      this.#given(name),
    );
    return textOf(this.#run.row(this.table, this.index, request));
  }

  #given(name: string): Value | undefined {
    const variable = [this.#variables, this.#source.variables].find((known) => known && Object.hasOwn(known, name))?.[
      name
    ];
    const value = typeof variable === 'function' ? variable() : variable;
    this.#source.field = this.#field;
    if (typeof value === 'object') return spansToMarked('ref' in value ? [value] : value);
    return typeof value === 'string' ? withoutMarks(value) : value;
  }
}
