import type { Stream } from '../../dice/stream.ts';
import type { Plan, Space } from '../../plan/model.ts';
import { wearCaves } from './caves.ts';
import { type Chamber, CORRIDOR, Diggings, isTunnel } from './diggings.ts';
import { heartOf } from './erosion.ts';
import type { Forms } from './forms.ts';
import { type Heading, ROCK, type Square, stepped, turned } from './grid.ts';
import { type Dig, growSpine, growWings } from './growth.ts';
import { digLair, digSanctum, reserveSanctum } from './lair.ts';
import { addLoops } from './loops.ts';
import { buildCorridor } from './masonry.ts';
import { LANDSCAPE, Page } from './page.ts';
import { anchorOf, fixturesOf, type Form, roomAt, squareBeyond } from './rooms.ts';
import { extend } from './sprouts.ts';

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

/** A floor that has been dug and drawn. A chamber's index is also that of its space. */
export interface Storey {
  readonly diggings: Diggings;
  readonly plan: Plan;
}

export const areaKey = (level: number, chamber: number): string => `${level}.${chamber + 1}`;

const LANDINGS = [
  [5, 5],
  [5, 8],
  [7, 6],
  [9, 5],
].map(([width, depth]): Form => ({ shape: 'rectangle', width: width!, depth: depth! }));

/**
 * Wide and deep enough for a stair as well as doors and a number, and with a middle for the spine to run through.
 * Floors of a room or two have no loops of their own, so they are large and often plain, to overlap enough for a second stair.
 */
function firstForm({ stream, forms }: Dig, { level, rooms, caves }: Brief): Form {
  if (caves === rooms) return forms.of('cave', level > 1 || rooms === 1 ? 'large' : 'medium');
  if (rooms <= 2 && level > 1 && stream.chance(0.5)) return stream.pick(LANDINGS);
  for (let tries = 0; tries < 12; tries++) {
    const form = rooms <= 2 && level > 1 ? forms.grand(false, false) : forms.any(false);
    const roomy = form.depth >= 4 && form.width >= (rooms < 4 ? 5 : 3);
    if (roomy && form.width % 2 === 1 && form.shape !== 'chasm' && form.shape !== 'ell') return form;
  }
  return LANDINGS[0]!;
}

/** A way out needs this many squares of open rock in front of it, to be seen as one. */
const APPROACH = 24;
const PORCH = 2;

/** Digs a way outside from the middle of a wall, if nothing stands in front of that wall. */
function digWayOut({ diggings }: Dig, from: Chamber, wall: Heading): boolean {
  const span = from.sockets[wall];
  if (!span || from.spareDoors <= 0) return false;
  const approach = extend([squareBeyond(from.room.box, wall, (span[0] + span[1]) >> 1)], wall, APPROACH);
  if (!diggings.grid.hasWayFor(approach, from.index, ROCK)) return false;
  diggings.addWay({ from, to: undefined, squares: approach.slice(0, PORCH), leaving: wall, arriving: wall });
  for (const [x, y] of approach) diggings.grid.claim(x, y, CORRIDOR);
  // Nothing is built across the front, so that the way in stands proud of the rest.
  const front = extend([stepped(approach[PORCH + 1]!, turned(wall, 3), 9)], turned(wall, 1), 18);
  if (from.index === 0) for (const [x, y] of front) diggings.grid.claim(x, y, CORRIDOR);
  return true;
}

function digFirstRoom(work: Dig, brief: Brief): void {
  const { level, start, heading } = brief;
  const form = firstForm(work, brief);
  // The walls of a cave wander, so its stair stands a square clear of them.
  const threshold = form.shape === 'cave' ? stepped(start, heading, -1) : start;
  const first = work.diggings.addChamber(roomAt(form, threshold, heading, form.width >> 1));
  first.spareDoors++;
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

/** The squares of page that a room needs, for each square of its footprint. */
const PAGE_SPREAD = { built: 1.5, natural: 2.7 };

/** A built floor of this many rooms has a sanctum at the end of its spine. */
const SANCTUM_ROOMS = 13;

const pageFor = ({ forms }: Dig, { start, heading }: Brief, rooms: number, spread: number, aspect?: number): Page =>
  new Page(start, heading, rooms * forms.footprint * spread, aspect);

/** Masonry that is all one design, round a spine that ends in a sanctum. */
function digTemple(work: Dig, brief: Brief): void {
  const { stream, forms, diggings } = work;
  const page = pageFor(work, brief, brief.rooms, PAGE_SPREAD.built);
  const form = forms.grand(false, true);
  const sanctum = reserveSanctum(work, growSpine(work, brief.rooms, page, form.depth - 2), form);
  growWings(work, brief.rooms - 2, page, false, diggings.chambers.slice());
  addLoops(stream, diggings, brief.loops);
  digSanctum(work, sanctum, page);
}

/** Masonry first, and then caves that break out of one side of it. */
function digRooms(work: Dig, brief: Brief, total: number): void {
  const { stream, forms, diggings } = work;
  const built = Math.min(brief.rooms - brief.caves, total);
  if (built === 0) {
    growWings(work, total, pageFor(work, brief, total, PAGE_SPREAD.natural), true, diggings.chambers.slice());
    return;
  }
  const masonry = pageFor(work, brief, built, PAGE_SPREAD.built, built === total ? LANDSCAPE : 0.9);
  growSpine(work, built, masonry, 0);
  growWings(work, built, masonry, false, diggings.chambers.slice());
  if (built === total) return;

  const side = brief.heading % 2 === 0 ? turned(brief.heading, stream.pick([1, 3])) : brief.heading;
  const edge = stepped([Math.floor(masonry.x), Math.floor(masonry.y)], side, Math.round(masonry.halfWidth * 0.7));
  const wilds = new Page(edge, side, (total - built) * forms.footprint * PAGE_SPREAD.natural, 0.75);
  const nearest = diggings.chambers.toSorted((a, b) => wilds.remoteness(a.room.box) - wilds.remoteness(b.room.box));
  growWings(work, total, wilds, true, nearest.slice(0, 3));
}

function digWarren(work: Dig, brief: Brief): void {
  const { rooms, caves } = brief;
  const lair = brief.lair && rooms > 1;
  digRooms(work, brief, lair ? rooms - 1 : rooms);
  addLoops(work.stream, work.diggings, brief.loops);
  if (lair) digLair(work, ({ natural }) => work.forms.grand(natural || caves === 1, rooms >= 9));
}

function spaceOf({ index, room, natural, outline }: Chamber, level: number): Space {
  const area = areaKey(level, index);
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

/** Digs one floor, without its stairs. */
export function digFloor(stream: Stream, forms: Forms, brief: Brief): Storey {
  const { level, rooms, caves } = brief;
  const work = { stream, forms, diggings: new Diggings() };
  digFirstRoom(work, brief);
  (brief.lair && caves === 0 && rooms >= SANCTUM_ROOMS ? digTemple : digWarren)(work, brief);
  if (level === 1 && rooms >= 20 && stream.chance(0.4)) digBackDoor(work, brief.heading);
  return { diggings: work.diggings, plan: drawUp(work, brief) };
}
