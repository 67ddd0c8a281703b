import { asDice } from '../dice/dice.ts';
import { flatDie } from '../dice/ranges.ts';
import { InputError, quoted, type Warning } from '../input/error.ts';
import { didYouMean } from '../input/suggest.ts';
import type { Row, Table } from '../tables/model.ts';
import { nameKey } from '../tables/names.ts';
import type { TableFile } from '../tables/read/table-file.ts';
import { singular } from '../text/english.ts';
import { unknownProps, unknownSettings } from './warnings.ts';

/** Each section, with the other headings that people give it. Singular or plural makes no difference. */
const HEADINGS = {
  About: ['setting'],
  Names: [],
  Builders: [],
  Falls: ['what went wrong'],
  Atmosphere: [],
  Rooms: ['room function', 'function'],
  Caves: [],
  Encounters: ['monster', 'encounter table'],
  Bosses: [],
  Creatures: ['bestiary'],
  Traps: [],
  Specials: ['special feature', 'feature'],
  Dressing: ['empty room', 'empty-room dressing', 'empty room dressing'],
  Treasures: [],
  Containers: [],
  'Bulky Hiding Places': [],
  Guards: [],
  Keys: [],
  'Secret Doors': [],
  Clues: [],
  Doors: [],
  'Chamber Sizes': [],
  'Chamber Shapes': [],
  'Corridor or Chamber': ['chamber or corridor', 'passage or room'],
  Corridors: ['passage'],
  'Corridor Lengths': [],
  'Corridor Specials': ['special corridor'],
  Contents: ['chamber content', 'room content'],
  'Corridor Looks': [],
  'Stair Looks': [],
} satisfies Record<string, string[]>;

export type Section = keyof typeof HEADINGS;
export const SECTIONS = Object.keys(HEADINGS) as Section[];

const headingKey = (heading: string): string => singular(nameKey(heading).slice(0, 100));
const BY_HEADING = new Map(
  SECTIONS.flatMap((section) => [section, ...HEADINGS[section]].map((heading) => [headingKey(heading), section])),
);
const sectionOf = (table: Table): Section | undefined => BY_HEADING.get(headingKey(table.name));
const USUAL_DICE = [100, 20, 12, 10, 8, 6, 4, 3, 2];

/** The last row of Encounters, when the boss is to be rolled on Bosses. */
export const CALLS_BOSS = /^\W*(?:the )?boss\W*$/i;

export interface ThemeFile {
  readonly name: string;
  /** Named "Theme: Section", so that they can stand among all the others. */
  readonly tables: Table[];
  readonly warnings: Warning[];
}

export function themeTables(read: TableFile, file: string): ThemeFile {
  const name = read.title ?? /([^\\/]+?)(?:\.\w+)?$/.exec(file)?.[1] ?? file;
  const warnings = read.warnings.filter((warning) => !isBlankSection(warning));
  const filled = read.tables.flatMap((table) => withoutBlanks(table) ?? []);
  const hasBosses = filled.some((table) => sectionOf(table) === 'Bosses');
  const tables = filled.map((table): Table => {
    const section = sectionOf(table);
    const mentions = (row: Row): boolean => row.cells.some((cell) => cell.toLowerCase().includes(nameKey(table.name)));
    if (!section && !read.tables.some(({ rows }) => rows.some(mentions))) {
      const hint = didYouMean(table.name, SECTIONS) || ' "marchwarden theme new" shows the sections.';
      warnings.push({
        file,
        line: table.line,
        message: `${quoted(table.name)} is no section of a theme, and nothing calls it.${hint}`,
      });
    }
    const mended =
      section === 'About' ? asSettings(table) : section === 'Encounters' ? escalating(table, hasBosses) : table;
    if (section) warnings.push(...(section === 'About' ? unknownSettings(mended, file) : unknownProps(mended, file)));
    return { ...mended, name: `${name}: ${section ?? table.name}` };
  });
  if (!read.tables.some(sectionOf)) {
    throw new InputError(
      'This is not a theme: it has no section such as Encounters. "marchwarden theme new" prints a form.',
      { file },
    );
  }
  if (!tables.some((table) => table.name === `${name}: About`)) {
    const rows = [{ min: 1, max: 1, cells: ['Summary', ''] }];
    tables.unshift({ name: `${name}: About`, dice: '1d1', columns: ['Setting', 'Value'], rows, file });
  }
  return { name, tables, warnings };
}

/** The reader warns of a table with no rows, but in a theme that is how one asks for the default. */
const isBlankSection = ({ message }: Warning): boolean =>
  BY_HEADING.has(headingKey(/^The table "(.*)" has no rows/.exec(message)?.[1] ?? ''));

/** A section without the rows that were left blank on the form, or nothing if they all were. */
function withoutBlanks(table: Table): Table | undefined {
  const section = sectionOf(table);
  if (!section) return table;
  const rows = table.rows.filter(({ cells }) => /[\p{L}\d]/u.test(cells[0] ?? ''));
  if (rows.every(({ cells }) => section === 'Encounters' && CALLS_BOSS.test(cells[0]!))) return undefined;
  // The rows of several dice keep their totals, since closing them up would change the curve.
  if (rows.length === table.rows.length || (section !== 'Encounters' && asDice(table.dice)?.count !== 1))
    return { ...table, rows };
  let faces = 0;
  const closed = rows.map((row) => {
    const width = row.min === null || row.max === null ? 1 : row.max - row.min + 1;
    return { ...row, min: faces + 1, max: (faces += width) };
  });
  return { ...table, rows: closed, dice: flatDie(1, faces) };
}

/** Settings may be typed as a list of "Levels: 1-4". */
function asSettings(table: Table): Table {
  if (table.columns.length > 1) return table;
  const split = (cell = ''): string[] =>
    /^[*_]*([^:*_]*)[*_]*:[*_]*\s*(.*)$/s.exec(cell)?.slice(1) ?? ['Summary', cell];
  return {
    ...table,
    columns: ['Setting', 'Value'],
    rows: table.rows.map((row) => ({ ...row, cells: split(row.cells[0]) })),
  };
}

/** Encounters with no die of their own get the largest usual one of at most two thirds of their rows. */
function escalating(table: Table, hasBosses: boolean): Table {
  const last = table.rows.at(-1)!;
  const written = last.max ?? last.min ?? table.rows.length;
  const callsBoss = { min: written + 1, max: written + 1, cells: table.columns.map((_, i) => (i === 0 ? 'Boss' : '')) };
  const rows =
    hasBosses && !CALLS_BOSS.test(last.cells[0]!)
      ? [...table.rows.with(-1, { ...last, max: written }), callsBoss]
      : table.rows;
  const length = rows.at(-1)!.max ?? written;
  const sides = USUAL_DICE.find((usual) => usual * 3 <= length * 2) ?? 1;
  return { ...table, rows, dice: table.dice === flatDie(1, written) ? `d${sides}` : table.dice };
}
