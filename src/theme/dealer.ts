import type { Making } from '../campaign/draft.ts';
import type { Row } from '../tables/model.ts';
import type { Result, Variables } from '../tables/result.ts';
import type { Section } from './sections.ts';
import type { Theme } from './theme.ts';

export interface Deal {
  readonly where?: (row: Result) => boolean;
  readonly variables?: Variables;
}

/** Deals a theme's rows out to one site, so that none comes up twice there while there are others. */
export class Dealer {
  readonly theme: Theme;
  readonly #dealt: Set<Row>;
  /** Tables with nothing left to deal, which a large dungeon would otherwise search again for every area. */
  readonly #left = new Map<string, number>();

  constructor(theme: Theme, dealt: Iterable<Row> = []) {
    this.#dealt = new Set(dealt);
    this.theme = theme;
  }

  /** A row of the theme's own if one is left, else of the default theme's, else any that suits. */
  deal(making: Making, field: string, section: Section, deal: Deal = {}): Result {
    const row = this.unseen(making, field, section, deal);
    if (row) return row;
    const tables = this.theme.tables(section);
    const { deck } = making.draft;
    const again = making.stream
      .shuffled(tables)
      .values()
      .map((table) => making.among(field, table, { ...deal, deck }));
    return again.find(Boolean) ?? making.roll(field, tables[0]!, deal);
  }

  /** As `deal`, but nothing once this site has had every row that suits. */
  unseen(making: Making, field: string, section: Section, deal: Deal): Result | undefined {
    for (const table of this.theme.tables(section)) {
      const row = this.fresh(making, field, table, deal);
      if (row) return row;
    }
    return undefined;
  }

  /** A row of any one table: a fresh one if it has one left. */
  any(making: Making, field: string, table: string, deal: Deal = {}): Result {
    return this.fresh(making, field, table, deal) ?? making.roll(field, table, { ...deal, deck: making.draft.deck });
  }

  /** A row that suits and that this site has not had, if the table has one. */
  fresh(making: Making, field: string, table: string, { where, variables }: Deal = {}): Result | undefined {
    const left = this.#left.get(table) ?? making.tables.get(table).table.rows.length;
    if (left === 0) return undefined;
    const unseen = (row: Result): boolean => !this.#dealt.has(row.row) && (where?.(row) ?? true);
    const row = making.among(field, table, { where: unseen, variables, deck: making.draft.deck });
    if (row) {
      this.#dealt.add(row.row);
      this.#left.set(table, left - 1);
    }
    return row;
  }
}
