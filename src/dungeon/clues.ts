import type { Making } from '../campaign/draft.ts';
import type { Area } from '../campaign/entities/dungeon.ts';
import { greatestBarrier } from '../plan/exits.ts';
import type { Result } from '../tables/result.ts';
import { mention } from '../text/spans.ts';
import type { Dealer } from '../theme/dealer.ts';
import { dungeonRule } from './rooms.ts';
import type { Ways } from './ways.ts';

/** A clue lies within this many areas before what it tells of. */
const CLUE_REACH = 18;

type Topic = NonNullable<Area['clue']>['topic'];

/** What must hold of the area that a clue is about. */
export const TRUE_OF: Record<Topic, (area: Area) => boolean> = {
  hoard: (area) => area.treasureGp > 0,
  secret: (area) => area.exits.some(({ kind }) => kind === 'secret'),
  boss: (area) => area.boss === true,
  trap: (area) => area.contents === 'trap',
};

/** Gives the quietest areas something that points on to a hoard, the boss, a trap or a secret door. */
export function layClues(
  dungeon: Making,
  dealer: Dealer,
  areas: readonly Area[],
  makings: readonly Making[],
  ways?: Ways,
): void {
  const secretive = new Set(
    ways?.all.filter(({ exit }) => greatestBarrier(exit.doors) === 'secret').map(({ near }) => areas[near]),
  );
  const subjects: [Topic, (area: Area) => boolean][] = [
    ['hoard', (area) => TRUE_OF.hoard(area) && !area.boss],
    ['secret', (area) => secretive.has(area)],
    ['boss', TRUE_OF.boss],
    ['trap', TRUE_OF.trap],
  ];
  const quiet = [...areas.keys()].filter((i) => areas[i]!.contents === 'empty' && areas[i]!.treasureGp === 0);
  const told = new Set<string>();
  const wanted = Math.round(areas.length / dungeonRule(dungeon, 'Areas for each clue'));
  for (const [turn, at] of dungeon.stream.shuffled(quiet).slice(0, wanted).entries()) {
    const ahead = areas.slice(at + 1, at + 1 + CLUE_REACH).sort((a, b) => b.treasureGp - a.treasureGp);
    for (let skip = 0; skip < subjects.length; skip++) {
      const [about, holds] = subjects[(turn + skip) % subjects.length]!;
      const target = ahead.find((area) => holds(area) && !told.has(about + area.id));
      if (!target) continue;
      const where = (row: Result): boolean => [about, ''].includes(row.cell('About').toLowerCase());
      // In a vast place the clues run out, and it is better to have fewer than the same one twice.
      const clue = dealer.unseen(makings[at]!, 'clue', 'Clues', { where, variables: { there: mention(target) } });
      if (!clue) continue;
      areas[at]!.clue = { topic: about, about: target.id, text: clue.text() };
      told.add(about + target.id);
      break;
    }
  }
}
