import type { Making } from '../campaign/draft.ts';
import type { Creature, Stats } from '../campaign/entities/cast.ts';
import { asDice } from '../dice/dice.ts';
import { blaming, type Origin } from '../input/error.ts';
import type { Result } from '../tables/result.ts';
import type { Roller } from '../tables/roller.ts';
import { singular } from '../text/english.ts';
import { experienceFor, type HitDice, parseHitDice, rescaled, statsInLine, statsInRow } from './stats.ts';

/** A creature as a table names it: "goblin", "2d4 goblins" or "goblin cook (AC 7, HD 2, ladle 1d6)". */
export interface Named {
  readonly name: string;
  /** The number or dice that the row gives, if it does. */
  readonly number: string | undefined;
  readonly stats: Omit<Stats, 'xp'> | undefined;
  readonly hitDice: HitDice | undefined;
  /** Its row in a bestiary. Without one, it is the referee's own and is never rescaled. */
  readonly entry: Result | undefined;
}

const NUMBER_WORDS = ['a', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];

/** Parts "2d4 goblins" or "an ogre" into its number, if it has one, and the rest. */
export function withoutNumber(name: string): { number: string | undefined; bare: string } {
  const [, first = '', rest = ''] = /^(\S+) (.+)$/s.exec(name) ?? [];
  const spelt = NUMBER_WORDS.indexOf(first.toLowerCase().replace(/^(?:an|one)$/, 'a')) + 1;
  const number = spelt > 0 ? String(spelt) : asDice(first)?.notation;
  return { number, bare: number ? rest : name };
}

/** `bestiaries` are the tables to look in before the common one. */
export function identify(
  roller: Roller,
  written: string,
  bestiaries: readonly string[] = [],
  origin: Origin = {},
): Named {
  const [, head = written, line] = /^([^(]*?) ?\((.*\b(?:HD|AC)\b.*)\)\.?$/is.exec(written) ?? [];
  const lookUp = (name: string): Result | undefined =>
    [...bestiaries, 'Bestiary']
      .values()
      .map((table) => roller.find('creature', table, name))
      .find(Boolean);
  let [name, number]: [string, string | undefined] = [head.trim(), undefined];
  let entry = lookUp(name);
  if (!entry) {
    const { number: given, bare } = withoutNumber(name);
    number = given;
    entry = lookUp(bare) ?? lookUp(singular(bare));
    // Plain text keeps the referee's own wording, number and all.
    if (!entry && !line) return { name, number: undefined, stats: undefined, hitDice: undefined, entry };
    name = number && number !== '1' ? singular(bare) : bare;
  }
  // There is only one of The Rat King.
  if (/^the /i.test(name)) number ??= '1';
  const stats = line ? statsInLine(line) : statsInRow(entry!);
  const hitDice = blaming(line ? origin : entry!.origin, () => parseHitDice(stats.hitDice));
  return line
    ? { name, number, stats, hitDice, entry: undefined }
    : { name: entry!.plain(), number, stats, hitDice, entry };
}

/** The campaign's one entity for a creature, at other hit dice if they are given. */
export function creatureFor(making: Making, { name, stats, hitDice, entry }: Named, dice = hitDice?.dice): Creature {
  return making.draft.shared('creature', JSON.stringify([name, stats, dice]), (creature) => {
    if (!stats || !hitDice || dice === undefined) return creature.done({ name });
    const change = dice === hitDice.dice ? undefined : dice < hitDice.dice ? 'Weaker' : 'Stronger';
    const scaled = change ? rescaled(creature, stats, dice) : stats;
    const look = entry && creature.look('look', entry.table.table.name, name).text('Look');
    return creature.done({
      name: change ? creature.look('name', 'Scaled Creatures', change, { creature: name }).plain('Name') : name,
      look: look?.length ? look : undefined,
      stats: { ...scaled, xp: experienceFor(creature, parseHitDice(scaled.hitDice)) },
    });
  });
}
