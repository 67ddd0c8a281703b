import type { Stream } from '../../dice/stream.ts';
import { type Chamber, type Diggings, reflectedHeading, reflectedSquare, takesDoor, type Way } from './diggings.ts';
import { type Heading, turned } from './grid.ts';
import { squareBeyond } from './rooms.ts';
import { findRoute, type Reach } from './routes.ts';
import { below, doorPosition } from './sprouts.ts';

/** One sweep over the chambers in search of loops. */
interface Pass extends Reach {
  /** Whether a loop of only three rooms will do. */
  readonly triangles: boolean;
  /** Whether it may open up a wing that was set apart, or crowd a small room with doors. */
  readonly trespass: boolean;
  /** The part of the loops wanted at which this pass stops. */
  readonly share: number;
}

/** Loops are kept short rather than make corridors more than this part of the floor. */
const CORRIDOR_SHARE = 0.27;

/** Long corridors come first, while there is still rock for them; the last passes take what they can get. */
const PASSES: readonly Pass[] = [
  { squares: 14, bends: 2, triangles: false, trespass: false, share: 0.35 },
  { squares: 6, bends: 0, triangles: false, trespass: false, share: 1 },
  { squares: 12, bends: 1, triangles: false, trespass: false, share: 1 },
  { squares: 12, bends: 2, triangles: true, trespass: false, share: 1 },
  { squares: 16, bends: 2, triangles: true, trespass: false, share: 1 },
  { squares: 16, bends: 2, triangles: true, trespass: true, share: 0.85 },
];

/** Numbers a few small wings, which no loop will join to the rest, so that one door can guard each. The rest is 0. */
function setWingsApart(stream: Stream, chambers: readonly Chamber[]): number[] {
  const sizes = chambers.map(() => 1);
  for (let i = chambers.length - 1; i > 0; i--) sizes[chambers[i]!.neighbours[0]!.index]! += sizes[i]!;
  const wings = chambers.map(() => 0);
  let spare = chambers.length * 0.2;
  for (let i = 1; i < chambers.length; i++) {
    const [size, inherited] = [sizes[i]!, wings[chambers[i]!.neighbours[0]!.index]!];
    if (inherited > 0) wings[i] = inherited;
    else if (size <= Math.min(spare, 5) && stream.chance(size > 1 ? 0.3 : 0.1)) {
      wings[i] = i;
      spare -= size;
    }
  }
  return wings;
}

/** The same corridor between the twins of its two ends, if they share a line of symmetry and it fits. */
function reflectedWay({ grid }: Diggings, { from, to, squares, leaving, arriving }: Way): Way | undefined {
  const { mirror, twin } = from;
  if (!mirror || !twin || !to?.twin || to.mirror?.sum !== mirror.sum || to.mirror.upright !== mirror.upright)
    return undefined;
  const images = squares.map((at) => reflectedSquare(at, mirror));
  if (!grid.hasWayFor(images, twin.index, to.twin.index)) return undefined;
  const [out, back] = [reflectedHeading(leaving, mirror), reflectedHeading(arriving, mirror)];
  const [first, last] = [images[0]!, images.at(-1)!];
  if (!takesDoor(twin, out, ...first) || !takesDoor(to.twin, turned(back, 2), ...last)) return undefined;
  return { from: twin, to: to.twin, squares: images, leaving: out, arriving: back };
}

/** A corridor out of any wall of `from` to a chamber that it may join. */
function findLoop(
  stream: Stream,
  { grid, chambers }: Diggings,
  from: Chamber,
  reach: Reach,
  mayJoin: (from: Chamber, to: Chamber) => boolean,
): Way | undefined {
  const welcomes = (to: number, x: number, y: number, heading: Heading): boolean =>
    takesDoor(chambers[to]!, turned(heading, 2), x, y) && mayJoin(from, chambers[to]!);
  const first = below(stream, 4) as Heading;
  for (let turn = 0; turn < 4; turn++) {
    const leaving = turned(first, turn);
    const span = from.sockets[leaving];
    if (!span) continue;
    const start = squareBeyond(from.room.box, leaving, doorPosition(stream, span, from.natural));
    const route = findRoute(grid, start, leaving, reach, welcomes);
    if (route) return { from, to: chambers[route.to]!, squares: route.squares, leaving, arriving: route.arriving };
  }
  return undefined;
}

/** Joins chambers that lie near each other but far apart on foot. */
export function addLoops(stream: Stream, diggings: Diggings, wanted: number): void {
  if (wanted <= 0) return;
  const wings = setWingsApart(stream, diggings.chambers);
  const order = stream.shuffled(diggings.chambers);
  let made = 0;
  for (const { squares, bends, triangles, trespass, share } of PASSES) {
    const mayJoin = (from: Chamber, to: Chamber): boolean =>
      from !== to &&
      (trespass || (from.spareDoors > 0 && to.spareDoors > 0 && wings[from.index] === wings[to.index])) &&
      !from.neighbours.some((next) => next === to || (!triangles && next.neighbours.includes(to)));
    for (const from of order) {
      if (made >= wanted * share) break;
      if (from.spareDoors <= 0 && !trespass) continue;
      // Where rooms are small, there is floor to spare only for short corridors.
      const affordable = diggings.spareCorridor(CORRIDOR_SHARE) - (trespass ? 0 : (wanted - made - 1) * 3);
      const way = findLoop(
        stream,
        diggings,
        from,
        { squares: Math.min(squares, Math.max(affordable, 3)), bends },
        mayJoin,
      );
      if (!way) continue;
      diggings.addWay(way);
      const image = ++made < wanted && reflectedWay(diggings, way);
      if (!image || !mayJoin(image.from, image.to!)) continue;
      diggings.addWay(image);
      made++;
    }
  }
}
