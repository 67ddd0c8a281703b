import { InputError } from '../input/error.ts';
import { COMPASS, type Compass } from '../plan/vocabulary.ts';
import { hasTreasure, ROOM_HOLDS } from '../stocking/allot.ts';
import { Orders } from '../tables/orders.ts';
import type { Result, Variables } from '../tables/result.ts';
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
  /** The enigma, distractor or hazard. */
  readonly feature: Text;
  /** Its hiding place. */
  readonly treasure: string | null;
}

const FEATURES = { enigma: 'Room Enigmas', distractor: 'Room Distractors', hazard: 'Room Hazards' };

export function rollRoom(roller: Roller, variables: Variables): Room {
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
  const [contents, holds] = ROOM_HOLDS.roll(roller, 'contents');
  const row =
    contents === 'creature' || contents === 'empty'
      ? undefined
      : roller.roll('feature', FEATURES[contents], { variables });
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
    feature: !row ? [] : contents === 'hazard' ? trapText(row) : row.text(),
    treasure: hiding?.plain() ?? null,
  };
}
