import { InputError, quoted } from '../input/error.ts';
import { refuseOver } from '../input/limits.ts';
import { didYouMean } from '../input/suggest.ts';
import { listed } from '../text/english.ts';

export const TOP_LEVEL = 14;
export const SETTINGS = ['western', 'eastern'] as const;
export const STOCKING_METHODS = ['thirds', 'averages', 'dice', 'rooms'] as const;
export const BUDGETS = ['total', 'step'] as const;

export interface Settings {
  party: number;
  level: number;
  setting: (typeof SETTINGS)[number];
  stocking: (typeof STOCKING_METHODS)[number];
  budget: (typeof BUDGETS)[number];
}

export function wholeFrom(what: string, value: number, least: number, most = Infinity): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  const range = most === Infinity ? `of ${least} or more` : `from ${least} to ${most}`;
  throw new InputError(`${what} must be a whole number ${range}, not ${value}.`);
}

/** Finds a choice in any letter case. */
export function oneOf<const T extends string>(what: string, value: string, choices: readonly T[]): T {
  const choice = choices.find((known) => known.toLowerCase() === value.trim().toLowerCase());
  if (choice !== undefined) return choice;
  const known = listed(choices, 'or').join('');
  throw new InputError(
    `${what} must be ${known}, not ${quoted(value)}.${value.length > 2 ? didYouMean(value, choices) : ''}`,
  );
}

/** Fills in the defaults, and refuses what cannot be. */
export function settle(given: Partial<Settings>): Settings {
  const { party = 4, level = 1, setting = 'western', stocking = 'thirds', budget = 'total' } = given;
  refuseOver('party', party);
  return {
    party: wholeFrom('The size of the party', party, 1),
    level: wholeFrom("The party's level", level, 1, TOP_LEVEL),
    setting: oneOf('The setting', setting, SETTINGS),
    stocking: oneOf('The stocking method', stocking, STOCKING_METHODS),
    budget: oneOf('The budget', budget, BUDGETS),
  };
}
