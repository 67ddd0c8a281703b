import type { Making } from '../../campaign/draft.ts';
import { boxAround } from '../../plan/geometry.ts';
import { COMPASS, type Compass } from '../../plan/vocabulary.ts';
import { CORRIDOR } from '../layout/diggings.ts';
import { type Heading, HEADINGS, ROCK, type Square, stepped, turned } from '../layout/grid.ts';
import { squareBeyond } from '../layout/rooms.ts';
import type { Route } from '../layout/routes.ts';
import { EXIT_DIRECTION } from '../room.ts';
import { digJoin, hangDoor } from './passages.ts';
import { delveRule, force, overrule, rollFitting } from './rolls.ts';
import { type Delve, spareAreas } from './state.ts';
import type { Doorway, Opening, Workings } from './workings.ts';

/** An exit that faces something this near runs into it. */
const JOIN_REACH = { squares: 5, bends: 0 };
/** A secret door is rolled only while there are this many other ways on, so that it hides a wing and not the dungeon. */
const OTHER_WAYS = 3;

/** Where an exit could go. A cave reaches out to its doorway through a neck. */
type Spot = Doorway & { readonly neck: readonly Square[] } & ({ opening: Opening } | { route: Route });

/** The squares outside a chamber's wall that lie in a direction from it: the middle of a wall, or beside a corner. */
function doorwaysTo(floor: Workings, space: number, direction: Compass): Doorway[] {
  const {
    room: { box },
    sockets,
  } = floor.chambers.get(space)!;
  const point = COMPASS.indexOf(direction);
  const wall = (point >> 1) as Heading;
  const at = (heading: Heading, position: number): Doorway => ({
    square: squareBeyond(box, heading, position),
    heading,
  });
  if (point % 2 === 0) {
    if (!sockets[wall]) return [];
    const [first, last] = sockets[wall];
    const middle = (first + last) >> 1;
    const aside = [middle + 1, middle - 1].filter((position) => position > first && position < last);
    return [middle, ...aside].map((position) => at(wall, position));
  }
  return [
    [wall, turned(wall, 1)],
    [turned(wall, 1), wall],
  ].flatMap(([heading, side]) => {
    const low = side === 0 || side === 3;
    const position = sockets[heading!]?.[low ? 0 : 1];
    const corner = [box.top, box.right - 1, box.bottom - 1, box.left][side!]!;
    const [first, last] = sockets[heading!] ?? [0, 0];
    return position !== undefined && first < last && Math.abs(position - corner) <= 1 ? [at(heading!, position)] : [];
  });
}

function findSpot(floor: Workings, space: number, direction: Compass, mayOpen: boolean): Spot | undefined {
  for (const beside of doorwaysTo(floor, space, direction)) {
    const { heading } = beside;
    const neck = floor.isNatural(space) ? [beside.square] : [];
    if (!floor.grid.touchesOnly(...beside.square, space, ROCK)) continue;
    const doorway = { square: stepped(beside.square, heading, neck.length), heading };
    floor.claim(neck, space);
    const route = floor.routeFrom(space, doorway, JOIN_REACH);
    const opening = mayOpen && !route ? floor.openingAt(space, doorway) : undefined;
    floor.claim(neck, ROCK);
    if (route) return { ...doorway, neck, route };
    if (opening) return { ...doorway, neck, opening };
  }
  return undefined;
}

/** The theme's dice for exits, without their minus until enough chambers have been visited. */
function rollCount({ commission: { theme }, chambers }: Delve, area: Making): number {
  return area.total(
    'exits',
    chambers <= theme.chambersBeforeDeadEnds ? theme.exits.replace(/\s*-\s*\d+$/, '') : theme.exits,
  );
}

/** Rolls a chamber's exits and draws their doorways. `entered` is the way that one walks on coming in. */
export function rollExits(delve: Delve, area: Making<'area'>, storey: number, space: number, entered: Heading): void {
  const floor = delve.floors[storey]!;
  const used = new Set([COMPASS[turned(entered, 2) * 2]!]);
  for (let left = rollCount(delve, area); left > 0; left--) {
    // The last way on stays open past the target, for as long as the boss is still to come.
    const mayOpen = spareAreas(delve) > 0 || (!delve.bossMet && delve.leads.length === 0);
    const spots = new Map<Compass, Spot | undefined>();
    const row = rollFitting(area, 'exits', EXIT_DIRECTION.name, (result) => {
      const direction = EXIT_DIRECTION.meaningOf(result);
      return (
        !used.has(direction) && !!spots.getOrInsertComputed(direction, () => findSpot(floor, space, direction, mayOpen))
      );
    });
    if (!row) return overrule(area, 'exits', mayOpen ? 'No room' : 'Size reached');
    used.add(EXIT_DIRECTION.meaningOf(row));
    const spot = spots.get(EXIT_DIRECTION.meaningOf(row))!;
    floor.claim(spot.neck, space);
    const door = floor.openDoorway(space, spot);
    const kind = hangDoor(delve, area, floor, door, 'route' in spot || delve.leads.length >= OTHER_WAYS);
    if ('route' in spot) {
      overrule(area, 'exits', 'Joins');
      digJoin(delve, floor, door, spot, spot.route);
      continue;
    }
    floor.mark(spot.opening, CORRIDOR);
    const barred = kind === 'locked' || kind === 'secret';
    delve.leads.push({ ...spot.opening, floor: storey, owed: 1, door, corridors: 0, undoored: false, barred });
  }
}

/** Every doorway that could be cut in a finished space. A worn wall is wherever its squares give way to rock. */
function* doorwaysOf(floor: Workings, space: number): Generator<Doorway> {
  const chamber = floor.chambers.get(space);
  if (chamber && !floor.isNatural(space)) {
    for (const direction of COMPASS) yield* doorwaysTo(floor, space, direction);
    return;
  }
  const { left, top, right, bottom } = boxAround(floor.plan.spaces[space]!.outline);
  for (let y = Math.floor(top); y < bottom; y++) {
    for (let x = Math.floor(left); x < right; x++) {
      for (const heading of floor.grid.ownerAt(x, y) === space ? HEADINGS : []) {
        const square = stepped([x, y], heading);
        const across = [-1, 0, 1].map((steps) => stepped(square, turned(heading, 1), steps));
        if (across.every((at) => floor.grid.ownerAt(...at) === ROCK)) yield { square, heading };
      }
    }
  }
}

/** Opens a closed map again with a secret door: in the latest chamber that has rock to spare, or else in a corridor. */
export function reopen(delve: Delve): void {
  const { dungeon } = delve;
  for (const [storey, floor] of [...delve.floors.entries()].reverse()) {
    for (const space of [...floor.corridors.keys(), ...floor.chambers.keys()].reverse()) {
      const openings = doorwaysOf(floor, space)
        .map((doorway) => floor.openingAt(space, doorway))
        .filter((opening) => opening !== undefined)
        .toArray();
      if (openings.length === 0) continue;
      const opening = dungeon.stream.pick(openings);
      const door = floor.openDoorway(space, opening);
      overrule(dungeon, 'doors', 'Reopens');
      floor.plan.doors[door]!.kind = force(dungeon, delve.commission.theme, 'doors', 'Doors', 'secret');
      floor.mark(opening, CORRIDOR);
      floor.breach(space, stepped(opening.square, opening.heading, -1), opening.heading);
      // A chamber must follow, or a theme of dead ends would never finish.
      const corridors = delveRule(dungeon, 'Most corridors in a row');
      delve.leads.push({ ...opening, floor: storey, owed: 1, door, corridors, undoored: false, barred: true });
      return;
    }
  }
  throw new Error('A delve has no wall left to open, though its outermost walls always face untouched rock.');
}
