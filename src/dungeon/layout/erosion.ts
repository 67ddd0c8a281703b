import type { Stream } from '../../dice/stream.ts';
import { type Box, boxAround, snapped, unitCircle } from '../../plan/geometry.ts';
import type { Outline } from '../../plan/point.ts';
import { type Grid, type Heading, ROCK, type Square } from './grid.ts';

/** The eight squares round one, clockwise from north. */
const RING_X = [0, 1, 1, 1, 0, -1, -1, -1];
const RING_Y = [-1, -1, 0, 1, 1, 1, 0, -1];

/**
 * For each pattern of floor in the ring, whether the middle can change between floor and rock without making an
 * island, a hole or a corner-to-corner pinch: the floor must be one arc, and it and the rock must each share an edge.
 */
const HARMLESS = Array.from({ length: 256 }, (_, ring) => {
  const changes = ring ^ ((ring >> 1) | ((ring & 1) << 7));
  return changes.toString(2).replaceAll('0', '').length === 2 && (ring & 0x55) !== 0 && (ring & 0x55) !== 0x55;
});

/**
 * Whether a square can change between rock and the floor of `space`, leaving it in one piece and clear of all others.
 * At a mouth, the space `beyond` may lie in the direction `toward`.
 */
export function canWear(grid: Grid, x: number, y: number, space: number, beyond = ROCK, toward: Heading = 0): boolean {
  let ring = 0;
  for (let i = 0; i < 8; i++) {
    const owner = grid.ownerAt(x + RING_X[i]!, y + RING_Y[i]!);
    if (owner === space) ring |= 1 << i;
    else if (owner !== ROCK && (owner !== beyond || ((i - toward * 2 + 1) & 7) > 2)) return false;
  }
  return HARMLESS[ring]!;
}

interface Disc {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
}

/** How far past its box a space may be worn. */
const OVERRUN = 2;

/** Brings a space as near to the union of some discs as `canWear` allows. */
function erode(grid: Grid, space: number, box: Box, discs: readonly Disc[]): void {
  const [left, top] = [box.left - OVERRUN, box.top - OVERRUN];
  const [width, height] = [box.right + OVERRUN - left, box.bottom + OVERRUN - top];
  const wet = Array<boolean>(width * height).fill(false);
  for (const { x, y, radius } of discs) {
    for (let row = Math.max(Math.ceil(y - radius), top); row <= y + radius && row < top + height; row++) {
      const half = Math.sqrt(radius * radius - (row - y) * (row - y));
      for (let column = Math.max(Math.ceil(x - half), left); column <= x + half && column < left + width; column++) {
        wet[(row - top) * width + column - left] = true;
      }
    }
  }
  const changes: number[] = [];
  for (let y = top, at = 0; y < top + height; y++) {
    for (let x = left; x < left + width; x++, at++) {
      if (grid.ownerAt(x, y) === (wet[at] ? ROCK : space)) changes.push(x, y, wet[at] ? space : ROCK);
    }
  }
  // A square may be free to change only once its neighbour has, so the sweep goes there and back.
  for (let sweep = 3 - changes.length; sweep < changes.length; sweep += 3) {
    const i = Math.abs(sweep);
    const [x, y, into] = [changes[i]!, changes[i + 1]!, changes[i + 2]!];
    if (grid.ownerAt(x, y) !== into && canWear(grid, x, y, space)) grid.claim(x, y, into);
  }
}

/** The square in the middle of a box, where a cave's number goes. */
export const heartOf = ({ left, top, right, bottom }: Box): Square => [
  (left + right - 1) >> 1,
  (top + bottom - 1) >> 1,
];

/** Wears a box into a body with lobes. The squares round its heart, and round any that are `kept`, stay floor. */
export function hollowCave(stream: Stream, grid: Grid, space: number, box: Box, kept: readonly Square[]): void {
  const [width, height] = [box.right - box.left, box.bottom - box.top];
  const [x, y] = heartOf(box);
  const size = Math.sqrt(width * height);
  const discs = [{ x, y, radius: Math.max(2.3, Math.min(width, height) * 0.44) }];
  for (let lobes = 2 + Math.floor(size * 0.6); lobes > 0; lobes--) {
    discs.push({
      x: box.left + stream.between(-0.5, width - 0.5),
      y: box.top + stream.between(-0.5, height - 0.5),
      radius: stream.between(1, 0.9 + size * 0.2),
    });
  }
  for (const at of kept) discs.push({ x: at[0], y: at[1], radius: 1.5 });
  erode(grid, space, box, discs);
}

/** Leaves a pillar or two of living rock standing in a great cavern, well clear of its walls and of `kept` squares. */
export function rockPillars(stream: Stream, grid: Grid, space: number, box: Box, kept: readonly Square[]): Outline[] {
  const taken = [heartOf(box), ...kept];
  const pillars: Outline[] = [];
  const squares = (box.right - box.left) * (box.bottom - box.top);
  for (let tries = Math.floor((squares - 40) / 5); tries > 0 && pillars.length < 2; tries--) {
    const [x, y] = [stream.int(box.left + 1, box.right - 2), stream.int(box.top + 1, box.bottom - 2)];
    if (taken.some((at) => Math.max(Math.abs(at[0] - x), Math.abs(at[1] - y)) < 3)) continue;
    if (!RING_X.every((dx, i) => [1, 2].every((far) => grid.ownerAt(x + dx * far, y + RING_Y[i]! * far) === space)))
      continue;
    taken.push([x, y]);
    const [girth, twist] = [stream.between(0.6, 1), stream.fraction()];
    pillars.push(
      Array.from({ length: 7 }, (_, i) => {
        const [dx, dy] = unitCircle(twist + i / 7);
        const radius = girth * stream.between(0.65, 1.1);
        return snapped(x + 0.5 + dx * radius, y + 0.5 + dy * radius);
      }),
    );
  }
  return pillars;
}

/** Swings a tunnel from side to side of its track, as a stream does, and lets it swell and narrow. */
export function meander(stream: Stream, grid: Grid, space: number, track: readonly Square[]): void {
  const [phase, wavelength] = [stream.fraction(), stream.between(8, 13)];
  const discs = track.map(([x, y], i): Disc => {
    const [before, after] = [track[i - 1] ?? track[i]!, track[i + 1] ?? track[i]!];
    const swing = unitCircle(phase + i / wavelength)[1] * Math.min(i, track.length - 1 - i, 1.2) * 0.5;
    return {
      x: x + (after[1] - before[1]) * swing,
      y: y - (after[0] - before[0]) * swing,
      radius: stream.between(0.55, 1.05),
    };
  });
  const { left, top, right, bottom } = boxAround(track);
  erode(grid, space, { left, top, right: right + 1, bottom: bottom + 1 }, discs);
}
