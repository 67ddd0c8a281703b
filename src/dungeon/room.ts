import { isTooDeadly } from '../cast/bands.ts';
import { parseHitDice } from '../cast/stats.ts';
import { InputError } from '../input/error.ts';
import { COMPASS, type Compass } from '../plan/vocabulary.ts';
import { hasTreasure, ROOM_HOLDS } from '../stocking/allot.ts';
import { levelVariables } from '../stocking/hoard.ts';
import { Orders } from '../tables/orders.ts';
import type { Result } from '../tables/result.ts';
import type { Roller } from '../tables/roller.ts';
import type { Text } from '../text/spans.ts';
import { roomsTable, trapText } from './rooms.ts';

export const EXIT_DIRECTION = Orders.of('Exit Direction', COMPASS);

/** One room from the room chart, on its own. */
export interface Room {
  readonly category: string;
  readonly function: string;
  readonly look: Text;
  /** The way in included. */
  readonly exits: readonly Compass[];
  readonly contents: 'creature' | 'enigma' | 'distractor' | 'hazard' | 'empty';
  /** The creature, enigma, distractor or hazard. */
  readonly feature: Text;
  /** Its hiding place. */
  readonly treasure: string | null;
}

const FEATURES = {
  creature: 'Underground Encounters',
  enigma: 'Room Enigmas',
  distractor: 'Room Distractors',
  hazard: 'Room Hazards',
};

function creatureText(row: Result, entry: Result | undefined): Text {
  return entry ? [{ strong: row.plain() }, ` (HD ${entry.plain('HD')}), `, ...entry.text('Doing'), '.'] : row.text();
}

export function rollRoom(roller: Roller, level = 1): Room {
  const variables = levelVariables(roller, level);
  const category = roller.roll('category', 'Room Category');
  const room = roller.roll('function', roomsTable(category), { variables });
  const exits: Compass[] = [];
  const count = roller.roll('exits', 'Room Exit Count');
  for (let left = count.amount(0); left > 0; left--) {
    const [exit] = EXIT_DIRECTION.roll(roller, 'exits', { only: (direction) => !exits.includes(direction) });
    if (exits.includes(exit))
      throw new InputError('Exit Direction has too few directions for this many exits.', count.origin);
    exits.push(exit);
  }
  const entryOf = (creature: Result): Result | undefined => roller.find('feature', 'Bestiary', creature.cell());
  const fair = (creature: Result): boolean =>
    parseHitDice(entryOf(creature)?.cell('HD') ?? '1').dice <= level + 1 &&
    !isTooDeadly(roller, { name: creature.cell() }, level);
  const [contents, holds] = ROOM_HOLDS.roll(roller, 'contents');
  const row =
    contents === 'empty'
      ? undefined
      : roller.roll('feature', FEATURES[contents], { variables, where: contents === 'creature' ? fair : undefined });
  const suits = (place: Result): boolean => ['', contents].includes(place.cell('Needs').toLowerCase());
  const hiding = hasTreasure(roller, holds)
    ? roller.roll('treasure', 'Room Hiding Places', { where: suits })
    : undefined;
  const adds = hiding?.text('Adds') ?? [];
  return {
    category: category.plain(),
    function: room.plain(),
    look: [...room.text('Look'), ...(adds.length > 0 ? [' ', ...adds] : [])],
    exits,
    contents,
    feature: !row
      ? []
      : contents === 'hazard'
        ? trapText(row)
        : contents === 'creature'
          ? creatureText(row, entryOf(row))
          : row.text(),
    treasure: hiding?.plain() ?? null,
  };
}
