import { type Dice, parseDice } from '../dice/dice.ts';
import { distribution } from '../dice/distribution.ts';
import { probability } from '../dice/fraction.ts';
import type { Stream } from '../dice/stream.ts';
import { InputError, quoted } from '../input/error.ts';
import type { Text } from '../text/spans.ts';
import type { Lottery, Throw } from './lottery.ts';
import type { Row, Table } from './model.ts';
import type { ReadyTable } from './ready.ts';
import { Result, type Variables } from './result.ts';
import { type Chance, Run } from './run.ts';
import type { TableSet } from './set.ts';
import { columnsOf } from './template/functions.ts';
import { markedToPlain } from './template/marks.ts';
import { textOf } from './template/values.ts';

/** `limited` is rolled among some of the rows only, and `forced` is set by one of the generator's guarantees. */
export type Manner = 'rolled' | 'limited' | 'typed' | 'chosen' | 'forced';

export interface RollRecord {
  /** The fact that the roll helped to decide. */
  readonly field: string;
  /** For dice and lists inside a cell, the table that they stand in. */
  readonly table: string;
  readonly dice: string;
  readonly modifier: number;
  /** With the modifier. */
  readonly total: number;
  readonly row: Row | undefined;
  readonly manner: Manner;
}

/** Rolls that are to come out as they did before. They obey no deck or filter. */
export interface Recall {
  /** What the dice showed, before modifiers. Each roll is given once. */
  take(field: string, table: string, dice: string): { readonly shown: number; readonly manner: Manner } | undefined;
  /** Whether this table gave nothing before, so that the procedure went on to another. */
  passedOver(field: string, table: string): boolean;
}

/** The user's own dice. */
export interface Hand {
  /** What they showed, for the next tables to be rolled. */
  readonly typed: number[];
  /** Called when one more is needed, in place of rolling it. */
  ask?: (table: string, dice: string) => never;
}

/** The rows that siblings have had. None comes up twice until all have come up. */
export type Deck = Set<Row>;

export interface RollOptions {
  readonly modifier?: number;
  readonly dice?: string;
  /** Prefers the rows that pass. If none can come up, any row may. */
  readonly where?: (result: Result) => boolean;
  readonly deck?: Deck;
  readonly variables?: Variables;
}

const PERCENTILE = parseDice('d100');
/** After this many unwanted rows it is quicker to list the wanted ones. The odds are the same either way. */
const MOST_REROLLS = 12;

/** Every rolled fact goes through here, so that each can be explained. */
export class Roller implements Chance {
  readonly tables: TableSet;
  /** For geometry and decoration, which record nothing. */
  readonly stream: Stream;
  hand: Hand = { typed: [] };
  recall: Recall | undefined;
  /** What every row that is rolled for a field may use. */
  variables: Variables = {};
  /** The fact that rolls are being recorded against. */
  field = '';
  #listDeck: Deck | undefined;
  readonly #record: ((record: RollRecord) => void) | undefined;

  constructor(tables: TableSet, stream: Stream, record?: (record: RollRecord) => void) {
    this.tables = tables;
    this.stream = stream;
    this.#record = record;
  }

  /** Rolls a table as the `roll` command does, to plain text. */
  print(
    name: string,
    options: Pick<RollOptions, 'modifier' | 'dice'> & { column?: string } = {},
  ): { text: string; total: number | null } {
    const table = this.tables.get(name);
    const request = requestFor(table, options);
    const run = new Run(this.tables, this, { table, request });
    return { text: markedToPlain(textOf(run.roll(table, request))), total: run.firstTotal };
  }

  /** Rolls a table for a field. The row's cells are expanded only when they are asked for. */
  roll(field: string, name: string, options: RollOptions = {}): Result {
    return this.among(field, name, options) ?? this.among(field, name, { ...options, where: undefined })!;
  }

  /** As `roll`, but gives nothing rather than a row that fails `where`. */
  among(field: string, name: string, options: RollOptions): Result | undefined {
    const table = this.tables.get(name);
    const { where, deck, variables } = options;
    if (where && this.recall?.passedOver(field, table.table.name)) return undefined;
    const { dice, modifier } = requestFor(table, options);
    const allowed = where && ((row: number): boolean => where(this.#result(field, table, row, 0)));
    this.field = field;
    const how = { dice, modifier, allowed };
    const total =
      this.#byHand(table, how, table.table) ??
      (deck ? this.#deal(table, how, table.table, deck) : this.#throw(table, how, table.table));
    return total === undefined ? undefined : this.#result(field, table, table.rowAt(total), total, variables);
  }

  /** Runs `work` with every list in braces dealt from a deck, as a table's rows can be. */
  varied<T>(deck: Deck, work: () => T): T {
    this.#listDeck = deck;
    try {
      return work();
    } finally {
      this.#listDeck = undefined;
    }
  }

  #deal(lottery: Lottery, { dice, modifier, allowed }: Throw, within: Table, deck: Deck): number | undefined {
    const { rows } = lottery.table;
    let total = this.#throw(
      lottery,
      { dice, modifier, allowed: (row) => !deck.has(rows[row]!) && (allowed?.(row) ?? true) },
      within,
    );
    if (total === undefined) {
      rows.forEach((row, i) => deck.has(row) && (allowed?.(i) ?? true) && deck.delete(row));
      total = this.#throw(lottery, { dice, modifier, allowed }, within);
    }
    if (total !== undefined) deck.add(rows[lottery.rowAt(total)]!);
    return total;
  }

  /** The first cell of a rolled row. */
  text(field: string, name: string, options?: RollOptions): Text {
    return this.roll(field, name, options).text();
  }

  total(field: string, notation: string): number {
    this.field = field;
    return this.#plain('', parseDice(notation), 0);
  }

  /** Rolls d100 against the percentage in a cell, which a modifier raises. A cell with no number is never. */
  percent(field: string, row: Result, column: string | number, modifier = 0): boolean {
    const chance = row.rate(column, -Infinity);
    if (chance + modifier === -Infinity) return false;
    this.field = field;
    const { name, columns } = row.table.table;
    const label = `${name}: ${row.cell()}, ${typeof column === 'number' ? columns[column] : column} ${chance}%`;
    // The modifier comes off the roll, so that the record reads as a total against the table's own figure.
    return this.#plain(label, PERCENTILE, 0 - modifier) <= chance;
  }

  /** A number from a table of rules, which has a name and a value on each row. */
  rule(table: string, name: string): number {
    return this.look(name, table, name).amount(1);
  }

  /** Takes the first row that passes, without rolling, or nothing if none does. */
  take(
    field: string,
    name: string,
    manner: 'chosen' | 'forced',
    passes: (result: Result) => boolean,
    variables?: Variables,
  ): Result | undefined {
    const result = this.rows(field, name, variables).find(passes);
    if (!result) return undefined;
    this.field = field;
    this.#note(result.table.table.name, result.table.dice, 0, result.total, result.row, manner);
    return result;
  }

  /** Every row of a table, to read rather than roll. */
  rows(field: string, name: string, variables?: Variables): Result[] {
    const table = this.tables.get(name);
    return table.table.rows.map(({ min, max }, row) => this.#result(field, table, row, min ?? max ?? 0, variables));
  }

  /** Looks a row up by its first cell, or by a number in its range. */
  find(field: string, name: string, key: string | number, variables?: Variables): Result | undefined {
    const table = this.tables.get(name);
    const row = typeof key === 'number' ? table.rowAt(key) : table.rowNamed(key);
    return row === undefined
      ? undefined
      : this.#result(field, table, row, typeof key === 'number' ? key : 0, variables);
  }

  /** As `find`, for a row that the procedure cannot do without. */
  look(field: string, name: string, key: string | number, variables?: Variables): Result {
    const result = this.find(field, name, key, variables);
    if (result) return result;
    throw new InputError(
      `The table ${quoted(name)} has no row for ${quoted(String(key))}. Add one.`,
      this.tables.get(name).table,
    );
  }

  #result(field: string, table: ReadyTable, row: number, total: number, variables?: Variables): Result {
    return new Result(this, field, table, row, total, variables);
  }

  onTable(lottery: Lottery, how: Throw, within: Table): number | undefined {
    if (lottery.table === within) return this.#byHand(lottery, how, within) ?? this.#throw(lottery, how, within);
    return this.#listDeck ? this.#deal(lottery, how, within, this.#listDeck) : this.#throw(lottery, how, within);
  }

  /** The user's own roll, if they have one to give. A row that cannot be used here is rolled again, as at the table. */
  #byHand(lottery: Lottery, how: Throw, within: Table): number | undefined {
    const { dice, modifier, allowed } = how;
    if ((this.hand.typed.length === 0 && !this.hand.ask) || lottery.outcomes(how).length === 0) return undefined;
    for (let shown; (shown = this.#takeTyped(dice, within.name)) !== undefined;) {
      const row = lottery.rowAt(shown + modifier);
      this.#note(within.name, dice, modifier, shown + modifier, lottery.table.rows[row], 'typed');
      if (allowed?.(row) ?? true) return shown + modifier;
    }
    return undefined;
  }

  /** Dice that are rolled for their total, but that the user may roll as they would a table's. */
  die(field: string, name: string, notation: string): number {
    const dice = parseDice(notation);
    const shown = this.#takeTyped(dice, name);
    this.field = field;
    return shown === undefined ? this.#plain(name, dice, 0) : this.#note(name, dice, 0, shown, undefined, 'typed');
  }

  #throw(lottery: Lottery, how: Throw, within: Table): number | undefined {
    const { dice, modifier, allowed } = how;
    const past = this.recall?.take(this.field, within.name, dice.notation);
    if (past) {
      const row = lottery.table.rows[lottery.rowAt(past.shown + modifier)];
      return this.#note(within.name, dice, modifier, past.shown + modifier, row, past.manner);
    }
    let total = dice.roll(this.stream) + modifier;
    for (let rerolls = 0; allowed && !allowed(lottery.rowAt(total)); rerolls++) {
      if (rerolls < MOST_REROLLS) total = dice.roll(this.stream) + modifier;
      else {
        const outcomes = lottery.outcomes(how);
        if (outcomes.length === 0) return undefined;
        const { outOf } = distribution(dice);
        total = this.stream.weighted(outcomes, ({ ways }) => probability({ ways, outOf })).total;
      }
    }
    if (!this.#record) return total;
    const row = lottery.table.rows[lottery.rowAt(total)];
    return this.#note(within.name, dice, modifier, total, row, allowed ? 'limited' : 'rolled');
  }

  onDice(dice: Dice, within: Table): number {
    return dice.count === 0 ? dice.roll(this.stream) : this.#plain(within.name, dice, 0);
  }

  #plain(table: string, dice: Dice, modifier: number): number {
    const past = this.recall?.take(this.field, table, dice.notation);
    return this.#note(
      table,
      dice,
      modifier,
      (past?.shown ?? dice.roll(this.stream)) + modifier,
      undefined,
      past?.manner ?? 'rolled',
    );
  }

  onChance(table: Table, row: number): boolean {
    const chance = table.rows[row]!;
    return this.#note(table.name, PERCENTILE, 0, PERCENTILE.roll(this.stream), chance, 'rolled') <= (chance.max ?? 100);
  }

  #takeTyped(dice: Dice, table: string): number | undefined {
    if (dice.low === dice.high) return undefined;
    const shown = this.hand.typed.shift() ?? this.hand.ask?.(table, dice.notation);
    if (shown === undefined || distribution(dice).ways.has(shown)) return shown;
    throw new InputError(`${quoted(table)} is rolled on ${dice.notation}, which cannot show ${shown}.`);
  }

  #note(table: string, dice: Dice, modifier: number, total: number, row: Row | undefined, manner: Manner): number {
    this.#record?.({ field: this.field, table, dice: dice.notation, modifier, total, row, manner });
    return total;
  }
}

/** How the options of a command or procedure have a table rolled. */
export function requestFor(
  table: ReadyTable,
  { dice, modifier = 0, column }: { dice?: string; modifier?: number; column?: string },
): Throw & { columns: number[] | undefined } {
  const columns = column === undefined ? undefined : columnsOf(table, column);
  return { dice: dice === undefined ? table.dice : parseDice(dice), modifier, allowed: undefined, columns };
}
