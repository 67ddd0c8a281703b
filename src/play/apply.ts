import { findHex } from '../campaign/find.ts';
import type { Campaign } from '../campaign/model.ts';
import { applyPatch } from '../campaign/patch.ts';
import type { Outcome } from '../edit/edits.ts';
import { Session } from '../edit/session.ts';
import { directionName } from '../hex/atlas.ts';
import { InputError, quoted } from '../input/error.ts';
import { didYouMean } from '../input/suggest.ts';
import { wordsOf } from '../book/tree.ts';
import { Voice } from '../book/voice.ts';
import { finish } from './finish.ts';
import { setSeen } from './fog.ts';
import { settle, takeTreasure } from './meetings.ts';
import { type Move, RollNeeded } from './moves.ts';
import { arriveIn, camp, searchHex, travel } from './overland.ts';
import { gameOf, siteAt } from './party.ts';
import { choicesAt } from './choices.ts';
import { Turn } from './turn.ts';
import { enter, goBy, retrace, searchRoom, springTrap, walkerAt } from './underground.ts';

const MOST_LETTERS = 20_000;
const SHORT: Readonly<Record<string, string>> = { n: 'north', s: 'south', e: 'east', w: 'west', u: 'up', d: 'down' };
const OTHER_WORDS = new Map(
  Object.entries({
    in: 'enter',
    out: 'retreat',
    leave: 'retreat',
    win: 'won',
    fight: 'won',
    flee: 'fled',
    talk: 'talked',
    camp: 'rest',
  }),
);

/** "NE", "north-east" and "North East" are "northeast", and "n2" is "north-2". */
function spelt(typed: string): string {
  const [, word = '', number] = /^([a-z]*)(\d*)$/.exec(typed.toLowerCase().replace(/[\s-]+/g, '')) ?? [];
  const full = /^(?:[ns][ew]?|[ewud])$/.test(word) ? word.replace(/./g, (letter) => SHORT[letter]!) : word;
  return word === '' ? typed.trim() : (OTHER_WORDS.get(full) ?? full) + (number && number !== '1' ? `-${number}` : '');
}

function go(turn: Turn, typed: string): string {
  const { draft, game, session } = turn;
  const { inside } = game;
  const way = spelt(typed);
  if (way === 'won' || way === 'fled' || way === 'talked') return settle(turn, way);
  if (way === 'take') return takeTreasure(turn);
  if (way === 'spring') return springTrap(turn);
  if (way === 'enter') return enter(turn);
  if (inside) {
    if (way === 'search') return searchRoom(turn, inside);
    if (way === 'retreat') return retrace(turn, inside);
    const walk = walkerAt(draft, inside)
      .from(inside.space)
      .find((each) => each.way === way);
    if (walk) return goBy(turn, inside, walk);
    const area = draft.children(inside.site, 'area').find(({ number }) => String(number) === way);
    if (area) return retrace(turn, inside, area);
  } else if (game.hex !== null) {
    const cell = session.cell(game.hex);
    if (way === 'search') return searchHex(turn, cell);
    if (way === 'rest') return camp(turn, cell);
    const named = findHex(draft, way);
    const side = cell.neighbours.findIndex(
      (next, i) =>
        next && next.hex.terrain !== 'water' && (next === named || directionName(draft.campaign.grid, i) === way),
    );
    if (side >= 0) return travel(turn, cell, side);
  }
  const known = Object.values(choicesAt(draft, game)).flatMap((choices) => choices.map((choice) => choice.way));
  throw new InputError(
    `${quoted(typed)} is no way to go from here.${didYouMean(way, known)} Choose from ${known.join(', ')}.`,
  );
}

/** Puts a party at the base, or in the first room. */
export function begin(session: Session, unrolled?: true): Turn {
  const { draft, region } = session;
  if (draft.all('game').length > 0) throw new InputError('A game has begun here already.');
  const tallies = { days: 0, turns: 0, goldGp: 0, tollsSp: 0, monsterXp: 0 };
  const game = draft.begin('game', draft.campaign.root, '').done({ hex: region?.base ?? null, ...tallies, unrolled });
  if (region ? game.hex === null : !siteAt(draft, game))
    throw new InputError(`This campaign has no ${region ? 'land' : 'map'} to play on.`);
  const turn = new Turn(session, game);
  if (game.hex === null) turn.close(enter(turn));
  else {
    arriveIn(turn, session.cell(game.hex));
    turn.close(`Set out from ${game.hex}`);
  }
  return turn;
}

function perform(session: Session, move: Move): void {
  if (move.do === 'begin') return void begin(session);
  const turn = new Turn(session, gameOf(session.draft));
  switch (move.do) {
    case 'go':
      return turn.close(go(turn, move.way));
    case 'finish':
      return turn.close(finish(turn));
    case 'note': {
      const text = move.text.trim();
      if (text === '' || text.length > MOST_LETTERS) throw new InputError('A note needs from 1 to 20,000 letters.');
      return turn.close('Note', text);
    }
    default:
      return turn.close(setSeen(turn, move.id, move.do === 'reveal'));
  }
}

/** Makes one move. The campaign that is given is left as it was, and `undo` takes the move back as it would an edit.
 * `unused` are the last of the move's dice, where it had no need of them. */
export function applyMove(campaign: Campaign, move: Move): Outcome & { readonly unused: readonly number[] } {
  const session = new Session(campaign);
  const { draft } = session;
  draft.hand.typed.push(...(move.dice ?? []));
  if (move.ask)
    draft.hand.ask = (table, dice) => {
      throw new RollNeeded(table, dice);
    };
  perform(session, move);
  const { name, lines } = draft.all('entry').at(-1)!;
  const patch = session.patch();
  const told = lines.map((text) => wordsOf(new Voice(draft).line(text)));
  return {
    campaign: applyPatch(campaign, patch, `${name}.`),
    patch,
    report: [`${name}.`, ...told],
    unused: draft.hand.typed,
  };
}
