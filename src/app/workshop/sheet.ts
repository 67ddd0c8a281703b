import * as z from 'zod';
import { builtInTables } from '../../content/built-in.ts';
import { flatDie } from '../../dice/ranges.ts';
import { quoted, type Warning } from '../../input/error.ts';
import type { Row, Table } from '../../tables/model.ts';
import { nameKey } from '../../tables/names.ts';
import { parseKey, writeKey } from '../../tables/read/keys.ts';
import { DEFAULT_THEME } from '../../theme/theme.ts';
import { SETTINGS } from '../../theme/warnings.ts';

/** A row as it is typed. With no key, it takes the total after the row above. */
const Entry = z.object({ key: z.string(), cells: z.array(z.string()) });
export type Entry = z.infer<typeof Entry>;

/** A section as it is typed. With no dice, its rows have even odds. */
const Part = z.object({
  section: z.string(),
  dice: z.string(),
  columns: z.array(z.string()),
  entries: z.array(Entry),
  /** What Markdown can say of a table and the form cannot, carried through unchanged. */
  unshown: z
    .object({
      aliases: z.array(z.string()).readonly(),
      about: z.string(),
      after: z.string(),
      independent: z.literal(true),
    })
    .partial(),
});
export type Part = z.infer<typeof Part>;

/** A theme form, filled in. Its first part is About. */
export const Sheet = z.object({ name: z.string(), parts: z.array(Part) });
export type Sheet = z.infer<typeof Sheet>;

export interface Guide {
  readonly section: string;
  /** None for a section whose rows are fixed words with ranges. */
  readonly columns: string[];
  readonly hint: string;
}

export function guides(): Guide[] {
  return builtInTables()
    .get('Theme Form')
    .table.rows.slice(1)
    .map(({ cells: [section = '', columns = '', hint = ''] }) => ({
      section,
      columns: columns.split(', ').filter(Boolean),
      hint,
    }));
}

export const usualTable = (section: string): Table | undefined =>
  builtInTables().find(`${DEFAULT_THEME}: ${section}`)?.table;

/** A table as a part, with any of the `usual` columns that it lacks added, so that they can be filled in. */
export function partOf(section: string, table: Table | undefined, usual: readonly string[]): Part {
  const { rows = [], dice = '', columns: own = [], aliases, about, after, independent } = table ?? {};
  const counts = rows.every(({ min, max }, i) => min === i + 1 && max === min);
  // Whatever the first column is headed, it is the section's first.
  const lacking = usual.slice(1).filter((column) => !own.some((header) => nameKey(header) === nameKey(column)));
  const columns = [own[0] || usual[0] || '', ...own.slice(1), ...lacking];
  return {
    section,
    dice: counts && dice === flatDie(1, rows.length) ? '' : dice,
    columns,
    entries: rows.map((row) => ({
      key: counts ? '' : writeKey(row),
      cells: columns.map((_, i) => row.cells[i] ?? ''),
    })),
    unshown: { aliases, about, after, independent },
  };
}

function withEverySetting(about: Part): Part {
  const named = (setting: string): Entry | undefined =>
    about.entries.find(({ cells }) => nameKey(cells[0]!) === nameKey(setting));
  const known = SETTINGS.map((setting) => named(setting) ?? { key: '', cells: [setting, ''] });
  const entries = [...new Set([...known, ...about.entries])].map((entry) => ({ ...entry, key: '' }));
  return { ...about, dice: '', entries };
}

/** The form for those of `tables` that are named "Theme: Section". Any that is no section follows the rest. */
export function sheetOf(theme: string, tables: readonly Table[]): Sheet {
  const own = tables
    .filter(({ name }) => name.startsWith(`${theme}: `))
    .map((table) => ({ section: table.name.slice(theme.length + 2), table }));
  const sections = guides().map(({ section, columns }) => {
    const at = own.findIndex((each) => each.section === section);
    return partOf(section, at < 0 ? undefined : own.splice(at, 1)[0]!.table, columns);
  });
  const others = own.map(({ section, table }) => partOf(section, table, []));
  return { name: theme, parts: [withEverySetting(sections[0]!), ...sections.slice(1), ...others] };
}

export const nameOfSheet = ({ name }: Sheet): string => name.replace(/\s+/g, ' ').trim() || 'My Theme';

/** The form has no lines, so its tables are given ones that tell the part and the row. A part's heading is row -1. */
const LINES_TO_A_PART = 1_000_000;
export const lineOf = (part: number, row: number): number => part * LINES_TO_A_PART + row + 2;
export const partAt = (line: number): number => Math.floor(line / LINES_TO_A_PART);

/** The totals of each entry, or nothing for one that is blank or whose key cannot be read. */
export function runsOf({ dice, entries }: Part): (Pick<Row, 'min' | 'max'>[] | undefined)[] {
  let next = 1;
  return entries.map(({ key, cells }) => {
    if (cells[0]!.trim() === '') return undefined;
    const runs = dice.trim() && key.trim() ? parseKey(key.trim()) : [{ min: next, max: next }];
    const end = runs?.at(-1);
    if (end) next = (end.max ?? end.min ?? next) + 1;
    return runs;
  });
}

export function tablesOf({ parts }: Sheet, file: string): { tables: Table[]; warnings: Warning[] } {
  const warnings: Warning[] = [];
  const tables = parts.flatMap((part, at): Table | [] => {
    const runs = runsOf(part);
    const rows = part.entries.flatMap(({ key, cells }, i) => {
      const line = lineOf(at, i);
      const warn = (message: string): number => warnings.push({ file, line, message });
      if (cells[0]!.trim() === '') {
        if (cells.join('').trim()) warn(`This row is left out until its first box is filled in.`);
      } else if (!runs[i]) warn(`${quoted(key)} is not a roll, so this row is left out. Write 7, 1-4 or 19+.`);
      return (runs[i] ?? []).map((run) => ({ ...run, cells: cells.map((cell) => cell.trim()), line }));
    });
    if (rows.length === 0) return [];
    const dice = part.dice.trim() || flatDie(1, rows.length);
    return { ...part.unshown, name: part.section, dice, columns: part.columns, rows, file, line: lineOf(at, -1) };
  });
  return { tables, warnings };
}
