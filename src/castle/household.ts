import type { Making } from '../campaign/draft.ts';
import type { Area } from '../campaign/entities/dungeon.ts';
import { makeBand } from '../cast/bands.ts';
import { identify } from '../cast/creatures.ts';
import { chambersOf, type Keyed, storeFloors } from '../dungeon/floors.ts';
import { propsOf } from '../dungeon/rooms.ts';
import { makeHoard } from '../stocking/hoard.ts';
import { apportion } from '../stocking/quotas.ts';
import type { Result } from '../tables/result.ts';
import { capitalised } from '../text/english.ts';
import { nameOf } from '../text/spans.ts';
import { Dealer } from '../theme/dealer.ts';
import type { Theme } from '../theme/theme.ts';
import type { Seat } from './castle.ts';
import type { CastleLayout } from './plan/roles.ts';
import { castleRule } from './position.ts';

interface Room {
  readonly making: Making<'area'>;
  readonly area: Area;
  readonly row: Result;
  /** Its role in the plan; underground, `tunnels` for a guard post and otherwise nothing. */
  readonly post: string | undefined;
}

/** The tunnels open with these, so that even the shortest have cells, vaults and guards. */
const FIRST_USES = ['guard', 'cell', 'vault'];

/** Keys a castle that people live in: what each room is for, and who is there. */
export function keyHousehold(seat: Seat, layout: CastleLayout, theme: Theme): void {
  const dealer = new Dealer(theme);
  const chambers = chambersOf(layout.floors);
  let underground = 0;
  const rooms = layout.areas.map((key, i): Room => {
    const making = seat.making.child('area', key);
    const role = layout.roles.get(key);
    const use = role ? undefined : FIRST_USES[underground++];
    const row = dealer.any(
      making,
      'name',
      role ? `Castle Room: ${role}` : 'Tunnel Rooms',
      use ? { where: (each) => each.cell('Use') === use } : {},
    );
    const who = row.text(seat.castle.master ? 'Household' : 'Camp');
    const fields = {
      name: capitalised(row.plain()),
      number: i + 1,
      floor: chambers.get(key)!.floor,
      look: row.text('Look'),
    };
    const area = making.done({
      ...fields,
      contents: 'empty',
      treasureGp: 0,
      exits: [],
      details: who.length > 0 ? [who] : [],
    });
    return { making, area, row, post: role ?? (row.cell('Use') === 'guard' ? 'tunnels' : undefined) };
  });
  post(seat, rooms);
  fillTreasury(
    seat,
    rooms.find((room) => room.post === 'treasury')!,
    dealer,
  );
  const lowest = rooms.findLast((room) => room.post === undefined);
  if (lowest && seat.making.total('tunnels', 'd6') <= castleRule(seat.making, 'Chance in 6 of a pet or intruder'))
    addDweller(lowest);
  const keyed = new Map(layout.areas.map((key, i): [string, Keyed] => [key, [rooms[i]!.area, propsOf(rooms[i]!.row)]]));
  storeFloors(seat.making, layout.floors, keyed, layout.floorNames);
  handOutKeys(seat, rooms);
}

/** Where people live, a locked door's key is carried rather than hidden: the treasury's by the master. */
function handOutKeys({ making, people }: Seat, rooms: readonly Room[]): void {
  const numbers = new Map(rooms.map(({ area }) => [area.id, area.number]));
  for (const { area, post: role } of rooms) {
    if (!area.exits.some(({ to, kind }) => kind === 'locked' && numbers.get(to!)! < area.number)) continue;
    const keeper = role === 'treasury' || people.length === 0 ? people[0] : making.stream.pick(people);
    area.details.unshift([
      { strong: 'Locked door:' },
      ' the key is carried by ',
      keeper ? nameOf(keeper.who) : 'the leader',
      '.',
    ]);
  }
}

/** Shares the castle's people and soldiers out among its rooms, so that the rooms add up to the garrison. */
function post({ people, soldiers }: Seat, rooms: readonly Room[]): void {
  const hall = rooms.find((room) => room.post === 'great hall')!;
  const postsOf = (posts: readonly string[]): Room[] => {
    const found = rooms.filter((room) => posts.includes(room.post ?? ''));
    return found.length > 0 ? found : [hall];
  };
  for (const { who, posts } of people) (postsOf(posts)[0]!.area.posted ??= []).push({ who: who.id, count: 1 });
  for (const { who, posts } of soldiers) {
    const manned = postsOf(posts);
    apportion(
      who.count,
      manned.map((room) => (room.post === 'barracks' ? 2 : 1)),
    ).forEach((count, i) => {
      if (count > 0) (manned[i]!.area.posted ??= []).push({ who: who.id, count });
    });
  }
}

function fillTreasury({ facts, locale }: Seat, { making, area, row }: Room, dealer: Dealer): void {
  area.treasureGp = making
    .look('treasureGp', 'Castle Sizes', facts.size)
    .amount(facts.master ? 'Treasury in gp' : 'Loot in gp');
  const level = facts.master?.classes[0]!.level ?? locale.level;
  const cache = { worthGp: area.treasureGp, level, hiding: row.plain('Hiding place'), roomy: true, unguarded: true };
  makeHoard(making.child('hoard', 'hoard'), dealer, cache);
}

function addDweller({ making, area }: Room): void {
  const band = making.child('monsters', 'band');
  const row = band.roll('creature', 'Tunnel Dwellers', { deck: band.draft.deck });
  makeBand(band, {
    named: identify(band, row.plain(), [], row.origin),
    row,
  });
  area.contents = 'monster';
}
