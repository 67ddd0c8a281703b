import { basename, dirname } from 'node:path';
import { builtInTables } from '../../content/built-in.ts';
import { located, type Warning } from '../../input/error.ts';
import { checkTables } from '../../tables/check.ts';
import type { Table } from '../../tables/model.ts';
import { STAND_INS } from '../../tables/run.ts';
import type { TableSet } from '../../tables/set.ts';
import { writeMarkdown } from '../../tables/write.ts';
import { counted } from '../../text/english.ts';
import type { Saving, Shared } from '../arguments.ts';
import { loadHouseRules, readTablesAt } from '../house-rules.ts';
import { saveFiles } from '../save.ts';
import { print, report, tell, warn } from '../terminal.ts';

/** The tables of the files that were named; failing that those of `--tables`; failing that the built-in ones. */
async function chosen(
  paths: readonly string[],
  options: Shared,
): Promise<{ tables: readonly Table[]; known: TableSet; warnings: Warning[] }> {
  const rules = await loadHouseRules({ ...options, tables: paths.length > 0 ? options.tables : [] });
  const files = [];
  for (const path of paths.length > 0 ? paths : (options.tables ?? [])) files.push(...(await readTablesAt(path)));
  const named = files.length > 0 ? files.flatMap((file) => file.tables) : rules.tables;
  const known = builtInTables([...new Set([...rules.tables, ...named])]);
  return { tables: named.length > 0 ? named : known.all(), known, warnings: files.flatMap((file) => file.warnings) };
}

export async function list(paths: string[], options: Shared): Promise<void> {
  const { tables, warnings } = await chosen(paths, options);
  warn(warnings);
  const listed = tables.map((table) => ({
    ...table,
    rows: table.rows.map(({ min, max, cells }) => ({ min, max, cells })),
  }));
  await report(options.json, listed, ({ name, dice, independent, rows, columns, file, line }) => {
    const shape = [
      independent ? 'independent chances' : dice,
      counted(rows.length, 'row'),
      ...(columns.length > 1 ? [counted(columns.length, 'column')] : []),
    ];
    return `${name} (${shape.join(', ')})  ${file}:${line ?? 1}`;
  });
}

export async function check(paths: string[], options: Shared): Promise<void> {
  const { tables, known, warnings } = await chosen(paths, options);
  const variables = known.get(STAND_INS).table.rows.map(({ cells }) => cells[0]!);
  const faults = [
    ...warnings.map((warning) => ({ ...warning, kind: 'reading' })),
    ...checkTables(tables, known, variables),
  ];
  await report(options.json, faults, (fault) => located(fault.message, fault));
  tell(
    `${counted(tables.length, 'table')} checked, ${faults.length > 0 ? counted(faults.length, 'fault') : 'no faults'}.`,
  );
  if (faults.length > 0) process.exitCode = 1;
}

export async function convert(paths: string[], options: Shared & Saving): Promise<void> {
  const { tables, warnings } = await chosen(paths, options);
  warn(warnings);
  const { output = '-', force } = options;
  const text = writeMarkdown(tables).trimEnd();
  if (output === '-') return print([text]);
  saveFiles(dirname(output), new Map([[basename(output), `${text}\n`]]), force);
  tell(`${counted(tables.length, 'table')} written to ${output}.`);
}
