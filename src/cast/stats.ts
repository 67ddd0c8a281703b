import type { Stats } from '../campaign/entities/cast.ts';
import { parseDice } from '../dice/dice.ts';
import { InputError, quoted } from '../input/error.ts';
import type { Result } from '../tables/result.ts';
import type { Roller } from '../tables/roller.ts';

/** "4+1**" is 4 dice, a bonus of 1 and 2 special abilities. */
export interface HitDice {
  readonly dice: number;
  readonly bonus: number;
  readonly abilities: number;
}

const MOST_HIT_DICE = 100;

export function parseHitDice(written: string): HitDice {
  const match = /^\s*(?:(1\/[248]|[½¼]|0?\.\d+)|(\d+)(?:d8)?\s*([+-]\s*\d{1,3})?)/.exec(written);
  const dice = match?.[1] ? 0.5 : Number(match?.[2]);
  if (!(dice <= MOST_HIT_DICE))
    throw new InputError(`${quoted(written)} is not hit dice. Write them like 1/2, 2 or 4+1, up to 100.`);
  return {
    dice: dice || 0.5,
    bonus: Number(match![3]?.replace(/\s/g, '') ?? 0),
    abilities: written.split('*').length - 1,
  };
}

const signed = (amount: number): string => (amount > 0 ? `+${amount}` : amount < 0 ? String(amount) : '');

export const hitPointDice = ({ dice, bonus }: HitDice): string => (dice < 1 ? '1d4' : `${dice}d8${signed(bonus)}`);

/** What one creature counts for against the party's levels. */
export const threat = ({ dice, bonus, abilities }: HitDice): number => dice + Math.sign(bonus) / 4 + abilities / 2;

export function experienceFor(roller: Roller, { dice, bonus, abilities }: HitDice): number {
  const rank = dice + Math.sign(bonus) / 2;
  // A row is the first that counts for its hit dice: "under 1" from 0, "1+" from 1½, "9 to 10" from 9.
  const from = (row: Result): number =>
    /^under/i.test(row.cell()) ? 0 : row.rate(0) + (row.cell().endsWith('+') ? 0.5 : 0);
  const rows = roller.rows('xp', 'Monster XP');
  const row = rows.findLast((candidate) => from(candidate) <= rank) ?? rows[0]!;
  return row.amount('Base') + abilities * row.amount('Each ability');
}

type Written = Omit<Stats, 'xp'>;

const UNARMOURED = 9;

function firstNumber(text: string): number | undefined {
  const digits = /[-−]?\d{1,3}/.exec(text)?.[0];
  return digits === undefined ? undefined : Number(digits.replace('−', '-')) + 0;
}

export function statsInRow(row: Result): Written {
  const special = row.plain('Special');
  return {
    armourClass: firstNumber(row.plain('AC')) ?? UNARMOURED,
    hitDice: row.cell('HD').replaceAll('\\', '') || '1',
    attacks: row.plain('Attacks'),
    move: row.plain('MV'),
    morale: row.amount('ML', 7),
    ...(special && { special }),
  };
}

/** Reads a stat line as a referee types it: "AC 7, HD 2, ladle 1d6, MV 60', ML 8". */
export function statsInLine(line: string): Written {
  const stats: Written = { armourClass: UNARMOURED, hitDice: '1', attacks: '', move: '', morale: 7 };
  const [attacks, specials]: [string[], string[]] = [[], []];
  for (const part of line.split(/[,;]\s*/)) {
    const [, label = '', value = part] =
      /^(AC|HD|MV|Move|ML|Morale|hp|XP|Att(?:acks?)?)\b:?\s*(.+)$/i.exec(part.trim()) ?? [];
    if (/^AC/i.test(label)) stats.armourClass = firstNumber(value) ?? UNARMOURED;
    else if (/^HD/i.test(label)) stats.hitDice = value;
    else if (/^M(?:V|ove)/i.test(label)) stats.move = value;
    else if (/^M/i.test(label)) stats.morale = firstNumber(value) ?? stats.morale;
    else if (/^Att/i.test(label) || (label === '' && /\dd\d/i.test(value) && specials.length === 0))
      attacks.push(value);
    else specials.push(part);
  }
  return { ...stats, attacks: attacks.join(', '), ...(specials.length > 0 && { special: specials.join(', ') }) };
}

/** Dice in a creature's attacks or powers, unless they count time, helpers, victims or coins. */
const DAMAGE =
  /\b\d{1,2}d[1-9]\d?(?:[+-]\d{1,2})?\b(?![+-]\d| (?:(?:round|turn|minute|hour|day|week|year)s?\b|(?:more|\w+s) in\b|(?:HD|people|[cseg]p)\b))/g;

/** The same creature with other hit dice, and all of its damage moved part of the way with them. */
export function rescaled(roller: Roller, stats: Written, dice: number): Written {
  const old = parseHitDice(stats.hitDice);
  const mean = (notation: string): number => (parseDice(notation).low + parseDice(notation).high) / 2;
  const steps = roller.rows('attacks', 'Damage Steps').map((row) => row.plain());
  const moved = (damage: string): string => {
    const wanted = mean(damage) * Math.sqrt(dice / old.dice) * Math.min(1, Math.sqrt(dice / old.dice));
    // Damage beyond the last step is not to be lowered by a rise in hit dice.
    return [...steps, damage].reduce((best, step) =>
      Math.abs(mean(step) - wanted) < Math.abs(mean(best) - wanted) ? step : best,
    );
  };
  const hitDice = dice + '*'.repeat(old.abilities);
  const special = stats.special?.replace(DAMAGE, moved);
  return { ...stats, hitDice, attacks: stats.attacks.replace(DAMAGE, moved), ...(special && { special }) };
}
