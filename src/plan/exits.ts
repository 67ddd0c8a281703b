import { boxAround, centreOf, compassOf, midpoint } from './geometry.ts';
import type { Door, Plan, Space } from './model.ts';
import type { Point } from './point.ts';
import { doorsBySpace, onFloor } from './space.ts';
import { type Compass, type DoorKind, OUTSIDE } from './vocabulary.ts';

/** A way out of an area, as far as it has been followed. */
export interface Walk {
  readonly direction: Compass | 'up' | 'down';
  /** The doors passed, in order. */
  readonly doors: readonly Door[];
  /** The unkeyed spaces passed, in order. */
  readonly passages: readonly Space[];
}

/** A way that reaches no other area. */
export interface BlindWay extends Walk {
  readonly end: 'dead end' | 'loop';
}

/** A way from an area to another, through any corridors between them. */
export interface Exit extends Walk {
  /** An area, `outside`, or `null` while unexplored. */
  readonly to: string | null;
  /** The greatest barrier on the way, so that both ends of a way agree. */
  readonly kind: DoorKind | 'stairs';
  /** The doors of the same area that are no exits. A key must tell of them too. */
  readonly blindWays: readonly BlindWay[];
}

const BARRIERS: readonly DoorKind[] = [
  'open',
  'breach',
  'arch',
  'door',
  'double',
  'gate',
  'stuck',
  'portcullis',
  'locked',
  'concealed',
  'secret',
];

export function greatestBarrier(doors: readonly Door[]): DoorKind {
  return BARRIERS[doors.reduce((most, door) => Math.max(most, BARRIERS.indexOf(door.kind)), 0)]!;
}

/** The exits of every area on a floor. */
export function exitsOf(plan: Plan): Map<string, Exit[]> {
  const doorsOf = doorsBySpace(plan);
  const stairsOf = Map.groupBy(plan.stairs, (stair) => stair.space);

  /** The last walk that came to each space. */
  const seenOn = new Int32Array(plan.spaces.length);
  let walk = 0;

  /** Breadth first through the corridors behind one door, to every area, stair and way out that they reach. */
  function follow(start: number, first: Door, found: Exit[], blindWays: BlindWay[]): void {
    const before = found.length;
    let farthest: BlindWay | undefined;
    const direction = wallDirection(plan.spaces[start]!, first);
    seenOn[start] = ++walk;
    const queue = [{ from: start, doors: [first], passages: [] as Space[] }];
    for (const { from, doors, passages } of queue) {
      const door = doors.at(-1)!;
      const next = door.from === from ? door.to : door.from;
      if (next === start) farthest = { end: 'loop', direction, doors, passages };
      if (typeof next === 'number' && seenOn[next] === walk) continue;
      const kind = greatestBarrier(doors);
      const to = typeof next === 'number' ? plan.spaces[next]!.area : next;
      if (to !== undefined) found.push({ to, kind, direction, doors, passages, blindWays });
      if (typeof next !== 'number') continue;
      seenOn[next] = walk;
      if (to !== undefined) continue;
      const passed = [...passages, plan.spaces[next]!];
      if (farthest?.end !== 'loop') farthest = { end: 'dead end', direction, doors, passages: passed };
      for (const stair of stairsOf.get(next) ?? []) {
        found.push({
          to: stair.to,
          kind: kind === 'secret' ? kind : 'stairs',
          direction,
          doors,
          passages: passed,
          blindWays,
        });
      }
      for (const onward of doorsOf[next]!) {
        if (onward !== door) queue.push({ from: next, doors: [...doors, onward], passages: passed });
      }
    }
    if (found.length === before && farthest) blindWays.push(farthest);
  }

  const exits = new Map<string, Exit[]>();
  plan.spaces.forEach(({ area }, index) => {
    if (area === undefined) return;
    const found: Exit[] = [];
    const blindWays: BlindWay[] = [];
    for (const door of doorsOf[index]!) follow(index, door, found, blindWays);
    for (const { to, way } of stairsOf.get(index) ?? [])
      found.push({ to, kind: 'stairs', direction: way, doors: [], passages: [], blindWays });
    exits.set(area, found);
  });
  return exits;
}

export const leadsToArea = (exit: Pick<Exit, 'to'>): exit is Pick<Exit, 'to'> & { to: string } =>
  exit.to !== null && exit.to !== OUTSIDE;

/** The way that the wall faces, as a referee would call it; in a cave, the side of the cave that the opening is on. */
export function wallDirection(space: Space, { leaf: [a, b] }: Door): Compass {
  const [x, y] = midpoint(a, b);
  if (space.natural) {
    const [centreX, centreY] = centreOf(boxAround(space.outline));
    return compassOf([x - centreX, y - centreY]);
  }
  const across: Point = [b[1] - a[1], a[0] - b[0]];
  const step = 0.15 / Math.hypot(...across);
  const probe: Point = [x + across[0] * step, y + across[1] * step];
  return compassOf(onFloor(space, probe) ? [-across[0], -across[1]] : across);
}
