import { bandLine, bandName } from '../book/cast.ts';
import { hoardItem } from '../book/treasure.ts';
import type { Encounters } from '../campaign/entities/cast.ts';
import { MOST_IN_A_BAND, rollHitPoints } from '../cast/bands.ts';
import { InputError } from '../input/error.ts';
import { grouped, listed } from '../text/english.ts';
import { foesAt, hoardsAt, lootAt } from './party.ts';
import type { Turn } from './turn.ts';

export const OUTCOMES = { won: 'Beat', fled: 'Fled from', talked: 'Talked a way past' } as const;

/** Rolls a wandering band and its reaction. It belongs to the game, and is gone once the party moves on. */
export function meet(turn: Turn, { name, rows }: Encounters): void {
  const { roller, draft } = turn;
  if (rows.length === 0) return;
  const { creature, number, doing } = rows[roller.die('encounter', `Encounters: ${name}`, `d${rows.length}`) - 1]!;
  const band = draft.begin('monsters', turn.game.id, 'wandering');
  const count = Math.max(1, Math.min(MOST_IN_A_BAND, roller.total('number', number)));
  const hitPoints = rollHitPoints(band, draft.get(creature, 'creature'), count);
  const met = band.done({ creature, count, hitPoints, doing, wants: [] });
  const reaction = roller.roll('reaction', 'Reaction').plain().toLowerCase();
  turn.tell({ strong: 'Encounter:' }, ' ', ...bandLine(turn.voice, met), ` Reaction: ${reaction}.`);
}

export function settle(turn: Turn, outcome: keyof typeof OUTCOMES): string {
  const { draft, game, voice } = turn;
  const foes = foesAt(draft, game);
  if (foes.length === 0) throw new InputError('There is no encounter here.');
  const names = foes.map(
    (band) => band.name ?? (band.count === 1 ? `the ${bandName(voice, band)}` : bandName(voice, band)),
  );
  const xp = foes.reduce(
    (sum, { creature, count }) => sum + count * (draft.get(creature, 'creature').stats?.xp ?? 0),
    0,
  );
  const atHome = foes.some(({ parent }) => parent !== game.id);
  for (const band of foes) {
    if (band.parent === game.id) draft.remove(band);
    else band.played = outcome;
  }
  if (outcome === 'won') {
    game.monsterXp += xp;
    if (xp > 0) turn.tell(`They are worth ${grouped(xp)} XP.`);
    if (atHome) findHoards(turn);
  }
  return `${OUTCOMES[outcome]} ${listed(names).join('')}`;
}

/** Says whether there was a hoard to find. */
export function findHoards(turn: Turn): boolean {
  const hidden = hoardsAt(turn.draft, turn.game).filter(({ played }) => !played);
  for (const hoard of hidden) {
    hoard.played = 'found';
    turn.tell('There is treasure here.');
  }
  return hidden.length > 0;
}

export function takeTreasure(turn: Turn): string {
  const loot = lootAt(turn.draft, turn.game);
  if (loot.length === 0) throw new InputError('No treasure has been found here. Search, or beat what guards it.');
  const gp = loot.flatMap(({ valuables }) => valuables).reduce((sum, valuable) => sum + valuable.gp, 0);
  for (const hoard of loot) {
    const { line, items = [] } = hoardItem(turn.voice, hoard);
    for (const each of [line, ...items.map((item) => item.line)]) turn.tell(...each);
    hoard.played = 'taken';
  }
  turn.game.goldGp += gp;
  return `Took ${grouped(gp)} gp`;
}

/** Wanderers do not wait for the party to come back. */
export function leaveWanderers({ draft, game }: Turn): void {
  for (const band of draft.children(game.id, 'monsters')) draft.remove(band);
}
