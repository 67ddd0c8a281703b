import type { Making } from '../../campaign/draft.ts';
import type { DoorKind } from '../../plan/vocabulary.ts';
import { CORRIDOR } from '../layout/diggings.ts';
import { meander } from '../layout/erosion.ts';
import { edgeOf, headingTo, type Square, stepped, turned } from '../layout/grid.ts';
import { across, corridorOutline } from '../layout/masonry.ts';
import type { Route } from '../layout/routes.ts';
import { force, rollWord } from './rolls.ts';
import type { Delve } from './state.ts';
import { type Doorway, withoutRepeats, type Workings } from './workings.ts';

/** How often a way between caves is narrow enough to be barred. */
const NECK_CHANCE = 0.25;

/** Rolls what hangs in a doorway. */
export function hangDoor(delve: Delve, making: Making, floor: Workings, door: number, mayHide: boolean): DoorKind {
  const { theme } = delve.commission;
  const hung = floor.plan.doors[door]!;
  const natural = floor.isNatural(hung.from);
  if (natural && !making.stream.chance(NECK_CHANCE)) return hung.kind;
  const kind =
    rollWord(making, theme, 'doors', 'Doors', (word) => mayHide || word !== 'secret') ??
    force(making, theme, 'doors', 'Doors', 'door');
  return (hung.kind = natural && kind === 'arch' ? 'open' : kind);
}

/** Draws a passage through whole squares, beyond the doorway that it is entered by, and returns its space. */
export function digPassage(
  floor: Workings,
  door: number,
  entry: Doorway,
  squares: readonly Square[],
  natural: boolean,
): number {
  const last = squares.at(-1)!;
  const end = edgeOf(last, headingTo(squares.at(-2) ?? entry.square, last));
  const outline = withoutRepeats(corridorOutline(squares, entry.heading, edgeOf(entry.square, entry.heading), end));
  const space = floor.addSpace({ shape: 'passage', outline, ...(natural && { natural }) });
  floor.claim(squares, space);
  floor.passDoorway(door, entry, space);
  return space;
}

/** Lets a passage be joined later, and makes a tunnel wind. Its doorways must be on the grid already. */
export function finishPassage(
  { dungeon }: Delve,
  floor: Workings,
  space: number,
  entry: Doorway,
  squares: readonly Square[],
): void {
  floor.corridors.set(space, squares);
  if (!floor.isNatural(space)) return;
  meander(dungeon.stream, floor.grid, space, squares);
  floor.wear(space, squares[0]!, turned(entry.heading, 2));
  const tunnel = floor.plan.spaces[space]!;
  if (tunnel.anchor) tunnel.anchor = floor.bent(tunnel.anchor);
}

/** Digs on from a door to a space that is already drawn. Returns the door at the far end, if there is a second one. */
export function digJoin(
  delve: Delve,
  floor: Workings,
  door: number,
  entry: Doorway,
  { to, squares, arriving }: Route,
): number | undefined {
  const natural = floor.isNatural(floor.plan.doors[door]!.from);
  const far: Doorway = { square: squares.at(-1)!, heading: arriving };
  const between = squares.slice(1, -1);
  let last = door;
  floor.claim(squares, CORRIDOR);
  if (between.length > 0) {
    const space = digPassage(floor, door, entry, between, natural);
    last = floor.openDoorway(space, far);
    finishPassage(delve, floor, space, entry, between);
  } else if (squares.length === 2) {
    const leaf = across(far.square, arriving);
    const strip = floor.addStrip(across(entry.square, arriving), leaf, natural);
    floor.link(door, strip);
    last = floor.addDoor(strip, leaf);
  }
  floor.passDoorway(last, far, to);
  floor.breach(to, stepped(far.square, arriving), turned(arriving, 2));
  return between.length > 0 && floor.chambers.has(to) ? last : undefined;
}
