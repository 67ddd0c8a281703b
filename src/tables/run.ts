import type { Dice } from '../dice/dice.ts';
import { blamed, InputError, quoted } from '../input/error.ts';
import { LIMITS, refuseOver } from '../input/limits.ts';
import type { Lottery, Throw } from './lottery.ts';
import type { Table } from './model.ts';
import type { ReadyTable } from './ready.ts';
import type { TableSet } from './set.ts';
import { type Compiled, MOST_DEPTH, NOTHING, type Running } from './template/compile.ts';
import type { Request } from './template/functions.ts';
import { isTrue, RowValue, textOf, type Value } from './template/values.ts';

/** Where totals come from: the roller's dice, or the odds counter's walk through every possibility. */
export interface Chance {
  /** A total on a table or list, modifier included, or nothing if no allowed row can come up. */
  onTable(lottery: Lottery, how: Throw, within: Table): number | undefined;
  onDice(dice: Dice, within: Table): number;
  /** Whether a row of independent chances comes up. */
  onChance(table: Table, row: number): boolean;
}

/** The table whose cell is being expanded, and how it was rolled. */
export interface Frame {
  readonly table: ReadyTable;
  readonly request: Request;
}

export const STAND_INS = 'Stand-ins';

const [MOST_STEPS, MOST_NESTING] = [LIMITS.steps.most, LIMITS.nesting.most];

/** The making of one result. Its variables are shared by every table that it calls. */
export class Run implements Running {
  readonly variables = new Map<string, Value | undefined>();
  readonly tables: TableSet;
  readonly #chance: Chance;
  readonly #given: ((name: string) => Value | undefined) | undefined;
  #table: ReadyTable;
  #request: Request;
  steps = 0;
  /** What the first table was rolled with, modifier included. Independent chances have none. */
  firstTotal: number | null = null;
  #nesting = 0;
  #depth = 0;
  #testing = false;

  constructor(tables: TableSet, chance: Chance, frame: Frame, given?: (name: string) => Value | undefined) {
    this.#given = given;
    this.tables = tables;
    this.#chance = chance;
    this.#table = frame.table;
    this.#request = frame.request;
  }

  spend(steps: number): void {
    if (!((this.steps += steps) <= MOST_STEPS)) refuseOver('steps', Infinity);
  }

  table(name: string): ReadyTable {
    return this.tables.get(name, this.#table.table.file);
  }

  find(name: string): ReadyTable | undefined {
    return this.tables.find(name, this.#table.table.file);
  }

  mentioned(name: string): ReadyTable | undefined {
    return this.tables.mentioned(name, this.#table.table.file);
  }

  total(dice: Dice): number {
    this.spend(dice.count);
    return this.#chance.onDice(dice, this.#table.table);
  }

  pick(list: Lottery): number {
    return list.rowAt(this.#chance.onTable(list, list.plainThrow, this.#table.table)!);
  }

  roll(table: ReadyTable, request: Request): Value {
    if (table.table.independent) return this.#each(table, request);
    const total = this.#throw(table, request);
    if (total === undefined) {
      const cause = `No row of ${quoted(table.table.name)} can come up`;
      throw new InputError(`${cause}: its filter, "roll again" or "unique" rules out every one.`);
    }
    if (this.#nesting === 0) this.firstTotal = total;
    return this.row(table, table.rowAt(total), request);
  }

  /** Rolls the present table as it was rolled, passing over every row that says to roll again. */
  again(times: number, unique: boolean): Value[] {
    const [table, request] = [this.#table, this.#request];
    const allowed = (row: number): boolean => !table.rollsAgain(row) && (request.allowed?.(row) ?? true);
    return this.draw(table, { ...request, allowed }, times, unique);
  }

  draw(table: ReadyTable, request: Request, count: number, unique: boolean): Value[] {
    this.spend(Math.max(count, 0));
    const values: Value[] = [];
    const drawn = new Set<number>();
    const fresh = { ...request, allowed: (row: number) => !drawn.has(row) && (request.allowed?.(row) ?? true) };
    for (let length = 0; values.length < count; refuseOver('resultText', length)) {
      if (unique && !table.table.independent) {
        const total = this.#throw(table, fresh);
        if (total === undefined)
          throw new InputError(`${quoted(table.table.name)} cannot give ${count} different rows. Draw fewer.`);
        drawn.add(table.rowAt(total));
        values.push(this.row(table, table.rowAt(total), request));
      } else values.push(this.roll(table, request));
      length += textOf(values.at(-1)!).length;
    }
    return values;
  }

  #throw(table: ReadyTable, request: Request): number | undefined {
    this.spend(1 + request.dice.count);
    return this.#chance.onTable(table, request.allowed ? this.#metered(request) : request, table.table);
  }

  /** Each row that a filter looks at is a step. */
  #metered({ dice, modifier, allowed }: Request): Throw {
    return { dice, modifier, allowed: (row) => (this.spend(1), allowed!(row)) };
  }

  #each(table: ReadyTable, request: Request): Value {
    const values: Value[] = [];
    this.spend(table.table.rows.length);
    table.table.rows.forEach((_, row) => {
      if (request.allowed && !request.allowed(row)) return;
      if (this.#chance.onChance(table.table, row)) values.push(this.row(table, row, request));
    });
    return values.length > 0 ? values : 'nothing';
  }

  /** Expands a row: the wanted cells or else all of them, and then, once, what follows every result of its table. */
  row(table: ReadyTable, row: number, request: Request): Value {
    const outerTable = this.#table;
    const outerRequest = this.#request;
    if (this.#nesting >= MOST_NESTING) refuseOver('nesting', Infinity);
    this.#nesting++;
    this.#table = table;
    this.#request = request;
    try {
      const { columns } = request;
      const cells = table.cells(row);
      const value =
        (columns ?? table.labels).length <= 1
          ? (cells[columns?.[0] ?? 0] ?? NOTHING)(this)
          : this.#several(table, cells, columns);
      if (!table.after || columns || (outerTable === table && this.#nesting > 1)) return value;
      return `${textOf(value)}; ${table.after(this)}`;
    } catch (error) {
      throw blamed(error, { file: table.table.file, line: table.table.rows[row]!.line });
    } finally {
      this.#table = outerTable;
      this.#request = outerRequest;
      this.#nesting--;
    }
  }

  #several(table: ReadyTable, compiled: readonly Compiled<string>[], columns: Request['columns']): Value {
    const wanted = columns ?? table.labels.keys().toArray();
    const cells = table.labels.map(() => '');
    this.spend(cells.length);
    for (const column of wanted) cells[column] = (compiled[column] ?? NOTHING)(this);
    const filled = wanted.filter((column) => cells[column] !== '');
    const shown = filled.map((column) => (filled.length > 1 ? table.labels[column]! : '') + cells[column]!);
    return new RowValue(table, cells, textOf(shown, '; '));
  }

  descend<T>(levels: number, part: Compiled<T>): T {
    if ((this.#depth += levels) > MOST_DEPTH) refuseOver('nesting', Infinity);
    const value = part(this);
    this.#depth -= levels;
    return value;
  }

  /** In a test, a variable that was never set is simply false. */
  holds(test: Compiled<Value>): boolean {
    const outer = this.#testing;
    this.#testing = true;
    this.spend(1);
    const holds = isTrue(test(this));
    this.#testing = outer;
    return holds;
  }

  variable(name: string): Value {
    const value =
      this.variables.get(name) ??
      (this.#given ? this.#given(name) : this.#standIn(name)) ??
      (this.#testing ? '' : undefined);
    if (value !== undefined) return value;
    throw new InputError(`There is no variable or function named ${quoted(name)}. Set it before it is used.`);
  }

  /** With no procedure to set its variables, a table that was written for one can still be rolled. */
  #standIn(name: string): Value | undefined {
    const table = this.#testing ? undefined : this.tables.find(STAND_INS);
    const row = table?.rowNamed(name);
    if (!table || row === undefined) return undefined;
    const value = this.row(table, row, { ...table.plainThrow, columns: [1] });
    this.variables.set(name, value);
    return value;
  }
}
