import { builtInTables } from '../../content/built-in.ts';
import { parseDice } from '../../dice/dice.ts';
import { flatDie } from '../../dice/ranges.ts';
import { slug } from '../../export/file-names.ts';
import { blaming, type Warning } from '../../input/error.ts';
import { type DungeonOptions, generateDungeon } from '../../region/lone-dungeon.ts';
import { checkTables } from '../../tables/check.ts';
import type { Table } from '../../tables/model.ts';
import { readTables } from '../../tables/read/table-file.ts';
import { writeMarkdown } from '../../tables/write.ts';
import { ordinal } from '../../text/english.ts';
import { bossOdds } from '../../theme/odds.ts';
import { type ThemeFile, themeTables } from '../../theme/sections.ts';
import { themeNamed } from '../../theme/theme.ts';
import { type Bar, barOf } from './bars.ts';
import { layered, type Preview, previewOf } from './preview.ts';
import { nameOfSheet, type Sheet, sheetOf, tablesOf } from './sheet.ts';
import { refusalsOf } from './table-jobs.ts';

/** The form, or its Markdown. */
export type Source = Sheet | string;

export interface Trial {
  /** Their lines are the Markdown's, or those that `lineOf` gives the form. */
  readonly warnings: readonly Warning[];
  /** Nothing if one of the warnings stopped the dungeon from being made. */
  readonly made?: Preview & { readonly bossOdds: readonly Bar[] };
}

const UNTITLED = 'My Theme.md';

function themeOf(source: Source): ThemeFile {
  if (typeof source === 'string') return themeTables(readTables(source, UNTITLED), UNTITLED);
  const { tables, warnings } = tablesOf(source, UNTITLED);
  for (const table of tables) blaming(table, () => parseDice(table.dice));
  return themeTables({ title: nameOfSheet(source), tables, warnings }, UNTITLED);
}

export function tryTheme(trial: { source: Source; own: readonly Table[]; options: DungeonOptions }): Trial {
  const { source, own, options } = trial;
  const found: Warning[] = [];
  let made: Trial['made'];
  const refusals = refusalsOf(() => {
    const { name, tables: sections, warnings } = themeOf(source);
    const tables = layered(own, sections);
    const known = builtInTables(tables);
    found.push(...warnings, ...checkTables(sections, known));
    const odds = bossOdds(known, themeNamed(known, name)).map((chance, i) => barOf(ordinal(i + 1), chance));
    made = { ...previewOf(generateDungeon({ ...options, tables, theme: name })), bossOdds: odds };
  });
  // What stopped the dungeon has often been found by the check as well.
  const fresh = refusals.filter(({ message }) => !found.some((warning) => warning.message.includes(message)));
  const warnings = [...fresh, ...found].map(({ file, line, message }) => ({
    line: file === UNTITLED ? line : undefined,
    message,
  }));
  return { warnings, made };
}

/** The form for a theme's Markdown, and what the reader had to leave out of it. */
export function sheetFrom(markdown: string): { sheet: Sheet; leftOut: number } {
  const read = readTables(markdown, UNTITLED);
  const { name, tables, warnings } = themeTables(read, UNTITLED);
  // Loading gives Encounters a die and a row for the boss, which the referee did not write.
  const written = tables.map((table) => {
    const original = read.tables.find(({ line }) => line === table.line);
    const asTyped = table.name === `${name}: Encounters` && original?.dice === flatDie(1, original?.rows.length ?? 1);
    return asTyped ? { ...original, name: table.name } : table;
  });
  return { sheet: sheetOf(name, written), leftOut: warnings.filter((each) => read.warnings.includes(each)).length };
}

/** A section with even odds is written without numbers, so that a row can be added without renumbering. */
function sectionText(table: Table): string {
  const numbered = writeMarkdown([table]);
  const unnumbered = numbered.replace(/^\|[^|\n]*(?=\|)/gm, '');
  const essence = ({ dice, columns, rows }: Table): string =>
    JSON.stringify([dice, columns, rows.map(({ min, max, cells }) => [min, max, cells])]);
  let same = false;
  refusalsOf(() => (same = readTables(unnumbered, '').tables.map(essence).join() === essence(table)));
  return same ? unnumbered : numbered;
}

export function markdownFrom(source: Source): string {
  if (typeof source === 'string') return source;
  return [`# ${nameOfSheet(source)}\n`, ...tablesOf(source, UNTITLED).tables.map(sectionText)].join('\n');
}

/** The theme as its file would load. It has a file name of its own, since calls prefer a table in their own file. */
export function themeFile(source: Source): { name: string; file: string; markdown: string; tables: Table[] } {
  const { name, tables } = themeOf(source);
  const file = `${slug(name)}.md`;
  const numbered = typeof source === 'string';
  const filed = tables.map((table) => ({
    ...table,
    file,
    line: numbered ? table.line : undefined,
    rows: table.rows.map((row) => ({ ...row, line: numbered ? row.line : undefined })),
  }));
  return { name, file, markdown: markdownFrom(source), tables: filed };
}
