import { CASTLE_TYPES, type CastleType } from '../campaign/vocabulary.ts';
import { InputError } from '../input/error.ts';
import type { Roller } from '../tables/roller.ts';

/** Where a character's castle stands politically, by the types of the castles that it is tied to. */
export interface Position {
  readonly independent: boolean;
  readonly allyTypes: CastleType[];
  readonly liegeType: CastleType | null;
  readonly vassalTypes: CastleType[];
}

const [INDEPENDENT, ALLIES, UNDER_COMMAND, IN_COMMAND] = [1, 2, 3, 4];

export const castleRule = (roller: Roller, name: string): number => roller.rule('Castle Rules', name);

export function typeAway(type: CastleType, steps: number): CastleType {
  return CASTLE_TYPES[Math.max(0, Math.min(CASTLE_TYPES.length - 1, CASTLE_TYPES.indexOf(type) + steps))]!;
}

/** Independence is rolled first, then the three kinds of tie, and the whole again until something holds. */
export function rollPosition(roller: Roller, type: CastleType): Position {
  const row = roller.look('politics', 'Political Position of Castle', type);
  if (![INDEPENDENT, ALLIES, UNDER_COMMAND, IN_COMMAND].some((column) => row.rate(column, 0) >= 1)) {
    throw new InputError(
      'A castle of this type could never find a political position. Give one of them a chance.',
      row.origin,
    );
  }
  const holds = (column: number): boolean => roller.percent('politics', row, column);
  const some = (rule: string, typeOf: () => CastleType): CastleType[] =>
    Array.from({ length: castleRule(roller, rule) }, typeOf);
  const away = (sign: number): CastleType =>
    typeAway(type, sign * castleRule(roller, 'Types between liege and vassal'));
  for (;;) {
    if (holds(INDEPENDENT)) return { independent: true, allyTypes: [], liegeType: null, vassalTypes: [] };
    const [allied, under, commands] = [holds(ALLIES), holds(UNDER_COMMAND), holds(IN_COMMAND)];
    if (!allied && !under && !commands) continue;
    return {
      independent: false,
      allyTypes: allied ? some('Allies', () => type) : [],
      liegeType: under ? away(1) : null,
      vassalTypes: commands ? some('Vassals', () => away(-1)) : [],
    };
  }
}
