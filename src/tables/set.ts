import { InputError, quoted } from '../input/error.ts';
import { didYouMean } from '../input/suggest.ts';
import type { Table } from './model.ts';
import { nameKey, shortKeys } from './names.ts';
import { ready, type ReadyTable } from './ready.ts';

/** Tables by name, in layers: a table replaces any of the same name in the layers beneath. */
export class TableSet {
  readonly #tables: readonly Table[];
  readonly #files: ReadonlySet<string | undefined>;
  readonly #beneath: TableSet | undefined;
  /** Best match first: whole names before short ones, and otherwise in the order given. */
  readonly #byKey = new Map<string, Table[]>();
  /** Within its own file, "Goblin Cellars: Traps" also answers to "Traps", unless that file has a "Traps". */
  readonly #sections = new Map<string, string>();
  /** What each name has found for a procedure or command, and then for the calls of each file. */
  readonly #found = new Map<string, ReadyTable>();
  readonly #foundFrom = new Map<string, Map<string, ReadyTable>>();

  constructor(tables: readonly Table[], beneath?: TableSet) {
    this.#tables = tables;
    this.#files = new Set(tables.map((table) => table.file));
    this.#beneath = beneath;
    const file = (key: string, table: Table): number => this.#byKey.getOrInsertComputed(key, () => []).push(table);
    for (const table of tables) file(nameKey(table.name), table);
    for (const table of tables) for (const key of shortKeys(table)) file(key, table);
    const own = new Set([...this.#byKey].flatMap(([key, named]) => named.map((table) => `${table.file} ${key}`)));
    for (const table of tables) {
      const section = `${table.file} ${nameKey(table.name.split(': ').at(-1)!)}`;
      if (!own.has(section)) this.#sections.getOrInsert(section, nameKey(table.name));
    }
  }

  with(tables: readonly Table[]): TableSet {
    return tables.length === 0 ? this : new TableSet(tables, this);
  }

  /** Every table that has not been replaced, lowest layer first. */
  all(): Table[] {
    const beneath = this.#beneath?.all().filter((table) => !this.#byKey.has(nameKey(table.name))) ?? [];
    return [...beneath, ...this.#tables];
  }

  /** Where several files of one layer use a name, a call finds the table in its own file. */
  find(name: string, callerFile?: string): ReadyTable | undefined {
    const known =
      callerFile === undefined
        ? this.#found
        : this.#foundFrom.getOrInsertComputed(callerFile, () => new Map<string, ReadyTable>());
    const found = known.get(name);
    if (found) return found;
    const key = nameKey(name);
    const matches = this.#matches(this.#section(`${callerFile} ${key}`) ?? key);
    if (!matches) return undefined;
    const table = ready(matches.find(({ file }) => file === callerFile) ?? matches[0]!);
    known.set(name, table);
    return table;
  }

  /** As `find`, for a name in prose. A referee's "Roll on the Treasure table" means one in a book sooner than ours. */
  mentioned(name: string, callerFile: string | undefined): ReadyTable | undefined {
    const table = this.find(name, callerFile);
    return this.#files.has(table?.table.file) || !this.#files.has(callerFile) ? table : undefined;
  }

  get(name: string, callerFile?: string): ReadyTable {
    const table = this.find(name, callerFile);
    if (table) return table;
    const hint = didYouMean(
      name,
      this.all().map((known) => known.name),
    );
    throw new InputError(`There is no table named ${quoted(name)}.${hint || ' Load its file with --tables.'}`);
  }

  #section(key: string): string | undefined {
    return this.#sections.get(key) ?? (this.#beneath && this.#beneath.#section(key));
  }

  #matches(key: string): readonly Table[] | undefined {
    return this.#byKey.get(key) ?? (this.#beneath && this.#beneath.#matches(key));
  }
}
