import { InputError, quoted } from '../input/error.ts';
import type { Row, Table } from './model.ts';
import type { Result } from './result.ts';
import type { Roller, RollOptions } from './roller.ts';
import type { TableSet } from './set.ts';

/** Measurements do not count, so "20′ River" starts with "river" and "Left 60 degrees ahead" with "left ahead". */
const wordsOf = (text: string): string =>
  `${text
    .toLowerCase()
    .replace(/(?:\d+ ?(?:degrees|feet|foot|ft)\b|\P{L})+/gu, ' ')
    .trim()} `;

/**
 * A table that a procedure acts on. Each row must start with words that the procedure knows, and the rest of the row is
 * free, so a table pasted from a book can serve.
 */
export class Orders<Meaning> {
  readonly name: string;
  /** Everything that a row can mean. */
  readonly meanings: readonly Meaning[];
  readonly #written: readonly string[];
  readonly #phrases: readonly (readonly [string, Meaning])[];
  readonly #meanings = new WeakMap<Table, readonly Meaning[]>();

  /** `meanings` is by leading words, in any case. Where several fit, the longest does. */
  constructor(name: string, meanings: Readonly<Record<string, Meaning>>) {
    this.name = name;
    this.meanings = [...new Set(Object.values(meanings))];
    this.#written = Object.keys(meanings);
    this.#phrases = Object.entries(meanings)
      .map(([phrase, meaning]) => [wordsOf(phrase), meaning] as const)
      .sort(([a], [b]) => b.length - a.length);
  }

  /** For a table whose leading words are their own meaning. */
  static of<const Word extends string>(name: string, words: readonly Word[]): Orders<Word> {
    return new Orders(name, Object.fromEntries(words.map((word) => [word, word])));
  }

  /** Throws, naming the row, unless the procedure can act on every row. */
  check(tables: TableSet): void {
    this.#of(tables.get(this.name).table);
  }

  meaningOf(result: Result): Meaning {
    return this.#of(result.table.table)[result.index]!;
  }

  roll(
    roller: Roller,
    field: string,
    options: RollOptions & { only?: (meaning: Meaning) => boolean } = {},
  ): [Meaning, Result] {
    const { only } = options;
    const result = roller.roll(
      field,
      this.name,
      only ? { ...options, where: (row) => only(this.meaningOf(row)) } : options,
    );
    return [this.meaningOf(result), result];
  }

  /** How many ways the dice have of giving this meaning. */
  waysOf(roller: Roller, meaning: Meaning): number {
    const table = roller.tables.get(this.name);
    const meanings = this.#of(table.table);
    return table
      .outcomes(table.plainThrow)
      .reduce((sum, { row, ways }) => sum + (meanings[row] === meaning ? Number(ways) : 0), 0);
  }

  /** The first row with this meaning, to read rather than roll. */
  rowFor(roller: Roller, field: string, meaning: Meaning): Result | undefined {
    return roller.rows(field, this.name).find((result) => this.meaningOf(result) === meaning);
  }

  /** Records the row with this meaning as chosen or forced. A referee's table may have none. */
  take(roller: Roller, field: string, manner: 'chosen' | 'forced', meaning: Meaning): Result | undefined {
    return roller.take(field, this.name, manner, (result) => this.meaningOf(result) === meaning);
  }

  #of(table: Table): readonly Meaning[] {
    return this.#meanings.getOrInsertComputed(table, () => table.rows.map((row) => this.#read(table, row)));
  }

  #read(table: Table, { cells: [cell = ''], line }: Row): Meaning {
    const words = wordsOf(cell);
    const known = this.#phrases.find(([phrase]) => words.startsWith(phrase));
    if (known) return known[1];
    const mend = `Start the row with one of: ${this.#written.join(', ')}. If the table is for something else, rename it.`;
    throw new InputError(`The procedure that rolls ${quoted(table.name)} cannot act on ${quoted(cell)}. ${mend}`, {
      file: table.file,
      line,
    });
  }
}
