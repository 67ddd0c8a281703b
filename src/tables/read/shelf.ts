import { blaming, quoted, type Warning } from '../../input/error.ts';
import type { Table } from '../model.ts';
import { nameKey } from '../names.ts';
import { type Grid, tidied } from './grid.ts';
import { bodyOf, type Warn } from './rows.ts';
import { straightened } from './shapes.ts';

/** What is written around a table. */
export type Label = Pick<Table, 'name' | 'aliases' | 'about' | 'after'>;

/** The tables of one file as they are read, each under a name of its own. */
export class Shelf {
  readonly file: string;
  /** The name of a table that has no title: the file's own. */
  readonly untitled: string;
  readonly tables: Table[] = [];
  readonly warnings: Warning[] = [];
  readonly #uses = new Map<string, number>();

  constructor(file: string) {
    this.file = file;
    const stem = file
      .split(/[\\/]/)
      .at(-1)!
      .replace(/(?<=.)\.\w{1,8}$/, '');
    this.untitled = /[\p{L}\d]/u.test(stem) ? stem : 'Table';
  }

  readonly warn: Warn = (line, message) => {
    this.warnings.push({ file: this.file, line, message });
  };

  add(table: Table): void {
    const name = this.#free(table.name);
    this.#uses.set(nameKey(name), 1);
    const { aliases = [], about, after, ...rest } = table;
    this.tables.push({
      ...rest,
      name,
      file: this.file,
      ...(aliases.length > 0 && { aliases: [...new Set(aliases)] }),
      ...(about && { about }),
      ...(after && { after }),
    });
  }

  /** Adds the one or more tables that a grid holds. `title` is where to look for a die that the header lacks. */
  addGrid(written: Grid, label: Label, title = label.name): void {
    blaming({ file: this.file, line: written.line }, () => {
      const grid = tidied(written);
      const name = this.#free(label.name);
      // Numbers with nothing after them are a form that was never filled in.
      const isBlank = written.source === 'list' && written.rows.every(({ cells }) => cells[1] === '');
      if (grid.rows.length === 0 || isBlank)
        return this.warn(grid.line, `The table ${quoted(name)} has no rows, so it is left out.`);
      for (const part of straightened(grid, name)) {
        const body = part.rows.length > 0 && bodyOf(part, title, this.warn);
        const own = part.label === undefined ? { ...label, name } : this.#partOf(label, name, part);
        if (body && body.rows.length > 0) this.add({ ...own, ...body, line: part.line });
        else this.warn(part.line, `The table ${quoted(own.name)} has no rows, so it is left out.`);
      }
    });
  }

  /** A part is "Whole: Part". In a sheet with no title, it also answers to "Part" alone. */
  #partOf(whole: Label, name: string, { label, source }: Grid): Label {
    const title = name.replace(
      /^table\b ?(?:[ivx]{1,6}|\d{1,3}|[a-z])?(?:[.-][a-z\d]{1,3}){0,3}\b[.*]{0,2}[ :–—-]+/i,
      '',
    );
    const aliases =
      title !== name ? [`${title}: ${label}`] : source === 'sheet' && name === this.untitled ? [label!] : [];
    return { ...whole, name: `${name}: ${label}`, aliases };
  }

  #free(wanted: string): string {
    const key = nameKey(wanted);
    let name = wanted;
    for (let uses = this.#uses.get(key) ?? 1; this.#uses.has(nameKey(name)); uses++) {
      this.#uses.set(key, uses);
      name = `${wanted} (${uses + 1})`;
    }
    return name;
  }
}
