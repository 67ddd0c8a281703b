import { asDice, type Dice, parseDice } from '../dice/dice.ts';
import { InputError } from '../input/error.ts';
import type { Shared } from './arguments.ts';
import { kindAt } from './files.ts';
import type { HouseRules } from './house-rules.ts';

export interface Rolling extends Shared {
  readonly modifier?: number;
  readonly dice?: string;
  readonly column?: string;
}

const FILE_NAME = /\S\.(?:md|txt|[ct]sv|json|db|ya?ml)$/i;

/** What `roll` or `odds` was asked about: dice, or else a table. A file, or no name at all, means its first table. */
export async function subjectOf(
  words: readonly string[],
  options: Rolling,
): Promise<Dice | { name: string; rules: HouseRules }> {
  const typed = words.join(' ');
  const dice = asDice(typed);
  if (dice && (options.dice !== undefined || options.column !== undefined))
    throw new InputError('--dice and --column are for tables. Leave them out.');
  if (dice) return dice;
  const { loadHouseRules } = await import('./house-rules.ts');
  const isFile = typed === '-' || FILE_NAME.test(typed) || (kindAt(typed) === 'file' && !options.tables?.length);
  const rules = await loadHouseRules(isFile ? { ...options, tables: [typed, ...(options.tables ?? [])] } : options);
  const name = isFile || typed === '' ? rules.tables[0]?.name : typed;
  if (name === undefined) throw new InputError('Say what to roll: dice such as 3d6, or the name of a table.');
  // Mistyped dice are better explained as dice than as a table that does not exist.
  if (!rules.all.find(name) && /^\(*\d*d[\d%f]/i.test(name)) parseDice(name);
  return { name, rules };
}
