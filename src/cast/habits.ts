import type { Making } from '../campaign/draft.ts';
import type { Result } from '../tables/result.ts';
import type { Text } from '../text/spans.ts';
import type { Named } from './creatures.ts';

/** As many as a list in a Doing or Wants cell is likely to hold. */
const MOST_TRIES = 5;

/** What the creatures of one site are doing and wanting. Nothing is said twice there, even if that leaves one silent. */
export class Habits {
  readonly #said = new Set<string>();

  /** From the row that named the creature while that has something new, and then from its bestiary. */
  roll(making: Making, column: 'Doing' | 'Wants', { entry }: Named, row?: Result): Text {
    const own = entry && making.look(column.toLowerCase(), entry.table.table.name, entry.cell());
    for (const source of [row?.about(column.toLowerCase()), own]) {
      const cell = source?.cell(column) ?? '';
      for (let tries = cell.includes('|') ? MOST_TRIES : cell ? 1 : 0; tries > 0; tries--) {
        const text = making.varied(making.draft.deck, () => source!.text(column));
        if (this.#said.size < this.#said.add(JSON.stringify(text).replace(/\d+/g, '')).size) return text;
      }
    }
    return [];
  }
}
