import { builtInTables } from '../../content/built-in.ts';
import { asDice, type Dice, parseDice } from '../../dice/dice.ts';
import { distribution } from '../../dice/distribution.ts';
import { Stream } from '../../dice/stream.ts';
import { InputError, type Warning } from '../../input/error.ts';
import { checkOrders } from '../../region/orders.ts';
import { checkTables } from '../../tables/check.ts';
import type { Table } from '../../tables/model.ts';
import { tableOdds } from '../../tables/odds.ts';
import { writeKey } from '../../tables/read/keys.ts';
import { readTables } from '../../tables/read/table-file.ts';
import { Roller, type RollRecord } from '../../tables/roller.ts';
import { STAND_INS } from '../../tables/run.ts';
import { TableSet } from '../../tables/set.ts';
import { writeMarkdown } from '../../tables/write.ts';
import { type Bar, barOf } from './bars.ts';

/** A table with no heading is named for its file. */
const FILE = 'My table.md';
/** Nobody reads further than this, and a loop may make a million. */
const MOST_THROWS = 200;
const MOST_FAULTS = 500;

export interface Pasted {
  readonly text: string;
  /** The campaign's own tables, which the pasted ones may call or replace. */
  readonly own: readonly Table[];
}

export interface Listed extends Pick<Table, 'name' | 'line'> {
  readonly dice: string;
  readonly rows: number;
  readonly columns: readonly string[];
}

export interface Survey {
  readonly tables: readonly Listed[];
  /** The first of them, by line. */
  readonly faults: readonly Warning[];
  readonly faultCount: number;
  readonly replacesBuiltIn: readonly string[];
  readonly replacesOwn: readonly string[];
}

export interface Question extends Pasted {
  /** Dice, or the name of a table. */
  readonly subject: string;
  readonly modifier: number;
  readonly column: string | undefined;
}

export interface Odds {
  readonly of: 'totals' | 'results' | 'rows';
  readonly bars: readonly Bar[];
  /** The fault that kept the results from being listed. */
  readonly fault?: string;
}

export interface Rolled {
  readonly text: string;
  readonly total: number | null;
  readonly throws: readonly (Pick<RollRecord, 'table' | 'dice' | 'modifier' | 'total'> & { readonly row: string })[];
  readonly throwCount: number;
}

let last: { text: string; tables: Table[]; warnings: Warning[] } | undefined;

export const warningOf = ({ problem, origin }: InputError): Warning => ({ ...origin, message: problem });

/** What `check` refuses, as a warning. */
export function refusalsOf(check: () => unknown): Warning[] {
  try {
    check();
    return [];
  } catch (error) {
    if (error instanceof InputError) return [warningOf(error)];
    throw error;
  }
}

/** The last text is kept, so that rolling a long one again does not read it again. */
function read(text: string): { tables: Table[]; warnings: Warning[] } {
  if (last?.text === text) return last;
  let found = { tables: [] as Table[], warnings: [] as Warning[] };
  const refusals = text.trim() === '' ? [] : refusalsOf(() => (found = readTables(text, FILE)));
  last = { text, tables: found.tables, warnings: [...found.warnings, ...refusals] };
  return last;
}

const knownTo = ({ text, own }: Pasted): TableSet => builtInTables(own).with(read(text).tables);

function replaced(beneath: TableSet, tables: readonly Table[]): string[] {
  const left = new Set(beneath.with(tables).all());
  return beneath.all().flatMap((table) => (left.has(table) ? [] : table.name));
}

export function survey(pasted: Pasted): Survey {
  const { tables, warnings } = read(pasted.text);
  const known = knownTo(pasted);
  const variables = builtInTables()
    .get(STAND_INS)
    .table.rows.map(({ cells }) => cells[0]!);
  const faults = [...warnings, ...checkTables(tables, known, variables), ...refusalsOf(() => checkOrders(known))]
    .map(({ file, line, message }) => ({ line: file === FILE ? line : undefined, message }))
    .sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  return {
    tables: tables.map(({ name, line, dice, independent, rows, columns }) => ({
      name,
      line,
      dice: independent ? 'chances' : dice,
      rows: rows.length,
      columns,
    })),
    faults: faults.slice(0, MOST_FAULTS),
    faultCount: faults.length,
    replacesBuiltIn: replaced(builtInTables(), tables),
    replacesOwn: replaced(new TableSet(pasted.own), tables),
  };
}

export function converted(text: string): { tables: Table[]; markdown: string } {
  const { tables } = readTables(text, FILE);
  return { tables, markdown: writeMarkdown(tables) };
}

/** A pasted table named "d6" is meant sooner than the die, and mistyped dice are better explained as dice. */
function diceOf(known: TableSet, subject: string): Dice | undefined {
  if (known.find(subject)) return undefined;
  return asDice(subject) ?? (/^\(*\d*d[\d%f]/i.test(subject) ? parseDice(subject) : undefined);
}

export function odds(question: Question & { readonly rows: boolean }): Odds {
  const { subject, modifier } = question;
  const known = knownTo(question);
  const dice = diceOf(known, subject);
  if (dice) {
    const { ways, outOf } = distribution(dice);
    const bars = [...ways].map(([total, count]) => barOf(String(total + modifier), { ways: count, outOf }));
    return { of: 'totals', bars };
  }
  const charted = (rows: boolean): Odds => {
    const { of, outcomes } = tableOdds(known, subject, { ...question, rows });
    return { of, bars: outcomes.map(({ text, chance }) => barOf(text, chance)) };
  };
  try {
    return charted(question.rows);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ...charted(true), fault: error.problem };
  }
}

export function roll(question: Question & { readonly seed: string; readonly count: number }): Rolled[] {
  const { subject, modifier, column, seed, count } = question;
  const known = knownTo(question);
  const dice = diceOf(known, subject);
  const stream = new Stream(seed);
  return Array.from({ length: count }, (): Rolled => {
    const records: RollRecord[] = [];
    const roller = new Roller(known, stream, (record) => records.push(record));
    if (dice) {
      const total = dice.roll(stream) + modifier;
      return { text: String(total), total: null, throws: [], throwCount: 0 };
    }
    const result = roller.print(subject, { modifier, column });
    const throws = records
      .slice(0, MOST_THROWS)
      .map(({ row, ...record }) => ({ ...record, row: row ? `${writeKey(row)}: ${row.cells.join('; ')}` : '' }));
    return { ...result, throws, throwCount: records.length };
  });
}
