import type { Making } from '../campaign/draft.ts';
import type { Area } from '../campaign/entities/dungeon.ts';
import { greatestBarrier } from '../plan/exits.ts';
import { SECRET_DOOR_NOTE } from '../plan/read/sketch.ts';
import { Orders } from '../tables/orders.ts';
import { placeOf, stopped } from '../text/spans.ts';
import type { Dealer } from '../theme/dealer.ts';
import type { Theme } from '../theme/theme.ts';
import { dungeonRule } from './rooms.ts';
import type { Way, Ways } from './ways.ts';

export const HANGINGS = ['arch', 'door', 'stuck', 'locked', 'portcullis', 'secret'] as const;
/** A key lies within this many areas before its lock. */
const KEY_REACH = 8;

export const doorOrders = (theme: Theme): Orders<(typeof HANGINGS)[number]> =>
  Orders.of(theme.tables('Doors')[0]!, HANGINGS);

/** Rolls what hangs in each doorway. No secret door hides the boss, or more than a wing. */
export function hangDoors(dungeon: Making, theme: Theme, ways: Ways, areas: readonly Area[]): void {
  const orders = doorOrders(theme);
  const mostHidden = (areas.length * dungeonRule(dungeon, 'Percent of areas that one door may hide')) / 100;
  const toBoss = new Set<number | undefined>();
  for (let at: number | undefined = areas.findIndex((area) => area.boss); at !== undefined; at = ways.from[at])
    toBoss.add(at);
  const mayHide = ({ first, far }: Way): boolean => !first || (!toBoss.has(far) && ways.beyond[far]! <= mostHidden);
  const doorways = ways.all.flatMap((way) =>
    way.exit.doors.filter(({ kind }) => kind === 'door').map((door) => ({ way, door })),
  );

  // One hoard always lies behind a secret door, in a dungeon that is large enough to miss it in.
  const hoards = doorways.filter(
    ({ way }) => mayHide(way) && ways.exitCounts[way.far] === 1 && areas[way.far]!.treasureGp > 0,
  );
  const vault = areas.length >= dungeonRule(dungeon, 'Least areas for a hidden hoard') ? hoards.at(-1) : undefined;
  for (const doorway of doorways) {
    const { way, door } = doorway;
    if (doorway === vault && orders.take(dungeon, 'doors', 'forced', 'secret')) door.kind = 'secret';
    else [door.kind] = orders.roll(dungeon, 'doors', mayHide(way) ? {} : { only: (kind) => kind !== 'secret' });
    if (door.kind === 'arch' && way.exit.passages.some(({ natural }) => natural)) door.kind = 'open';
  }
}

/** Says how each secret door opens, and lays a key before each lock. `makings` are the areas' rollers. */
export function explainDoors(dealer: Dealer, ways: Ways, areas: readonly Area[], makings: readonly Making[]): void {
  const hidden = areas.map(() => false);
  for (const { near, far, exit, first } of ways.all) {
    if (first) hidden[far] = hidden[near]! || greatestBarrier(exit.doors) === 'secret';
  }
  const explained = new Set<unknown>();
  for (const { near, far, exit } of ways.all) {
    const [here, there] = [areas[near]!, areas[far]!];
    for (const door of exit.doors) {
      if (explained.has(door) || (door.kind !== 'secret' && door.kind !== 'locked')) continue;
      explained.add(door);
      if (door.kind === 'secret') {
        if ([here, there].some(({ notes }) => notes?.some((note) => note.startsWith(SECRET_DOOR_NOTE)))) continue;
        const trick = dealer.deal(makings[near]!, 'details', 'Secret Doors').text();
        here.details.push([{ strong: 'Secret door' }, ' (', placeOf(there), '): ', ...stopped(trick)]);
        continue;
      }
      // Every area is reached through earlier ones, so a key in an earlier area can never be locked in.
      const reach = Array.from({ length: Math.min(near + 1, KEY_REACH) }, (_, i) => near - i);
      const open = reach.filter((at) => !hidden[at] && at !== near);
      const at = open.length > 0 ? makings[near]!.stream.pick(open) : near;
      const key = stopped(dealer.deal(makings[at]!, 'details', 'Keys').text());
      areas[at]!.details.push([
        ...key,
        ' It opens the door ',
        ...(at === near ? [] : ['in ', { ref: here.id }, ' ']),
        'that leads to ',
        { ref: there.id },
        '.',
      ]);
      if (at !== near)
        here.details.push([
          { strong: 'Locked door' },
          ' (',
          placeOf(there),
          '): the key is in ',
          { ref: areas[at]!.id },
          '.',
        ]);
    }
  }
}
