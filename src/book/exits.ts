import { type BlindWay, type Exit, greatestBarrier, type Walk } from '../plan/exits.ts';
import { boxAround, signedArea } from '../plan/geometry.ts';
import type { Plan, Space } from '../plan/model.ts';
import type { Outline, Point } from '../plan/point.ts';
import { LEAST_PASSAGE } from '../plan/space.ts';
import { type DoorKind, OUTSIDE, type Shape } from '../plan/vocabulary.ts';
import { capitalised, withArticle } from '../text/english.ts';
import { joined, type Line } from './tree.ts';
import type { Voice } from './voice.ts';

const BARRIERS: Record<DoorKind, string> = {
  open: 'opening',
  arch: 'arch',
  door: 'door',
  double: 'double door',
  stuck: 'stuck door',
  locked: 'locked door',
  portcullis: 'portcullis',
  secret: 'secret door',
  concealed: 'concealed door',
  gate: 'gate',
  breach: 'breach',
};

/** These stop nobody, and so go unsaid at the ends of a branching passage. */
const EASY = new Set<DoorKind>(['open', 'breach', 'arch', 'door', 'double']);

/** A way as it is met: what hangs in the area's own doorway, any passage behind that, and what hangs further on. */
interface Stages {
  readonly near: DoorKind;
  readonly passage: string | undefined;
  readonly far: DoorKind;
}

function stagesOf({ doors, passages }: Walk): Stages {
  let squares = 0;
  const start = passages.findIndex(({ outline }) => (squares += signedArea(outline)) >= LEAST_PASSAGE);
  if (start < 0) return { near: greatestBarrier(doors), passage: undefined, far: 'open' };
  const { natural, shape } = passages[start]!;
  return {
    near: greatestBarrier(doors.slice(0, start + 1)),
    passage: natural ? 'tunnel' : shape === 'yard' ? 'bridge' : 'passage',
    far: greatestBarrier(doors.slice(start + 1)),
  };
}

const after = (near: DoorKind, rest: string): string => (near === 'open' ? rest : `${BARRIERS[near]}, then ${rest}`);

/** "stuck door", "passage to a stuck door", or "door, then passage to a stuck door". */
function wayText(way: Exit | BlindWay): string {
  if (way.doors.length === 0) return `stairs ${way.direction}`;
  const { near, passage, far } = stagesOf(way);
  let text = near === 'open' && passage ? passage : BARRIERS[near];
  if ('kind' in way && way.passages.length === way.doors.length)
    text = after(near, `${passage ?? 'passage'} to stairs`);
  else if (far !== 'open' && (near === 'open' || !EASY.has(far)))
    text = after(near, `${passage} to ${withArticle(BARRIERS[far])}`);
  return `${way.direction}, ${text}`;
}

function destination(voice: Voice, { to }: Exit, arrow = true): Line {
  if (to === null || to === OUTSIDE) return [`${arrow ? '→\u00a0' : ''}${to ?? 'unexplored'}`];
  const { number } = voice.lookup.get(to, 'area');
  return [arrow ? voice.pointer(to, number) : { link: to, text: String(number) }];
}

function singleWay(voice: Voice, exit: Exit): Line {
  const sign = exit.kind !== 'secret' && exit.to !== null && voice.lookup.children(exit.to, 'monsters')[0]?.sign;
  return [`${wayText(exit)}${sign ? ` (${sign}) ` : ' '}`, ...destination(voice, exit)];
}

/** One doorway to many places: "north, door, then branching passage → 4, 5 (locked door), 12 (stairs)". */
function branchingWay(voice: Voice, exits: readonly Exit[]): Line {
  const { direction, doors, passages } = exits[0]!;
  const shared = doors.findIndex((door, i) => exits.some((other) => other.doors[i] !== door));
  const trunk = shared < 0 ? doors.length : shared;
  const { near, passage = 'passage' } = stagesOf({ direction, doors: doors.slice(0, trunk), passages });
  const ends = exits.map((exit, i): Line => {
    const far = greatestBarrier(exit.doors.filter(({ kind }, nth) => nth >= trunk || kind !== near));
    const met = [!EASY.has(far) && BARRIERS[far], exit.passages.length === exit.doors.length && 'stairs'];
    const note = met.filter(Boolean).join(', ');
    return [...destination(voice, exit, i === 0), ...(note ? [` (${note})`] : [])];
  });
  return [`${direction}, ${after(near, `branching ${passage}`)} `, ...joined(ends, ', ')];
}

/** A sentence for each doorway or stair that the map shows in an area. */
export function exitsLine(voice: Voice, exits: readonly Exit[]): Line {
  const doorways = Map.groupBy(exits, (exit) => exit.doors[0] ?? exit).values();
  const ways = [
    ...doorways.map((same) => (same.length > 1 ? branchingWay(voice, same) : singleWay(voice, same[0]!))),
    ...(exits[0]?.blindWays ?? []).map((way): Line => [
      `${wayText(way)} →\u00a0${way.end === 'loop' ? 'back here' : way.end}`,
    ]),
  ];
  return joined(
    ways.map(([first, ...rest], i) => [i > 0 && typeof first === 'string' ? capitalised(first) : first!, ...rest, '.']),
    ' ',
  );
}

const SHAPES: Partial<Record<Shape, string>> = {
  round: 'round',
  octagon: 'octagonal',
  apsed: 'with an apse',
  cross: 'cross-shaped',
  ell: 'L-shaped',
  pillared: 'pillared',
  chasm: 'split by a chasm',
};

/** The unit step along each wall, and its length. */
function wallsOf(outline: Outline): { along: Point; length: number }[] {
  return outline.map(([x, y], i) => {
    const [toX, toY] = outline[(i + 1) % outline.length]!;
    const length = Math.hypot(toX - x, toY - y);
    return { along: [(toX - x) / length, (toY - y) / length], length };
  });
}

/** Whether three corners running are each too gentle to be called one. */
function hasCurve(outline: Outline): boolean {
  const gentle = wallsOf(outline).map(({ along: [x, y] }, i, walls) => {
    const [lastX, lastY] = walls.at(i - 1)!.along;
    const straightness = x * lastX + y * lastY;
    return straightness > 0.85 && straightness < 0.999;
  });
  return gentle.some((bends, i) => bends && gentle.at(i - 1) && gentle.at(i - 2));
}

/** A building that stands askew in a ward is measured along its own walls. */
function squaredUp(outline: Outline): Outline {
  const { along } = wallsOf(outline).reduce((best, wall) => (wall.length > best.length ? wall : best));
  const [east, south] = Math.abs(along[0]) >= Math.abs(along[1]) ? along : [along[1], -along[0]];
  return outline.map(([x, y]) => [x * east + y * south, y * east - x * south]);
}

export function sizeText({ outline, shape, natural }: Space, { ground, feetPerSquare }: Plan): string {
  const building = ground !== 'rock' && (shape === 'rectangle' || shape === 'apsed');
  const { left, top, right, bottom } = boxAround(building ? squaredUp(outline) : outline);
  const feet = (squares: number): string => `${Math.max(5, Math.round((squares * feetPerSquare) / 5) * 5)}′`;
  const size = `${natural || shape === 'yard' ? 'about ' : ''}${feet(right - left)} × ${feet(bottom - top)}`;
  const form = SHAPES[shape] ?? (building && hasCurve(outline) && 'with a curved wall');
  return form ? `${size}, ${form}` : size;
}
