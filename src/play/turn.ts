import type { Line } from '../book/tree.ts';
import { wordsOf } from '../book/tree.ts';
import { Voice } from '../book/voice.ts';
import type { Draft, Making } from '../campaign/draft.ts';
import type { Roll } from '../campaign/entities/common.ts';
import type { Game } from '../campaign/entities/play.ts';
import type { Kind } from '../campaign/model.ts';
import type { Session } from '../edit/session.ts';
import type { Text } from '../text/spans.ts';

/** The rolls of these are the move's own. A site that is found keeps its hundreds to itself. */
const JOURNALLED: readonly Kind[] = ['entry', 'waypoint', 'path'];

/** One move in progress, and its entry in the journal. */
export class Turn {
  readonly session: Session;
  readonly draft: Draft;
  readonly game: Game;
  /** Rolls the move's checks. */
  readonly roller: Making<'entry'>;
  /** The kinds of entity whose rolls go in the journal. */
  readonly journalled = new Set(JOURNALLED);
  readonly #lines: Text[] = [];
  readonly #rolls: Roll[] = [];

  constructor(session: Session, game: Game) {
    this.session = session;
    this.draft = session.draft;
    this.game = game;
    this.roller = this.draft.begin('entry', game.id, this.draft.children(game.id, 'entry').length + 1);
    this.draft.onRoll = (kind, roll) => {
      if (this.journalled.has(kind) || roll[4] === 'typed') this.#rolls.push(roll);
    };
  }

  /** Adds a line to the journal. It is a record, so links become plain words. */
  tell(...line: Line): void {
    const spans = line.map((inline) => (typeof inline === 'object' && 'strong' in inline ? inline : wordsOf([inline])));
    if (spans.length > 0) this.#lines.push(spans.filter((span) => span !== ''));
  }

  get voice(): Voice {
    return new Voice(this.draft, { hex: this.game.hex, site: this.game.inside?.site });
  }

  rule(name: string): number {
    return this.roller.rule('Play Rules', name);
  }

  /** Rolls a d6 against a chance in 6. */
  check(name: string, chance: number): boolean {
    return chance > 0 && this.roller.die('check', `${name} (${chance} in 6)`, 'd6') <= chance;
  }

  /** Files the move in the journal. */
  close(name: string, note?: string): void {
    const { rows } = this.draft.campaign;
    const entry = this.roller.done({ name, lines: this.#lines, note });
    // A table of one row decides nothing.
    entry.rolls = this.#rolls.filter(([, key]) => rows[key]!.dice !== '1d1');
  }
}
