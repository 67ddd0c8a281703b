import { blaming } from '../input/error.ts';
import { Lottery } from './lottery.ts';
import type { Table } from './model.ts';
import { nameKey } from './names.ts';
import { type Compiled, compileTemplate } from './template/compile.ts';
import { parseTemplate } from './template/parse.ts';
import { rollsAgain } from './template/prose.ts';
import type { Template } from './template/syntax.ts';

/** Headers that say nothing about their cells, and so are not printed. */
const BLAND = /^(?:results?|details?|descriptions?|text|entry|outcome|column \d+|)$/i;

/** A table that is ready to roll. Its cells are parsed when they first come up. */
export class ReadyTable extends Lottery {
  /** What is printed before each cell when a row is shown whole. */
  readonly labels: readonly string[];
  /** What follows every result. */
  readonly after: Compiled<string> | undefined;
  readonly #templates: ((Template | undefined)[] | undefined)[];
  readonly #cells: (Compiled<string>[] | undefined)[];
  readonly #columns = new Map<string, number>();
  #byFirstCell: Map<string, number> | undefined;

  constructor(table: Table) {
    super(table);
    this.labels = table.columns.map((column) => (BLAND.test(column) ? '' : `${column.replace(/:$/, '')}: `));
    this.#templates = Array.from({ length: table.rows.length });
    this.#cells = Array.from({ length: table.rows.length });
    let after: Compiled<string> | undefined;
    this.after = table.after
      ? (run) => (after ??= blaming(table, () => compileTemplate(parseTemplate(table.after!))))(run)
      : undefined;
  }

  /** A procedure that sifts rows by one cell never reads the others, so each is parsed alone. */
  template(row: number, column: number): Template {
    const { cells, line } = this.table.rows[row]!;
    const known = (this.#templates[row] ??= []);
    return (known[column] ??= blaming({ file: this.table.file, line }, () => parseTemplate(cells[column]!)));
  }

  templates(row: number): readonly Template[] {
    return this.table.rows[row]!.cells.map((_, column) => this.template(row, column));
  }

  cells(row: number): readonly Compiled<string>[] {
    return (this.#cells[row] ??= this.table.rows[row]!.cells.map(
      (_, column): Compiled<string> =>
        (run) =>
          (this.#cells[row]![column] = compileTemplate(this.template(row, column)))(run),
    ));
  }

  /** Whether the row only sends the referee back to the table, or does so as well. */
  rollsAgain(row: number): boolean {
    return this.templates(row).some(rollsAgain);
  }

  /** The position of the column with this header, or -1. */
  column(header: string): number {
    return this.#columns.getOrInsertComputed(header, () =>
      this.table.columns.findIndex((column) => nameKey(column) === nameKey(header)),
    );
  }

  /** The position of the row whose first cell is this name. */
  rowNamed(name: string): number | undefined {
    this.#byFirstCell ??= new Map(this.table.rows.map((row, i) => [nameKey(row.cells[0] ?? ''), i]));
    return this.#byFirstCell.get(name) ?? this.#byFirstCell.get(nameKey(name));
  }
}

const prepared = new WeakMap<Table, ReadyTable>();

export function ready(table: Table): ReadyTable {
  return prepared.getOrInsertComputed(table, () => new ReadyTable(table));
}
