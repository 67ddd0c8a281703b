import type { Making } from '../campaign/draft.ts';
import type { Castle } from '../campaign/entities/castle.ts';
import type { Area } from '../campaign/entities/dungeon.ts';
import { makeBand } from '../cast/bands.ts';
import { identify } from '../cast/creatures.ts';
import type { Ground } from '../dungeon/dungeon.ts';
import { chambersOf, type Keyed, storeFloors } from '../dungeon/floors.ts';
import { propsOf } from '../dungeon/rooms.ts';
import { makeHoard } from '../stocking/hoard.ts';
import { apportion } from '../stocking/quotas.ts';
import type { Itemised } from '../stocking/valuables.ts';
import type { Result } from '../tables/result.ts';
import { capitalised } from '../text/english.ts';
import { nameOf } from '../text/spans.ts';
import { Dealer } from '../theme/dealer.ts';
import type { Theme } from '../theme/theme.ts';
import type { Seat } from './castle.ts';
import { castleRule } from './position.ts';

/** The tunnels open with these, so that even the shortest have cells, vaults and guards. */
const FIRST_USES = ['guard', 'cell', 'vault'];

/** What a castle has settled for one of its rooms. Underground, a room has no role. */
export interface RoomBrief extends Pick<Area, 'number' | 'floor' | 'role' | 'treasureGp'> {
  readonly use?: string | undefined;
  /** A pet or an intruder lives here. */
  readonly dweller: boolean;
  readonly things?: Itemised | undefined;
}

/** Keys one room of a lived-in castle. The last of what it returns is the post that soldiers know it as, if any. */
export function keyRoom(
  making: Making<'area'>,
  dealer: Dealer,
  castle: Castle,
  brief: RoomBrief,
): [...Keyed, string | undefined] {
  const { number, floor, role, use, treasureGp, dweller, things } = brief;
  const where = use === undefined ? undefined : (row: Result): boolean => row.cell('Use') === use;
  const row = dealer.any(making, 'name', role ? `Castle Room: ${role}` : 'Tunnel Rooms', { where });
  const who = row.text(castle.master ? 'Household' : 'Camp');
  const props = propsOf(row);
  if (treasureGp > 0) {
    const level =
      (castle.master && making.draft.get(castle.master, 'person').classes?.[0]?.level) || making.draft.settings.level;
    const cache = {
      worthGp: treasureGp,
      level,
      hiding: row.plain('Hiding place'),
      roomy: true,
      unguarded: true,
      things,
    };
    props.push(...propsOf(makeHoard(making.child('hoard', 'hoard'), dealer, cache)[1]));
  }
  if (dweller) {
    const band = making.child('monsters', 'band');
    const pet = band.roll('creature', 'Tunnel Dwellers', { deck: band.draft.deck });
    makeBand(band, { named: identify(band, pet.plain(), [], pet.origin), row: pet });
  }
  const area = making.done({
    name: capitalised(row.plain()),
    number,
    floor,
    role,
    contents: dweller ? 'monster' : 'empty',
    treasureGp,
    exits: [],
    look: row.text('Look'),
    feature: who.length > 0 ? who : undefined,
    details: [],
  });
  return [area, props, role ?? (row.cell('Use') === 'guard' ? 'tunnels' : undefined)];
}

/** Keys a castle that people live in: what each room is for, and who is there. `settled` overrules a room's brief. */
export function keyHousehold(
  seat: Seat,
  ground: Ground,
  theme: Theme,
  settled?: ReadonlyMap<number, Partial<RoomBrief>>,
): void {
  const { making, castle, facts } = seat;
  const dealer = new Dealer(theme);
  const chambers = chambersOf(ground.floors);
  const haunted =
    castle.tunnelLevels > 0 && making.total('dweller', 'd6') <= castleRule(making, 'Chance in 6 of a pet or intruder');
  let underground = 0;
  const rooms = ground.areas.map((key, i) => {
    const area = making.child('area', i + 1);
    const role = ground.roles?.get(key);
    const purse = role === 'treasury' ? area.look('treasureGp', 'Castle Sizes', facts.size) : undefined;
    return keyRoom(area, dealer, castle, {
      number: i + 1,
      floor: chambers.get(key)!.floor,
      role,
      use: role ? undefined : FIRST_USES[underground++],
      treasureGp: purse?.amount(castle.master ? 'Treasury in gp' : 'Loot in gp') ?? 0,
      dweller: haunted && i === ground.areas.length - 1,
      ...settled?.get(i + 1),
    });
  });
  const areas = rooms.map(([area]) => area);
  const at = (posts: readonly string[]): Area[] => {
    const found = areas.filter((_, i) => posts.includes(rooms[i]![2] ?? ''));
    return found.length > 0 ? found : areas.filter(({ role }) => role === 'great hall');
  };
  for (const { who, posts } of seat.people) post(who.id, 1, at(posts).slice(0, 1));
  for (const { who, posts } of seat.soldiers) post(who.id, who.count, at(posts));
  storeFloors(
    making,
    ground.floors,
    new Map(ground.areas.map((key, i) => [key, [rooms[i]![0], rooms[i]![1]]])),
    ground.floorNames,
  );
  handOutKeys(seat, areas);
}

/** Shares a unit out among rooms, in place of any posting that it had there, so that the rooms add up to the garrison. */
export function post(who: string, count: number, rooms: readonly Area[]): void {
  apportion(
    count,
    rooms.map(({ role }) => (role === 'barracks' ? 2 : 1)),
  ).forEach((share, i) => {
    const room = rooms[i]!;
    room.posted = [
      ...(room.posted ?? []).filter((posting) => posting.who !== who),
      ...(share > 0 ? [{ who, count: share }] : []),
    ];
    if (room.posted.length === 0) delete room.posted;
  });
}

/** Where people live, a locked door's key is carried rather than hidden: the treasury's by the master. */
function handOutKeys({ making, people }: Seat, areas: readonly Area[]): void {
  const numbers = new Map(areas.map(({ id, number }) => [id, number]));
  for (const area of areas) {
    if (!area.exits.some(({ to, kind }) => kind === 'locked' && numbers.get(to!)! < area.number)) continue;
    const keeper = area.role === 'treasury' || people.length === 0 ? people[0] : making.stream.pick(people);
    area.details.push([
      { strong: 'Locked door:' },
      ' the key is carried by ',
      keeper ? nameOf(keeper.who) : 'the leader',
      '.',
    ]);
  }
}
