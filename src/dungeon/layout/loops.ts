import type { Stream } from '../../dice/stream.ts';
import { type Chamber, CORRIDOR, type Diggings, reflectedHeading, reflectedSquare, type Way } from './diggings.ts';
import { type Heading, ROCK, type Square, STEP_X, STEP_Y, turned } from './grid.ts';
import { squareBeyond } from './rooms.ts';
import { below, doorPosition } from './sprouts.ts';

/** How far a search for a loop may go. */
interface Reach {
  readonly squares: number;
  readonly bends: number;
  /** Whether a loop of only three rooms will do. */
  readonly triangles: boolean;
  /** Whether it may open up a wing that was set apart, or crowd a small room with doors. */
  readonly trespass: boolean;
  /** The part of the loops wanted at which this pass stops. */
  readonly share: number;
}

/** No loop is dug that would make corridors more than this part of the floor. */
const CORRIDOR_SHARE = 0.27;

/** Long corridors come first, while there is still rock for them; the last passes take what they can get. */
const PASSES: readonly Reach[] = [
  { squares: 14, bends: 2, triangles: false, trespass: false, share: 0.45 },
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

function hasSocket({ sockets }: Chamber, wall: Heading, x: number, y: number): boolean {
  const span = sockets[wall];
  const position = wall % 2 === 0 ? x : y;
  return span !== undefined && position >= span[0] && position <= span[1];
}

/** The shortest corridor with few bends from a square beside `from` to any chamber that `welcomes` it. */
function findWay(
  diggings: Diggings,
  from: Chamber,
  start: Square,
  leaving: Heading,
  reach: Reach,
  welcomes: (to: Chamber) => boolean,
): Way | undefined {
  const { grid, chambers } = diggings;
  const trail: number[] = [];
  let best: Way | undefined;
  let budget = Math.min(reach.squares, diggings.spareCorridor(CORRIDOR_SHARE));

  /** Runs straight on from a square known to be clear, looking down each side as it goes. */
  function run(x: number, y: number, heading: Heading, length: number, bends: number): void {
    const dx = STEP_X[heading];
    const dy = STEP_Y[heading];
    for (let steps = 0; length + bends * 2 <= budget; steps++, length++, x += dx, y += dy) {
      trail[length * 2 - 2] = x;
      trail[length * 2 - 1] = y;
      const ahead = grid.ownerAt(x + dx, y + dy);
      const left = grid.ownerAt(x + dx + dy, y + dy - dx);
      const right = grid.ownerAt(x + dx - dy, y + dy + dx);
      if (ahead !== ROCK || left !== ROCK || right !== ROCK) {
        if (ahead < 0 || (left !== ROCK && left !== ahead) || (right !== ROCK && right !== ahead)) return;
        const to = chambers[ahead]!;
        if (!hasSocket(to, turned(heading, 2), x, y) || !welcomes(to)) return;
        const squares: Square[] = [];
        for (let i = 0; i < length; i++) squares.push([trail[i * 2]!, trail[i * 2 + 1]!]);
        best = { from, to, squares, leaving, arriving: heading };
        budget = length + bends * 2 - 1;
        return;
      }
      if (steps === 0 || bends === reach.bends) continue;
      run(x + dy, y - dx, turned(heading, 3), length + 1, bends + 1);
      run(x - dy, y + dx, turned(heading, 1), length + 1, bends + 1);
    }
  }

  const [x, y] = start;
  const [dx, dy] = [STEP_X[leaving], STEP_Y[leaving]];
  const clear = [-1, 0, 1].every((side) => grid.ownerAt(x + dy * side, y - dx * side) === ROCK);
  const flush = [-1, 1].every((side) => grid.ownerAt(x - dx + dy * side, y - dy - dx * side) !== CORRIDOR);
  if (clear && flush) run(x, y, leaving, 1, 0);
  return best;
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
  if (!hasSocket(twin, out, ...first) || !hasSocket(to.twin, turned(back, 2), ...last)) return undefined;
  return { from: twin, to: to.twin, squares: images, leaving: out, arriving: back };
}

/** Joins chambers that lie near each other but far apart on foot. */
export function addLoops(stream: Stream, diggings: Diggings, wanted: number): void {
  if (wanted <= 0) return;
  const wings = setWingsApart(stream, diggings.chambers);
  const order = stream.shuffled(diggings.chambers);
  let made = 0;
  for (const reach of PASSES) {
    const mayJoin = (from: Chamber, to: Chamber): boolean =>
      from !== to &&
      (reach.trespass || (from.spareDoors > 0 && to.spareDoors > 0)) &&
      (reach.trespass || wings[from.index] === wings[to.index]) &&
      !from.neighbours.some((next) => next === to || (!reach.triangles && next.neighbours.includes(to)));
    for (const from of order) {
      if (made >= wanted * reach.share) break;
      if (from.spareDoors <= 0 && !reach.trespass) continue;
      // Where rooms are small, there is floor to spare only for short corridors.
      if (reach === PASSES[0] && diggings.spareCorridor(CORRIDOR_SHARE) < (wanted - made) * 4 + 8) break;
      const first = below(stream, 4) as Heading;
      let way: Way | undefined;
      for (let turn = 0; turn < 4 && !way; turn++) {
        const wall = turned(first, turn);
        const span = from.sockets[wall];
        if (!span) continue;
        const start = squareBeyond(from.room.box, wall, doorPosition(stream, span, from.natural));
        way = findWay(diggings, from, start, wall, reach, (to) => mayJoin(from, to));
      }
      if (!way) continue;
      diggings.addWay(way);
      const image = ++made < wanted && reflectedWay(diggings, way);
      if (!image || !mayJoin(image.from, image.to!)) continue;
      diggings.addWay(image);
      made++;
    }
  }
}
