import type { Fog } from '../campaign/entities/play.ts';
import { greatestBarrier, wallDirection } from '../plan/exits.ts';
import { signedArea } from '../plan/geometry.ts';
import type { Door, Plan, Stair } from '../plan/model.ts';
import { doorsBySpace, LEAST_PASSAGE } from '../plan/space.ts';
import { beyond, isHidden } from '../plan/unhidden.ts';

/** A way out of a space, followed through bare corridor to the next room, fork or barrier. */
export interface Walk {
  /** Unique among the ways of its space: "north", "north-2", "down". */
  readonly way: string;
  readonly doors: readonly Door[];
  /** The spaces entered, in order. */
  readonly spaces: readonly number[];
  /** What stops it. It comes to its last space, or to its last door. */
  readonly end: 'space' | 'outside' | 'unexplored' | 'hidden door' | Stair;
}

/** Finds the ways through one floor for a party that knows only some of its hidden doors. */
export class Walker {
  readonly plan: Plan;
  readonly #doorsOf: readonly Door[][];
  readonly #found: ReadonlySet<Door | undefined>;

  constructor(plan: Plan, fog: Pick<Fog, 'doors'> | undefined) {
    this.plan = plan;
    this.#doorsOf = doorsBySpace(plan);
    this.#found = new Set(fog?.doors.map((index) => plan.doors[index]));
  }

  /** Whether a space is somewhere to stand, rather than a scrap of doorway. */
  isRoomy(space: number): boolean {
    return this.#isStop(space) || signedArea(this.plan.spaces[space]!.outline) >= LEAST_PASSAGE;
  }

  #isStop(space: number): boolean {
    const { spaces, stairs } = this.plan;
    const keyed = spaces[space]!.area !== undefined;
    return keyed || this.#doorsOf[space]!.length !== 2 || stairs.some((stair) => stair.space === space);
  }

  follow(start: number, first: Door): Omit<Walk, 'way'> {
    const [doors, spaces] = [[first], [] as number[]];
    for (let door = first; ; doors.push(door)) {
      if (isHidden(door) && !this.#found.has(door)) return { doors, spaces, end: 'hidden door' };
      const next = beyond(door, spaces.at(-1) ?? start);
      if (typeof next !== 'number') return { doors, spaces, end: next === null ? 'unexplored' : 'outside' };
      spaces.push(next);
      if (next === start || this.#isStop(next)) return { doors, spaces, end: 'space' };
      const came = door;
      door = this.#doorsOf[next]!.find((other) => other !== came)!;
    }
  }

  /** A hidden door in the wall itself, not one at the end of a passage that can be walked down. */
  #isInTheWall({ end, spaces }: Omit<Walk, 'way'>): boolean {
    return end === 'hidden door' && !spaces.some((space) => this.isRoomy(space));
  }

  from(space: number): Walk[] {
    const here = this.plan.spaces[space]!;
    const counts = new Map<string, number>();
    const named = (name: string): string => {
      const count = counts.set(name, (counts.get(name) ?? 0) + 1).get(name)!;
      return count === 1 ? name : `${name}-${count}`;
    };
    // Secret doors are named last, so that finding one never renames another way.
    const walks = this.#doorsOf[space]!.map((door) => this.follow(space, door))
      .filter((walk) => !this.#isInTheWall(walk))
      .sort((a, b) => +this.#startsHidden(a) - +this.#startsHidden(b));
    return [
      ...walks.map((walk) => ({ ...walk, way: named(wallDirection(here, walk.doors[0]!)) })),
      ...this.plan.stairs
        .filter((stair) => stair.space === space)
        .map((stair) => ({ way: named(stair.way), doors: [], spaces: [], end: stair })),
    ];
  }

  #startsHidden(walk: Omit<Walk, 'way'>): boolean {
    return this.nearDoors(walk).some(isHidden);
  }

  /** The doors of a walk that can be seen from its start: those before the first place to stand. */
  nearDoors({ doors, spaces }: Omit<Walk, 'way'>): Door[] {
    const first = spaces.findIndex((space) => this.isRoomy(space));
    return doors.slice(0, first < 0 ? undefined : first + 1);
  }

  /** The hidden doors in the walls of a space that have not been found, with the wall that each is in. */
  secretsOf(space: number): { door: Door; wall: string }[] {
    return this.#doorsOf[space]!.flatMap((first) => {
      const walk = this.follow(space, first);
      return this.#isInTheWall(walk)
        ? { door: walk.doors.at(-1)!, wall: wallDirection(this.plan.spaces[space]!, first) }
        : [];
    });
  }

  /** What a way looks like from its start, before any handle is tried. */
  look(walk: Walk): string {
    if (typeof walk.end === 'object') return 'stairs';
    const kind = greatestBarrier(this.nearDoors(walk));
    if (kind === 'open') return this.plan.spaces[walk.spaces[0] ?? walk.doors[0]!.from]!.natural ? 'tunnel' : 'passage';
    if (kind === 'locked' || kind === 'stuck') return 'door';
    return kind === 'secret' || kind === 'concealed' || kind === 'double' ? `${kind} door` : kind;
  }
}
