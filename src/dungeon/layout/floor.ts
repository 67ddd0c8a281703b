import type { Stream } from '../../dice/stream.ts';
import type { Plan, Space } from '../../plan/model.ts';
import { heartOf, isTunnel, wearCaves } from './caves.ts';
import { type Chamber, CORRIDOR, Diggings } from './diggings.ts';
import type { Forms } from './forms.ts';
import { type Heading, ROCK, type Square, stepped, turned } from './grid.ts';
import { type Dig, growLair, growSpine, growWings, type Page, pageAhead, remoteness } from './growth.ts';
import { addLoops } from './loops.ts';
import { buildCorridor } from './masonry.ts';
import { anchorOf, fixturesOf, type Form, roomAt, squareBeyond } from './rooms.ts';
import { extend } from './sprouts.ts';
import type { Storey } from './stairs.ts';

/** What is asked of one floor. */
export interface Brief {
  /** From 1. */
  readonly level: number;
  readonly rooms: number;
  /** How many of its rooms are caves. */
  readonly caves: number;
  readonly loops: number;
  /** Whether it ends in a room for the boss. */
  readonly lair: boolean;
  /** The square at which one comes in: inside the front door, or at the foot of the stair from above. */
  readonly start: Square;
  readonly heading: Heading;
}

/** Wide and deep enough for a stair as well as doors and a number, and with a middle for the spine to run through. */
function firstForm({ forms }: Dig, { level, rooms, caves, lair }: Brief): Form {
  const natural = caves === rooms;
  if (natural)
    return rooms === 1 && lair
      ? forms.grand(true, false)
      : forms.of('cave', level > 1 || rooms === 1 ? 'large' : 'medium');
  for (let tries = 0; tries < 12; tries++) {
    const form = rooms === 1 && lair ? forms.grand(false, false) : forms.any(false);
    const roomy = form.depth >= 4 && form.width >= (rooms < 4 ? 5 : 3);
    if (roomy && form.width % 2 === 1 && form.shape !== 'chasm' && form.shape !== 'ell') return form;
  }
  return { shape: 'rectangle', width: 5, depth: 5 };
}

/** A way out needs this much open rock in front of it, to be seen as one. */
const APPROACH = 40;

/** Digs a way outside from the middle of a wall, if nothing stands in front of that wall. */
function digWayOut({ diggings }: Dig, from: Chamber, wall: Heading): boolean {
  const span = from.sockets[wall];
  if (!span) return false;
  const approach = extend([squareBeyond(from.room.box, wall, (span[0] + span[1]) >> 1)], wall, APPROACH);
  if (!diggings.grid.hasWayFor(approach, from.index, ROCK)) return false;
  diggings.addWay({ from, to: undefined, squares: approach.slice(0, 2), leaving: wall, arriving: wall });
  for (const [x, y] of approach.slice(2, 14)) diggings.grid.claim(x, y, CORRIDOR);
  return true;
}

function digFirstRoom(work: Dig, brief: Brief): void {
  const { level, start, heading } = brief;
  const form = firstForm(work, brief);
  // The walls of a cave wander, so its stair stands a square clear of them.
  const threshold = form.shape === 'cave' ? stepped(start, heading, -1) : start;
  const first = work.diggings.addChamber(roomAt(form, threshold, heading, form.width >> 1));
  if (level === 1) digWayOut(work, first, turned(heading, 2));
  first.sockets[turned(heading, 2)] = undefined;
}

/** A back door, far from the front one but not in the depths. */
function digBackDoor(work: Dig, heading: Heading): void {
  const chambers = work.diggings.nearestFirst();
  const walls = work.stream.shuffled([turned(heading, 1), turned(heading, 3)]);
  const middling = work.stream.shuffled(chambers.slice(chambers.length / 3, chambers.length * 0.7));
  middling.some((chamber) => walls.some((wall) => digWayOut(work, chamber, wall)));
}

/** The masonry breaks into caves at the two rooms nearest the empty side of the page. */
function breaches({ chambers }: Diggings, page: Page): Chamber[] {
  return chambers.toSorted((a, b) => remoteness(page, a.room.box) - remoteness(page, b.room.box)).slice(0, 3);
}

function digRooms(work: Dig, { rooms, caves, lair, start, heading }: Brief): Page {
  const { stream, forms, diggings } = work;
  const total = lair && rooms > 1 ? rooms - 1 : rooms;
  const built = Math.min(rooms - caves, total);
  const builtSquares = built * forms.footprint * 1.45;
  const page = pageAhead(start, heading, builtSquares + caves * forms.footprint * 2.1);
  if (built > 0) {
    const masonry = built === total ? page : pageAhead(start, heading, builtSquares);
    growSpine(work, built, masonry);
    growWings(work, built, masonry, false, [...diggings.chambers]);
  }
  if (built === total) return page;
  if (built === 0) {
    growWings(work, total, page, true, [...diggings.chambers]);
    return page;
  }
  const masonry = pageAhead(start, heading, builtSquares);
  const side = heading % 2 === 0 ? turned(heading, stream.pick([1, 3])) : heading;
  const edge = stepped([masonry.x, masonry.y], side, masonry.halfWidth * 0.8);
  const wilds = pageAhead(edge, side, caves * forms.footprint * 2.1);
  growWings(work, total, wilds, true, breaches(diggings, wilds));
  return page;
}

function spaceOf({ index, room, natural, outline }: Chamber, level: number): Space {
  const area = `${level}.${index + 1}`;
  if (!natural) return { area, shape: room.form.shape, outline, anchor: anchorOf(room) };
  const [x, y] = heartOf(room.box);
  return { area, shape: 'cave', outline, anchor: [x + 0.5, y + 0.5], natural };
}

function drawUp({ stream, diggings }: Dig, { level, start }: Brief): Plan {
  const spaces = diggings.chambers.map((chamber) => spaceOf(chamber, level));
  const props = diggings.chambers.flatMap(({ room, index }) => fixturesOf(room, index));
  const plan: Plan = { ground: 'rock', feetPerSquare: 10, spaces, doors: [], stairs: [], props };
  for (const way of diggings.ways) if (!isTunnel(way)) buildCorridor(plan, way);
  wearCaves(stream, diggings, plan, level > 1 ? start : undefined);
  return plan;
}

/** Digs one floor, and tells how many loops it has. */
export function digFloor(stream: Stream, forms: Forms, brief: Brief): Storey & { readonly loops: number } {
  const work = { stream, forms, diggings: new Diggings() };
  digFirstRoom(work, brief);
  const page = digRooms(work, brief);
  const loops = addLoops(stream, work.diggings, brief.loops);
  if (brief.lair && brief.rooms > 1) growLair(work, page, brief.rooms >= 9);
  if (brief.level === 1 && brief.rooms >= 20 && stream.chance(0.4)) digBackDoor(work, brief.heading);
  return { diggings: work.diggings, plan: drawUp(work, brief), loops };
}
