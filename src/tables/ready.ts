import { blaming } from '../input/error.ts';
import { Lottery } from './lottery.ts';
import type { Table } from './model.ts';
import { nameKey } from './names.ts';
import { parseTemplate } from './template/parse.ts';
import { rollsAgain } from './template/prose.ts';
import type { Template } from './template/syntax.ts';

/** Headers that say nothing about their cells, and so are not printed. */
const BLAND = /^(?:results?|details?|descriptions?|text|entry|outcome|column \d+|)$/i;

/** A table that is ready to roll. Its cells are parsed when they first come up. */
export class ReadyTable extends Lottery {
  /** What is printed before each cell when a row is shown whole. */
  readonly labels: readonly string[];
  readonly #templates: (Template[] | undefined)[];
  readonly #columns = new Map<string, number>();
  #after: Template | undefined;
  #byFirstCell: Map<string, number> | undefined;

  constructor(table: Table) {
    super(table);
    this.labels = table.columns.map((column) => (BLAND.test(column) ? '' : `${column.replace(/:$/, '')}: `));
    this.#templates = Array.from({ length: table.rows.length });
  }

  templates(row: number): readonly Template[] {
    return (this.#templates[row] ??= this.table.rows[row]!.cells.map((cell) =>
      blaming({ file: this.table.file, line: this.table.rows[row]!.line }, () => parseTemplate(cell)),
    ));
  }

  get after(): Template {
    return (this.#after ??= blaming(this.table, () => parseTemplate(this.table.after ?? '')));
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
