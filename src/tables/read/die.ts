import { asDice, type Dice } from '../../dice/dice.ts';
import { flatDie } from '../../dice/ranges.ts';
import { InputError } from '../../input/error.ts';
import type { Run } from './keys.ts';

const ONE_DIE = String.raw`(?:\d{0,2}d(?:\d{1,4}|%{1,2})|\d[dD]F?)(?![\p{L}\d])`;
const DIE = new RegExp(String.raw`(?<![\p{L}\d])${ONE_DIE}(?: ?[+-] ?(?:${ONE_DIE}|\d{1,3}(?![\p{L}\d])))?`, 'giu');
const STARTS_WITH_DIE = new RegExp(String.raw`^[\s*_\x60(]{0,9}(?:(?:dice:|roll(?: an?)?) ?\(?)?${ONE_DIE}`, 'iu');
const BRACKETED_DIE = new RegExp(String.raw`[(\[](?:roll )?${ONE_DIE}[)\]]`, 'iu');
const LONGEST_HEADER = 200;

/** Dice that cannot be rolled, such as d0, are taken for other text, so that they do not cost the whole file. */
export function rollable(text: string): Dice | undefined {
  try {
    return asDice(text);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** The dice that a header or title names: "Roll d00", "`dice: 2d6`", "d6/d12". */
export function diceIn(text: string): Dice[] {
  if (text.length > LONGEST_HEADER || !/d/i.test(text)) return [];
  const whole = rollable(text.replace(/^`?(?:dice: ?)?|`$/gi, ''));
  if (whole?.count && !/\/ ?\d*d/i.test(text)) return [whole];
  return (text.match(DIE) ?? []).flatMap((die) => rollable(die.replace('%%', '%')) ?? []);
}

export const startsWithDie = (text: string): boolean => STARTS_WITH_DIE.test(text);

/** Whether a header is that of a column of rolls, with its die or without. */
export function headsRolls(header: string): boolean {
  if (header.length > 60) return false;
  return (
    diceIn(header).length > 0 || /\broll(?:s|ed)?\b|^(?:die|dice|#|no\.?|number|range|d)(?: result)?$/i.test(header)
  );
}

/** "d6+", "2d6 + Charisma", "Adjusted Die Roll". */
export const showsModifier = (header: string): boolean =>
  /\+ ?(?!\d|d\d| )|±|\b(?:adjusted|modifie[dr]|mod|dms?|bonus|plus)\b/i.test(header);

/** The lowest and highest totals that the keys name. */
export function extentOf(runs: readonly Run[]): { low: number; high: number } {
  let [low, high] = [Infinity, -Infinity];
  for (const { min, max } of runs) {
    low = Math.min(low, min ?? Infinity, max ?? Infinity);
    high = Math.max(high, min ?? -Infinity, max ?? -Infinity);
  }
  return low > high ? { low: 1, high: 1 } : { low, high };
}

const CURVES = ['2d4', '2d6', '2d8', '2d10', '2d12', '2d20', '3d6'];

/** The dice that keys plainly call for, and otherwise one die with a face for each total. */
export function inferDice(runs: readonly Run[]): string {
  const { low, high } = extentOf(runs);
  const curve = CURVES.map((notation) => rollable(notation)!).find((dice) => dice.low === low && dice.high === high);
  const openBelow = runs.some(({ min }) => min === null);
  if (curve && runs.length > 2) return curve.notation;
  if (openBelow && runs.some(({ max }) => max === null) && low >= 2 && low <= 5 && high >= 10 && high <= 12)
    return '2d6';
  const sixes = runs.every(({ min, max }) => /^[1-6]+$/.test(`${min}${max}`));
  if (sixes && low === 11 && high === 66) return 'd66';
  if (sixes && low === 111 && high === 666) return 'd666';
  return flatDie(openBelow ? Math.min(low, 1) : low, high);
}

/**
 * A header's die stands even when the keys disagree, so that the checker can say so. One in a title may be about
 * something else, so it must fit the keys, or else lead the title or stand in brackets.
 */
export function statedDice(header: string, title: string, runs: readonly Run[]): Dice | undefined {
  const { low, high } = extentOf(runs);
  const fits = (dice: Dice): boolean => dice.low === low && dice.high === high;
  const headed = diceIn(header);
  if (headed.length > 0) return headed.find(fits) ?? headed[0];
  const titled = diceIn(title);
  return titled.find(fits) ?? (startsWithDie(title) || BRACKETED_DIE.test(title) ? titled[0] : undefined);
}
