import type { Making } from '../../campaign/draft.ts';
import { OUTSIDE } from '../../plan/vocabulary.ts';
import { CHAMBER_SHAPES } from '../dungeon.ts';
import { CORRIDOR, doorSockets } from '../layout/diggings.ts';
import { heartOf, hollowCave, rockPillars } from '../layout/erosion.ts';
import { formsOf, type Size } from '../layout/forms.ts';
import { edgeOf, type Heading, type Square, stepped, turned } from '../layout/grid.ts';
import { across } from '../layout/masonry.ts';
import {
  anchorOf,
  fixturesOf,
  type Form,
  outlineOf,
  type Room,
  roomAt,
  type RoomShape,
  squaresIn,
} from '../layout/rooms.ts';
import { doorPosition, extend } from '../layout/sprouts.ts';
import { stairAt } from '../layout/stairs.ts';
import { beginArea, rollContents, stockArea } from './contents.ts';
import { rollExits } from './exits.ts';
import { hangDoor } from './passages.ts';
import { force, ordersFor, rollWord } from './rolls.ts';
import type { Delve, DoorLead, StairLead } from './state.ts';
import { type Doorway, SMALLEST, Workings } from './workings.ts';

/** Where a chamber is to stand. */
interface Site {
  readonly storey: number;
  /** The first square past the way in, or the foot of the stair. */
  readonly threshold: Square;
  readonly heading: Heading;
  readonly natural: boolean;
  /** Floor must be kept here for a stair. */
  readonly landing?: boolean;
  /** Joins the chamber's space to the way in. */
  readonly enter: (space: number) => void;
}

/** Stands a room of this shape and size on the site, with its door as near as it can be to where a builder would put it. */
function place({ stream }: Making, floor: Workings, site: Site, shape: RoomShape, size: Size): Room | undefined {
  const { heading, natural, landing } = site;
  // A cave stands back from its mouth so that the mouth can flare, and round a stair so that its walls can wander.
  const threshold = stepped(site.threshold, heading, !natural ? 0 : landing ? -1 : 1);
  for (const form of stream.shuffled(formsOf(shape, size))) {
    if (landing && (form.depth < 4 || (natural && form.depth < 5))) continue;
    const free = !landing && (natural || shape === 'rectangle' || shape === 'ell');
    const others = free ? Array.from({ length: form.width }, (_, i) => i) : [];
    const middle = form.width >> 1;
    const offsets = [
      free ? doorPosition(stream, [0, form.width - 1], natural) : middle,
      ...others.sort((a, b) => Math.abs(a - middle) - Math.abs(b - middle)),
    ];
    const flipped = stream.chance(0.5);
    for (const offset of offsets) {
      const room = roomAt(form, threshold, heading, offset, flipped);
      if (floor.grid.hasRoomFor(room.box)) return room;
    }
  }
  return undefined;
}

/** What there is always room for: the rock that was kept beyond a door, or anything at all on a new floor. */
function smallestRoom(floor: Workings, { threshold, heading, natural, landing }: Site): Room {
  const side = landing ? 5 : SMALLEST.width;
  const form: Form = { shape: natural ? 'cave' : 'rectangle', width: side, depth: side };
  const start = natural && landing ? stepped(threshold, heading, -1) : threshold;
  return [side >> 1, 0, side - 1]
    .map((offset) => roomAt(form, start, heading, offset))
    .find(({ box }) => floor.grid.hasRoomFor(box))!;
}

function rollRoom(delve: Delve, area: Making, site: Site, boss: boolean): Room {
  const { theme } = delve.commission;
  const floor = delve.floors[site.storey]!;
  const tried = new Map<string, Room | undefined>();
  const roomOf = (shape: RoomShape, size: Size): Room | undefined =>
    tried.getOrInsertComputed(`${size} ${shape}`, () => place(area, floor, site, shape, size));
  const shapes = ordersFor(theme, 'Chamber Shapes')[0]!;
  const possible = (shape: (typeof CHAMBER_SHAPES)[number], size: Size): boolean =>
    !!roomOf(shape, size) && shapes.waysOf(area, shape) > 0;
  const fits = (size: Size): boolean =>
    site.natural ? !!roomOf('cave', size) : CHAMBER_SHAPES.some((shape) => possible(shape, size));
  const grand = boss && fits('large');
  const size =
    rollWord(
      area,
      theme,
      'size',
      'Chamber Sizes',
      (word) => fits(word) && (!grand || word === 'large' || word === 'huge'),
    ) ?? (grand ? force(area, theme, 'size', 'Chamber Sizes', 'large') : undefined);
  if (size)
    return roomOf(
      site.natural ? 'cave' : rollWord(area, theme, 'shape', 'Chamber Shapes', (shape) => !!roomOf(shape, size))!,
      size,
    )!;
  force(area, theme, 'size', 'Chamber Sizes', site.landing ? 'medium' : 'small');
  if (!site.natural) force(area, theme, 'shape', 'Chamber Shapes', 'rectangle');
  return smallestRoom(floor, site);
}

/** Rolls a chamber, draws it with its exits, and keys it. */
function digChamber(delve: Delve, area: Making<'area'>, site: Site): void {
  const { storey, threshold, heading, natural, landing } = site;
  const floor = delve.floors[storey]!;
  const filling = rollContents(delve, area);
  const room = rollRoom(delve, area, site, filling.boss === true);
  const [outline, [x, y]] = [outlineOf(room), heartOf(room.box)];
  const anchor = natural ? ([x + 0.5, y + 0.5] satisfies Square) : anchorOf(room);
  const space = floor.addSpace({ area: area.id, shape: room.form.shape, outline, anchor, ...(natural && { natural }) });
  const sockets = doorSockets(room, outline);
  if (landing) sockets[turned(heading, 2)] = undefined;
  floor.chambers.set(space, { room, sockets });
  floor.grid.claimBox(room.box, space);
  floor.claim([threshold], space);
  floor.plan.props.push(...fixturesOf(room, space));
  site.enter(space);
  delve.chambers++;
  stockArea(delve, area, filling, { floor: storey + 1, squares: squaresIn(room.form), natural });
  rollExits(delve, area, storey, space, heading);
  if (natural) wearCave(delve, floor, space, room, landing ? [threshold] : []);
}

function wearCave({ dungeon: { stream } }: Delve, floor: Workings, space: number, { box }: Room, kept: Square[]): void {
  hollowCave(stream, floor.grid, space, box, kept);
  const holes = rockPillars(stream, floor.grid, space, box, kept);
  if (holes.length > 0) floor.plan.spaces[space]!.holes = holes;
  let square = heartOf(box);
  while (floor.grid.ownerAt(square[0], square[1] - 1) === space) square = stepped(square, 0);
  floor.wear(space, square, 0);
}

export function chamberBeyond(delve: Delve, lead: DoorLead, natural: boolean): void {
  const { floor: storey, square, heading, door } = lead;
  const floor = delve.floors[storey]!;
  const area = beginArea(delve);
  if (lead.undoored) hangDoor(delve, area, floor, door, false);
  const enter = (space: number): void => floor.passDoorway(door, lead, space);
  digChamber(delve, area, { storey, threshold: stepped(square, heading), heading, natural, enter });
}

/** A stair comes down into the first chamber of a new floor. */
export function chamberBelow(
  delve: Delve,
  { floor: above, stair, square, heading }: StairLead,
  natural: boolean,
): void {
  const { plan } = delve.floors[above]!;
  const floor = new Workings(delve.dungeon, delve.floors.length);
  const area = beginArea(delve);
  const top = Object.assign(plan.stairs[stair]!, { to: area.id });
  const enter = (space: number): void =>
    void floor.plan.stairs.push(
      stairAt({ space, square, heading: turned(heading, 2) }, 'up', plan.spaces[top.space]!.area!),
    );
  digChamber(delve, area, {
    storey: delve.floors.push(floor) - 1,
    threshold: square,
    heading,
    natural,
    landing: true,
    enter,
  });
}

/** The first chamber, behind a porch that opens on the outside. */
export function firstChamber(delve: Delve, natural: boolean): void {
  const { stream } = delve.dungeon;
  const floor = new Workings(delve.dungeon, 0);
  const heading = stream.pick<Heading>([0, 0, 1, 2, 2, 3]);
  const [entry, outward] = [{ square: [0, 0], heading } satisfies Doorway, turned(heading, 2)];
  const area = beginArea(delve);
  const enter = (space: number): void => {
    const porch = stepped(entry.square, outward);
    const mouth = edgeOf(porch, outward);
    const strip = floor.addStrip(across(entry.square, outward), mouth, natural);
    floor.plan.doors[floor.addDoor(strip, mouth)]!.to = OUTSIDE;
    const door = floor.addDoor(strip, across(entry.square, heading));
    if (!natural) floor.plan.doors[door]!.kind = 'door';
    floor.passDoorway(door, entry, space);
    // Nothing is dug across the front, so that the way in stays on the edge of the map.
    const width = Math.ceil(Math.sqrt(delve.targetAreas)) * 6;
    const front = stepped(stepped(porch, outward, 2), turned(heading, 3), width);
    floor.claim([...extend([porch], outward, 12), ...extend([front], turned(heading, 1), 2 * width)], CORRIDOR);
  };
  digChamber(delve, area, {
    storey: delve.floors.push(floor) - 1,
    threshold: stepped(entry.square, heading),
    heading,
    natural,
    enter,
  });
}
