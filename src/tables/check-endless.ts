import { calledBy, literal, parsed, type Part, partsOf, rollIn } from './check-calls.ts';
import { shownBetween } from './check-rows.ts';
import type { Table } from './model.ts';
import { ready } from './ready.ts';
import type { TableSet } from './set.ts';
import { rollsAgain } from './template/prose.ts';
import type { Expression, Node } from './template/syntax.ts';

/** Something that can end once `needs` more of its inputs can: all of a cell's calls, or any one of a table's rows. */
interface Gate {
  needs: number;
  readonly feeds: Gate[];
}

/** The ways in which a table is rolled that bear on whether it ends. */
interface Use {
  readonly table: Table;
  /** Without a modifier or other dice, so that only some rows may come up. */
  readonly plain: boolean;
  /** For "roll again", which passes over the rows that say so. */
  readonly again?: true;
  /** One column, by position. */
  readonly column?: number | undefined;
}

/** Finds which rolls can end, by letting those that plainly do open the gates of their callers in turn. */
class Endings {
  readonly #known: TableSet;
  readonly #gates = new Map<Table, Map<string, Gate>>();
  readonly #unbuilt: [Use, Gate][] = [];
  readonly #ends: Gate = { needs: 0, feeds: [] };

  constructor(known: TableSet) {
    this.#known = known;
  }

  of(use: Use): Gate {
    const gates = this.#gates.getOrInsertComputed(use.table, () => new Map());
    return gates.getOrInsertComputed(`${use.plain} ${use.again} ${use.column}`, () => {
      const gate = { needs: 1, feeds: [] };
      this.#unbuilt.push([use, gate]);
      return gate;
    });
  }

  settle(): void {
    for (const [use, gate] of this.#unbuilt) this.#table(use).feeds.push(gate);
    const open = [this.#ends];
    for (const { feeds } of open) for (const gate of feeds) if (--gate.needs === 0) open.push(gate);
  }

  #gate(inputs: readonly Gate[], needs: number): Gate {
    const gate = { needs, feeds: [] };
    for (const input of inputs) input.feeds.push(gate);
    return gate;
  }

  #all(inputs: readonly Gate[]): Gate {
    const doubtful = inputs.filter((input) => input !== this.#ends);
    return doubtful.length > 1 ? this.#gate(doubtful, doubtful.length) : (doubtful[0] ?? this.#ends);
  }

  #any(inputs: readonly Gate[]): Gate {
    return inputs.includes(this.#ends) ? this.#ends : this.#gate(inputs, 1);
  }

  #table(use: Use): Gate {
    const { table, plain, again, column } = use;
    const { rows, after } = parsed(table);
    const rowGate = (row: number): Gate =>
      this.#each(column === undefined ? rows[row]!.flat() : (rows[row]![column] ?? []), use);
    const positions = rows.keys().toArray();
    if (table.independent)
      return this.#all(positions.filter((row) => (table.rows[row]!.max ?? 100) >= 100).map(rowGate));
    const lottery = ready(table);
    const { dice } = lottery;
    const extremes = [lottery.rowAt(dice.low), lottery.rowAt(dice.high)];
    const comesUp = (row: number): boolean =>
      !(again && rows[row]!.some(rollsAgain)) &&
      (!plain ||
        extremes.includes(row) ||
        shownBetween(dice, table.rows[row]!.min, table.rows[row]!.max) !== undefined);
    const follows = again || column !== undefined ? [] : after;
    return this.#all([this.#any(positions.filter(comesUp).map(rowGate)), this.#each(follows, use)]);
  }

  #each(parts: readonly (Node | Expression)[], use: Use): Gate {
    return this.#all(parts.map((part) => (typeof part === 'string' ? this.#ends : this.#part(part, use))));
  }

  /** Whatever depends on a value is given the benefit of the doubt, so that no sound table is blamed. */
  #part(part: Part, use: Use): Gate {
    switch (part.kind) {
      case 'pick':
        return this.#any(
          part.options.length < part.lottery.table.rows.length
            ? [this.#ends]
            : part.options.map((option) => this.#each(option, use)),
        );
      case 'if': {
        const branches = part.branches.map(({ body }) => this.#each(body, use));
        const taken = part.branches.at(-1)!.test ? this.#ends : this.#any(branches);
        return this.#all([this.#part(part.branches[0]!.test!, use), taken]);
      }
      case 'for':
        return this.#part(part.items, use);
      case 'binary':
        return this.#each(part.operator === 'and' || part.operator === 'or' ? [part.left] : partsOf(part), use);
      case 'again':
        return this.of({ ...use, again: true });
      default:
        return this.#all([this.#each(partsOf(part), use), this.#call(part, use.table)]);
    }
  }

  #call(part: Part, caller: Table): Gate {
    const table = calledBy(part, caller, this.#known);
    if (!table) return this.#ends;
    const { count, cols, modifier, dice } = rollIn(part)!.args;
    if (count && !(Number(literal(count)) > 0)) return this.#ends;
    const named = literal(cols) ?? '';
    const column = cols && (/^\d+$/.test(named) ? Number(named) - 1 : ready(table).column(named));
    return column !== undefined && !(column in table.columns)
      ? this.#ends
      : this.of({ table, plain: !modifier && !dice, column });
  }
}

/** The tables that can never give a result, and those whose "roll again" has nothing else to roll. */
export function endless(tables: readonly Table[], known: TableSet): { table: Table; cause: 'calls' | 'again' }[] {
  const endings = new Endings(known);
  const gates = tables.map((table) => endings.of({ table, plain: true }));
  endings.settle();
  return tables
    .filter((_, i) => gates[i]!.needs > 0)
    .map((table) => ({
      table,
      cause: parsed(table).rows.every((cells) => cells.some(rollsAgain)) ? 'again' : 'calls',
    }));
}
