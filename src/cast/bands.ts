import type { Making } from '../campaign/draft.ts';
import type { Creature, Encounters, Monsters } from '../campaign/entities/cast.ts';
import { parseDice } from '../dice/dice.ts';
import { InputError } from '../input/error.ts';
import type { Result } from '../tables/result.ts';
import type { Roller } from '../tables/roller.ts';
import { creatureFor, identify, type Named } from './creatures.ts';
import { Habits } from './habits.ts';
import { hitPointDice, parseHitDice, threat } from './stats.ts';

/** How much an encounter may be, for this party. */
export interface Strength {
  readonly level: number;
  readonly hitDice: number;
  readonly leastCreatures: number;
  readonly mostCreatures: number;
  /** The most hit dice that any one of them may have. */
  readonly mostDice: number;
  /** The creature's own hit dice must stand. */
  readonly fixed?: boolean;
}

export const MOST_IN_A_BAND = 1000;
const MOST_TOLD_APART = 8;

/** `kind` is a row of Encounter Strength. */
export function strengthOf(making: Making, kind: string, level: number): Strength {
  const row = making.look('count', 'Encounter Strength', kind);
  const hitDice = (making.draft.settings.party * level * row.amount('Percent')) / 100;
  const leastCreatures = Math.min(row.amount('Least', 1), making.draft.settings.party);
  const mostDice = Math.max(1, Math.min(level + row.amount('Above'), Math.ceil(hitDice / leastCreatures)));
  return { level, hitDice, leastCreatures, mostCreatures: row.amount('Most'), mostDice };
}

/** Whether a table's row can be met at this strength as it stands, without being made weaker or stronger. */
export function suits(making: Making, row: Result, strength: Strength, bestiaries?: readonly string[]): boolean {
  const named = identify(making, row.cell(), bestiaries, row.origin);
  return (
    isFair(making, named, strength) &&
    (!named.hitDice || fittedDice(named.hitDice.dice, strength) === named.hitDice.dice)
  );
}

/** Whether a party can be set against a creature as it stands. */
export function isFair(roller: Roller, named: Named, { level, mostDice }: Strength): boolean {
  return (named.hitDice?.dice ?? 0) <= mostDice && !isTooDeadly(roller, named, level);
}

/** Whether it has a power that fewer hit dice would not blunt, and that a party of this level should be spared. */
export function isTooDeadly(roller: Roller, { name }: Pick<Named, 'name'>, level: number): boolean {
  return level < (roller.find(roller.field, 'Deadly Creatures', name)?.amount('Level') ?? 0);
}

function fittedDice(dice: number, { level, hitDice, mostCreatures, mostDice }: Strength): number {
  if (dice > mostDice) return mostDice;
  const wanted = Math.min(hitDice / mostCreatures, mostDice, mostCreatures === 1 ? level + 1 : level);
  return dice * (mostCreatures === 1 ? 1.5 : 2) < wanted ? Math.ceil(wanted) : dice;
}

/** The creature, rescaled if it must be, and how many of it make up the strength. */
function muster(making: Making, named: Named, strength: Strength | undefined): { creature: Creature; count: number } {
  const free = strength && !strength.fixed && named.entry && named.number === undefined;
  const creature = creatureFor(making, named, free ? fittedDice(named.hitDice!.dice, strength) : undefined);
  if (!creature.stats || !strength) return { creature, count: 1 };
  const count = Math.round(strength.hitDice / threat(parseHitDice(creature.stats.hitDice)));
  return { creature, count: Math.max(strength.leastCreatures, Math.min(count, strength.mostCreatures)) };
}

export interface Band {
  readonly named: Named;
  /** Sets its numbers, unless its row or `count` does. */
  readonly strength?: Strength;
  readonly count?: number;
  readonly name?: string | undefined;
  readonly officerLevel?: number;
  /** The row that named it, which may say what it is doing and wants. */
  readonly row?: Result;
  readonly habits?: Habits;
  readonly sign?: string;
  /** The scene around it already says what it is doing and what it wants. */
  readonly bare?: boolean;
  /** The scene says what it is doing, but not what it wants. */
  readonly waiting?: boolean;
}

/** A crowd is too many to track one by one, so all of it has the average. */
export function rollHitPoints(band: Making, { stats }: Creature, count: number): number[] {
  if (!stats) return [];
  const dice = hitPointDice(parseHitDice(stats.hitDice));
  if (count <= MOST_TOLD_APART) return Array.from({ length: count }, () => Math.max(1, band.total('hitPoints', dice)));
  return [Math.max(1, Math.floor((parseDice(dice).low + parseDice(dice).high) / 2))];
}

export function makeBand(band: Making<'monsters'>, order: Band): Monsters {
  const { named, strength, name, row, habits = new Habits(), bare, waiting } = order;
  const { creature, count: suited } = muster(band, named, strength);
  const count = order.count ?? (named.number ? Math.max(1, band.total('count', named.number)) : suited);
  if (count > MOST_IN_A_BAND)
    throw new InputError(`A band may have at most 1,000 creatures, and ${named.name} came to ${count}.`);
  return band.done({
    creature: creature.id,
    name: name || undefined,
    count,
    officerLevel: order.officerLevel,
    hitPoints: rollHitPoints(band, creature, count),
    doing: bare || waiting ? [] : habits.roll(band, 'Doing', named, row),
    wants: bare ? [] : habits.roll(band, 'Wants', named, row),
    sign: order.sign || undefined,
  });
}

/** Dice whose mean is about `count`. */
export function appearing(count: number): string {
  return ['1', '1d3', '1d4', '1d6', '2d4', '2d4+1', '2d6'][count - 1] ?? `2d6+${count - 7}`.replace('+0', '');
}

/** The largest die that this many different rows can fill. */
export const facesFor = (rows: number): number => [12, 10, 8, 6, 4, 3, 2, 1].find((sides) => sides <= rows) ?? 0;

/** A row for one of the book's encounter tables. */
export function encounterRow(
  table: Making,
  named: Named,
  strength: Strength,
  habits: Habits,
): Encounters['rows'][number] {
  const { creature, count } = muster(table, named, strength);
  return { creature: creature.id, number: named.number ?? appearing(count), doing: habits.roll(table, 'Doing', named) };
}
