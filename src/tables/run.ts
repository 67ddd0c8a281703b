import { asDice, type Dice } from '../dice/dice.ts';
import { blamed, InputError, quoted } from '../input/error.ts';
import { LIMITS, refuseOver } from '../input/limits.ts';
import type { Lottery, Throw } from './lottery.ts';
import type { Table } from './model.ts';
import type { ReadyTable } from './ready.ts';
import type { TableSet } from './set.ts';
import { type Arguments, type Caller, IMPLEMENTATIONS, type Request } from './template/functions.ts';
import type { Expression, Node, Template } from './template/syntax.ts';
import { combine, isList, isTrue, memberOf, RowValue, textOf, type Value } from './template/values.ts';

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

/** Tables, braces and brackets each nest 100 deep, and together they must still fit on the stack. */
const MOST_DEPTH = 1200;

/** The making of one result. Its variables are shared by every table that it calls. */
export class Run implements Caller {
  readonly #variables = new Map<string, Value>();
  readonly #tables: TableSet;
  readonly #chance: Chance;
  readonly #given: ((name: string) => Value | undefined) | undefined;
  #frame: Frame;
  steps = 0;
  #nesting = 0;
  #depth = 0;
  #testing = false;

  constructor(tables: TableSet, chance: Chance, frame: Frame, given?: (name: string) => Value | undefined) {
    this.#given = given;
    this.#tables = tables;
    this.#chance = chance;
    this.#frame = frame;
  }

  spend(steps: number): void {
    if (!((this.steps += steps) <= LIMITS.steps.most)) refuseOver('steps', Infinity);
  }

  table(name: string): ReadyTable {
    return this.#tables.get(name, this.#frame.table.table.file);
  }

  find(name: string): ReadyTable | undefined {
    return this.#tables.find(name, this.#frame.table.table.file);
  }

  total(dice: Dice): number {
    this.spend(dice.count);
    return this.#chance.onDice(dice, this.#frame.table.table);
  }

  /** Rolls a table, and returns the total and the row's result. */
  roll(table: ReadyTable, request: Request): { total: number | null; value: Value } {
    if (table.table.independent) return { total: null, value: this.#each(table, request) };
    const total = this.#throw(table, request);
    if (total === undefined) {
      const cause = `No row of ${quoted(table.table.name)} can come up`;
      throw new InputError(`${cause}: its filter, "roll again" or "unique" rules out every one.`);
    }
    return { total, value: this.row(table, table.rowAt(total), request) };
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
      } else values.push(this.roll(table, request).value);
      length += textOf(values.at(-1)!).length;
    }
    return values;
  }

  #throw(table: ReadyTable, request: Request): number | undefined {
    const { dice, modifier, allowed } = request;
    this.spend(dice.count);
    if (!allowed) return this.#chance.onTable(table, request, table.table);
    return this.#chance.onTable(
      table,
      { dice, modifier, allowed: (row) => (this.spend(1), allowed(row)) },
      table.table,
    );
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
    const outer = this.#frame;
    refuseOver('nesting', ++this.#nesting);
    this.#frame = { table, request };
    try {
      const value = this.#cells(table, table.templates(row), request.columns);
      const whole = !request.columns && !(outer.table === table && this.#nesting > 1);
      return table.table.after && whole ? `${textOf(value)}; ${this.expand(table.after)}` : value;
    } catch (error) {
      throw blamed(error, { file: table.table.file, line: table.table.rows[row]!.line });
    } finally {
      this.#frame = outer;
      this.#nesting--;
    }
  }

  #cells(table: ReadyTable, templates: readonly Template[], columns: Request['columns']): Value {
    if ((columns ?? table.labels).length <= 1) return this.expand(templates[columns?.[0] ?? 0] ?? []);
    const wanted = columns ?? table.labels.keys().toArray();
    const cells = table.labels.map(() => '');
    for (const column of wanted) cells[column] = this.expand(templates[column] ?? []);
    const filled = wanted.filter((column) => cells[column] !== '');
    const shown = filled.map((column) => (filled.length > 1 ? table.labels[column]! : '') + cells[column]!);
    return new RowValue(table, cells, textOf(shown, '; '));
  }

  expand(template: Template): string {
    if (++this.#depth > MOST_DEPTH) refuseOver('nesting', Infinity);
    this.spend(template.length);
    let text = '';
    for (const node of template) {
      text += typeof node === 'string' ? node : this.#print(node);
      if (text.length > LIMITS.resultText.most) refuseOver('resultText', Infinity);
    }
    this.#depth--;
    return text;
  }

  #print(node: Exclude<Node, string>): string {
    switch (node.kind) {
      case 'print':
        return textOf(this.#value(node.value));
      case 'pick': {
        const { lottery, options } = node;
        const total = this.#chance.onTable(lottery, lottery.plainThrow, this.#frame.table.table)!;
        return this.expand(options[lottery.rowAt(total)] ?? []);
      }
      case 'dice':
        return String(this.total(node.dice));
      case 'assign':
        this.#variables.set(node.name, this.#value(node.value));
        return '';
      case 'if':
        return this.expand(node.branches.find(({ test }) => !test || this.#holds(test))?.body ?? []);
      case 'for':
        return this.#loop(node);
      case 'late': {
        const text = this.expand(node.body);
        const dice = asDice(text);
        return dice ? String(this.total(dice)) : text;
      }
      case 'mention': {
        const table = this.find(node.label);
        return table ? node.lead + textOf(this.roll(table, table.plainThrow).value) : node.written;
      }
      case 'again': {
        const { table, request } = this.#frame;
        const allowed = (row: number): boolean => !table.rollsAgain(row) && (request.allowed?.(row) ?? true);
        return textOf(this.draw(table, { ...request, allowed }, node.times, node.unique), ' and ');
      }
    }
  }

  #loop({ name, items, body }: Extract<Node, { kind: 'for' }>): string {
    const [list, shadowed] = [this.#value(items), this.#variables.get(name)];
    let text = '';
    for (const item of isList(list) ? list : [list]) {
      this.spend(1);
      this.#variables.set(name, item);
      refuseOver('resultText', (text += this.expand(body)).length);
    }
    if (shadowed === undefined) this.#variables.delete(name);
    else this.#variables.set(name, shadowed);
    return text;
  }

  /** In a test, a variable that was never set is simply false. */
  #holds(test: Expression): boolean {
    const outer = this.#testing;
    this.#testing = true;
    const holds = isTrue(this.#value(test));
    this.#testing = outer;
    return holds;
  }

  /** With no procedure to set its variables, a table that was written for one can still be rolled. */
  #standIn(name: string): Value | undefined {
    const table = this.#testing ? undefined : this.#tables.find(STAND_INS);
    const row = table?.rowNamed(name);
    if (!table || row === undefined) return undefined;
    return this.#variables.getOrInsert(name, this.row(table, row, { ...table.plainThrow, columns: [1] }));
  }

  #value(expression: Expression): Value {
    if (expression.kind === 'constant') return expression.value;
    if (++this.#depth > MOST_DEPTH) refuseOver('nesting', Infinity);
    const value = this.#evaluate(expression);
    // Long text and long lists cost more to work on.
    this.spend(1 + (typeof value === 'string' ? value.length >> 8 : isList(value) ? value.length : 0));
    this.#depth--;
    return value;
  }

  #evaluate(expression: Exclude<Expression, { kind: 'constant' }>): Value {
    switch (expression.kind) {
      case 'variable': {
        const value =
          this.#variables.get(expression.name) ??
          (this.#given ? this.#given(expression.name) : this.#standIn(expression.name)) ??
          (this.#testing ? '' : undefined);
        if (value !== undefined) return value;
        throw new InputError(
          `There is no variable or function named ${quoted(expression.name)}. Set it before it is used.`,
        );
      }
      case 'template':
        return this.expand(expression.body);
      case 'call': {
        const args: Arguments = {};
        for (const name in expression.args) args[name] = this.#value(expression.args[name]!);
        return IMPLEMENTATIONS[expression.name](args, this);
      }
      case 'list':
        return expression.items.map((item) => this.#value(item)).map((item) => (isList(item) ? textOf(item) : item));
      case 'member':
        return memberOf(this.#value(expression.of), this.#value(expression.key));
      case 'not':
        return !isTrue(this.#value(expression.of));
      case 'binary': {
        const { operator, left, right } = expression;
        if (operator === 'and') return isTrue(this.#value(left)) && isTrue(this.#value(right));
        if (operator === 'or') return isTrue(this.#value(left)) || isTrue(this.#value(right));
        return combine(operator, this.#value(left), this.#value(right));
      }
    }
  }
}
