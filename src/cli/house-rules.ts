import { globSync } from 'node:fs';
import { join } from 'node:path';
import { builtInTables } from '../content/built-in.ts';
import { InputError } from '../input/error.ts';
import type { Table } from '../tables/model.ts';
import type { TableFile } from '../tables/read/table-file.ts';
import type { TableSet } from '../tables/set.ts';
import { themeTables } from '../theme/sections.ts';
import type { Shared } from './arguments.ts';
import { kindAt, nameFor, readBytes } from './files.ts';
import { warn } from './terminal.ts';

/** Only these are read from a folder, which may also hold a vault's pictures and plug-ins. */
const TABLE_FILES = '**/*.{md,markdown,txt,text,csv,tsv,json,db,yml,yaml}';

export interface HouseRules {
  /** The referee's tables, with those of any theme file. */
  readonly tables: Table[];
  readonly all: TableSet;
  /** The name of the theme that was asked for. */
  readonly theme: string | undefined;
}

async function readTableFile(path: string): Promise<TableFile> {
  const { readTables } = await import('../tables/read/table-file.ts');
  return readTables(await readBytes(path, 'tableBytes'), nameFor(path));
}

/** The tables of a file, or of every file in a folder. A folder may hold notes that have none. */
export async function readTablesAt(path: string): Promise<TableFile[]> {
  if (kindAt(path) !== 'folder') return [await readTableFile(path)];
  const read: TableFile[] = [];
  for (const file of globSync(TABLE_FILES, { cwd: path })
    .sort()
    .map((name) => join(path, name))) {
    try {
      read.push(await readTableFile(file));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      warn([{ ...error.origin, message: `Passed over. ${error.problem}` }]);
    }
  }
  if (read.length === 0)
    throw new InputError('This folder holds no tables. Name a file, or a folder of them.', { file: path });
  return read;
}

export async function loadHouseRules({
  tables: paths = [],
  theme,
}: Pick<Shared, 'tables' | 'theme'>): Promise<HouseRules> {
  const files: Pick<TableFile, 'tables' | 'warnings'>[] = [];
  for (const path of paths) files.push(...(await readTablesAt(path)));
  const isFile =
    theme !== undefined && (theme === '-' || kindAt(theme) === 'file' || /[\\/]|\.(?:md|txt)$/i.test(theme));
  const own = isFile ? themeTables(await readTableFile(theme), nameFor(theme)) : undefined;
  if (own) files.push(own);
  warn(files.flatMap(({ warnings }) => warnings));
  const tables = files.flatMap((file) => file.tables);
  return { tables, all: builtInTables(tables), theme: own?.name ?? theme };
}

/** Warns of gaps and the like in the referee's tables, or only in those that a table of this name can reach. */
export async function warnOfFaults({ tables, all }: HouseRules, rolled?: string): Promise<void> {
  if (tables.length === 0) return;
  const { checkTables, tablesCalledBy } = await import('../tables/check.ts');
  const reached = rolled === undefined ? undefined : new Set(tablesCalledBy(all.get(rolled).table, all));
  warn(
    checkTables(
      tables.filter((table) => reached?.has(table) ?? true),
      all,
    ),
  );
}
