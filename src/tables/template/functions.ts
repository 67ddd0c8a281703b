import { parseDice } from '../../dice/dice.ts';
import { flatDie } from '../../dice/ranges.ts';
import { InputError, quoted } from '../../input/error.ts';
import { refuseOver } from '../../input/limits.ts';
import { capitalised, grouped, listed, plural } from '../../text/english.ts';
import type { Throw } from '../lottery.ts';
import type { ReadyTable } from '../ready.ts';
import { agreed, MARK, markedToPlain, outsideReferences } from './marks.ts';
import type { FunctionName } from './syntax.ts';
import { isList, isTrue, numberOf, textOf, type Value } from './values.ts';

export type Arguments = Partial<Record<string, Value>>;

/** A throw, and the columns of the row that are wanted. */
export interface Request extends Throw {
  readonly columns?: readonly number[] | undefined;
}

/** What a function needs of the result that it is part of. */
export interface Caller {
  table(name: string): ReadyTable;
  find(name: string): ReadyTable | undefined;
  roll(table: ReadyTable, request: Request): Value;
  draw(table: ReadyTable, request: Request, count: number, unique: boolean): Value[];
  total(dice: Throw['dice']): number;
  spend(steps: number): void;
}

/** Working on this many letters counts as a step. */
export const STEP_LETTERS = 256;

/** Obsidian's name for a column picked at random. */
export const ANY_COLUMN = 'xy';

const plain = (value: Value): string => markedToPlain(textOf(value));

export function wholeNumber(value: Value): number {
  const number = numberOf(value);
  if (!Number.isSafeInteger(number)) throw new InputError(`${number} is not a whole number that can be counted.`);
  return number;
}

/** Columns are named by header or counted from 1, several with commas between. */
export function columnsOf(table: ReadyTable, named: Value): number[] {
  const { name, columns } = table.table;
  const whole = !isList(named) && table.column(plain(named)) >= 0;
  return (isList(named) ? named.map(plain) : whole ? [plain(named)] : plain(named).split(',')).map((column) => {
    const position =
      /^\s*\d+\s*$/.test(column) && Number(column) <= columns.length ? Number(column) - 1 : table.column(column);
    if (position >= 0) return position;
    const known = columns.map((header, i) => header || i + 1).join(', ');
    throw new InputError(`The table ${quoted(name)} has no column ${quoted(column)}. Its columns are ${known}.`);
  });
}

function filterOf(
  table: ReadyTable,
  { filter, filter_exact: exact, filter_cols: within }: Arguments,
  caller: Caller,
): Throw['allowed'] {
  // `filter_exact:true` makes `filter:` exact; any other value is itself the text to match.
  const wanted = typeof exact === 'boolean' || exact === undefined ? filter : exact;
  if (wanted === undefined) return undefined;
  const terms = (isList(wanted) ? wanted : [wanted]).map((term) => plain(term).toLowerCase());
  const columns = within === undefined ? undefined : columnsOf(table, within);
  const matches = (cell: string): boolean => {
    caller.spend(Math.floor((terms.length * (cell.length + 1)) / STEP_LETTERS));
    return terms.some((term) => (exact ? cell === term : cell.includes(term)));
  };
  return (row) =>
    table.table.rows[row]!.cells.some((cell, i) => (!columns || columns.includes(i)) && matches(cell.toLowerCase()));
}

function rollChart(args: Arguments, caller: Caller): Value {
  const [id, name] = [args.id, args.name].map((value) => (value === undefined ? undefined : plain(value)));
  // A Foundry link has both, and is only a name while its table is not loaded.
  const table = id && name ? (caller.find(id) ?? caller.find(name)) : caller.table(name ?? id!);
  if (!table) return name!;
  const anyColumn = args.cols === ANY_COLUMN && table.column(ANY_COLUMN) < 0;
  const cols = anyColumn ? caller.total(parseDice(flatDie(1, table.table.columns.length))) : args.cols;
  const request: Request = {
    dice: args.dice === undefined ? table.dice : parseDice(plain(args.dice)),
    modifier: args.modifier === undefined ? 0 : wholeNumber(args.modifier),
    allowed: filterOf(table, args, caller),
    columns: cols === undefined ? undefined : columnsOf(table, cols),
  };
  if (args.count === undefined) return caller.roll(table, request);
  return caller.draw(table, request, wholeNumber(args.count), isTrue(args.unique ?? false));
}

function range({ from = 1, to, step = 1 }: Arguments, caller: Caller): Value {
  const first = numberOf(from);
  const stride = numberOf(step);
  if (stride === 0) throw new InputError('A range with step:0 would never end.');
  const length = Math.max(0, Math.floor((numberOf(to!) - first) / stride) + 1);
  caller.spend(length);
  const numbers = [];
  for (let i = 0; i < length; i++) numbers.push(first + i * stride);
  return numbers;
}

function join({ input, separator }: Arguments): Value {
  const items = isList(input!) ? input : [input!];
  return separator === undefined ? textOf(listed(items), '') : textOf(items, textOf(separator));
}

function reworded(input: Value, change: (words: string) => string): string {
  const text = outsideReferences(agreed(textOf(input)), change);
  refuseOver('resultText', text.length);
  return text;
}

export const IMPLEMENTATIONS: Record<FunctionName, (args: Arguments, caller: Caller) => Value> = {
  roll_chart: rollChart,
  range,
  roll: ({ dice }, caller) => caller.total(parseDice(plain(dice!))),
  join,
  size: ({ input }) => (isList(input!) ? input.length : plain(input!).length),
  a: ({ input }) => `${MARK.article} ${textOf(input!)}`,
  plural: ({ input, count = 2 }) => plural(plain(input!), numberOf(count)),
  capitalize: ({ input }) => agreed(textOf(input!)).replace(/^[^\uFDD2]*/, capitalised),
  lower: ({ input }) => reworded(input!, (words) => words.toLowerCase()),
  upper: ({ input }) => reworded(input!, (words) => words.toUpperCase()),
  commas: ({ input }) => grouped(numberOf(input!)),
};
