import { distanceToSegment } from '../../plan/distance.ts';
import { type Box, boxAround, centreOf, contains, midpoint, snapped } from '../../plan/geometry.ts';
import type { Door, Plan, Prop, Space, Stair } from '../../plan/model.ts';
import type { Point } from '../../plan/point.ts';
import { distanceToWall } from '../../plan/space.ts';
import { type DoorKind, OUTSIDE, type Shape } from '../../plan/vocabulary.ts';
import type { Work } from '../../plan/works.ts';
import type { Patch } from './clip.ts';
import type { Role } from './roles.ts';
import { apart, boxAbout, rectangle, dot, type Leaf, moved, NORTH, SOUTH, towards } from './sides.ts';
import type { Site } from './site.ts';

/** Rounding to hundredths can move a point this far off its edge. */
const ROUNDING = 0.02;
export const DOOR_WIDTH = 1;
/** Thin walls are drawn thick enough to hide a door that comes nearer a corner than this. */
const JAMB = 0.15;

const snap = ([x, y]: Point): Point => snapped(x, y);

function edgesOf({ outline, holes = [] }: Patch): Leaf[] {
  return [outline, ...holes].flatMap((ring) => ring.map((point, i): Leaf => [point, ring[(i + 1) % ring.length]!]));
}

/** One floor of a castle while it is being built. Spaces go by their positions in `spaces`. */
export class Floor {
  readonly spaces: Space[] = [];
  readonly doors: Door[] = [];
  readonly stairs: Stair[] = [];
  readonly props: Prop[] = [];
  /** In the order of the key. */
  readonly areas: string[] = [];
  readonly name: string;
  readonly #works: Work[] = [];
  readonly #site: Site;
  readonly #bounds: { box: Box; edges: Leaf[] }[] = [];
  /** Squares that something stands on, or will. */
  readonly #taken: Point[] = [];

  constructor(site: Site, name: string) {
    this.#site = site;
    this.name = name;
  }

  /** A space with a role is a keyed area. */
  add(patch: Patch, shape: Shape, role?: Role, anchor?: Point): number {
    const { roles } = this.#site;
    const space: Space = { shape, outline: patch.outline.map(snap) };
    if (patch.holes) space.holes = patch.holes.map((hole) => hole.map(snap));
    if (role) {
      space.area = `area-${roles.size + 1}`;
      roles.set(space.area, role);
      this.areas.push(space.area);
    }
    if (anchor) this.#taken.push((space.anchor = snap(anchor)));
    this.#bounds.push({ box: boxAround(space.outline), edges: edgesOf(space) });
    return this.spaces.push(space) - 1;
  }

  /** Moves the newest area up the key, to follow the one that it opens from and any others of `kin` that do. */
  keyAfter(space: number, kin: readonly Role[]): void {
    const newest = this.areas.pop()!;
    let place = this.areas.indexOf(this.spaces[space]!.area!) + 1;
    while (kin.some((role) => role === this.#site.roles.get(this.areas[place] ?? ''))) place++;
    this.areas.splice(place, 0, newest);
  }

  build(work: Work): void {
    this.#works.push(work);
  }

  /** Builds something of the castle's own fabric, which is timber or fallen if the castle is. */
  raise(work: Work, fallen = this.#site.ruined): void {
    this.build({ ...work, ...(this.#site.defences.wooden && { timber: true }), ...(fallen && { fallen }) });
  }

  roleOf(space: number): Role | undefined {
    return this.#site.roles.get(this.spaces[space]!.area ?? '');
  }

  /** The first space, other than `except`, that has the whole leaf on one of its edges, and that edge. */
  along([a, b]: Leaf, except?: number): { space: number; edge: Leaf } | undefined {
    const [x, y] = a;
    for (const [space, { box, edges }] of this.#bounds.entries()) {
      if (space === except || Math.max(box.left - x, x - box.right, box.top - y, y - box.bottom) > ROUNDING) continue;
      const edge = edges.find(
        ([from, to]) => distanceToSegment(a, from, to) < ROUNDING && distanceToSegment(b, from, to) < ROUNDING,
      );
      if (edge) return { space, edge };
    }
    return undefined;
  }

  /** Moves a leaf exactly on to the edge that it lies along, which rounding may have shifted. */
  #trued(leaf: Leaf): Leaf {
    const edge = this.along(leaf)?.edge;
    if (!edge) return leaf;
    const step = towards(...edge);
    const onEdge = (end: Point): Point =>
      moved(edge[0], step, Math.max(0, Math.min(apart(...edge), dot(end, step) - dot(edge[0], step))));
    return [onEdge(leaf[0]), onEdge(leaf[1])];
  }

  /** Hangs a door between a space and whatever lies beyond the leaf. */
  hang(kind: DoorKind, from: number, leaf: Leaf): void {
    this.doors.push({ kind, from, to: this.along(leaf, from)?.space ?? OUTSIDE, leaf: [snap(leaf[0]), snap(leaf[1])] });
  }

  /** Cuts through a thick wall, between two leaves that face each other. The second has the door. */
  pierce(kind: DoorKind, near: Leaf, far: Leaf): void {
    const [inner, outer] = [this.#trued(near), this.#trued(far)];
    const ahead = towards(inner[0], outer[0]);
    const corners = [inner[0], outer[0], outer[1], inner[1]];
    const clockwise = dot(towards(inner[0], inner[1]), [-ahead[1], ahead[0]]) > 0;
    const passage = this.add({ outline: clockwise ? corners : corners.toReversed() }, 'passage');
    this.hang('open', passage, inner);
    this.hang(kind, passage, outer);
  }

  /** Puts a door in a thin wall between two spaces, by default the longest, and says whether there was room. */
  join(from: number, to: number, wall = this.#sharedWall(from, to)): boolean {
    if (!wall || apart(...wall) < DOOR_WIDTH + 2 * JAMB) return false;
    const kind = this.doorInto(to);
    const width = Math.min(kind === 'double' || kind === 'breach' ? 1.7 : DOOR_WIDTH, apart(...wall) - 2 * JAMB);
    const step = towards(...wall);
    let middle = midpoint(...wall);
    if (step[0] * step[1] === 0) {
      // Along the grid, a narrow door fills one square and a wide one two.
      const place = dot(middle, step);
      const shift = (width > 1 ? Math.round(place) : Math.floor(place) + 0.5) - place;
      if (Math.abs(shift) + width / 2 + JAMB <= apart(...wall) / 2) middle = moved(middle, step, shift);
    }
    const leaf: Leaf = [snap(moved(middle, step, -width / 2)), snap(moved(middle, step, width / 2))];
    this.doors.push({ kind, from, to, leaf });
    return true;
  }

  doorInto(space: number): DoorKind {
    const { ruined, stream } = this.#site;
    const role = this.roleOf(space);
    if (role === 'treasury' || role === 'cell') return 'locked';
    if (ruined) return stream.pick(['arch', 'breach', 'door', 'stuck']);
    return role === 'great hall' || role === 'stables' ? 'double' : 'door';
  }

  #sharedWall(from: number, to: number): Leaf | undefined {
    let best: Leaf | undefined;
    let longest = 0;
    for (const [a, b] of this.#bounds[to]!.edges) {
      const length = apart(a, b);
      if (length <= longest) continue;
      const [x, y] = towards(a, b);
      for (const [c, d] of this.#bounds[from]!.edges) {
        if (Math.abs((c[0] - a[0]) * y - (c[1] - a[1]) * x) > ROUNDING) continue;
        if (Math.abs((d[0] - a[0]) * y - (d[1] - a[1]) * x) > ROUNDING) continue;
        const [p, q] = [(c[0] - a[0]) * x + (c[1] - a[1]) * y, (d[0] - a[0]) * x + (d[1] - a[1]) * y];
        const [start, end] = [Math.max(0, Math.min(p, q)), Math.min(length, Math.max(p, q))];
        if (end - start > longest) [best, longest] = [[moved(a, [x, y], start), moved(a, [x, y], end)], end - start];
      }
    }
    return best;
  }

  #squaresOf(space: number): Point[] {
    const { left, top, right, bottom } = this.#bounds[space]!.box;
    const squares: Point[] = [];
    for (let y = Math.floor(top) + 0.5; y < bottom; y++) {
      for (let x = Math.floor(left) + 0.5; x < right; x++) squares.push([x, y]);
    }
    return squares;
  }

  /** Whether a whole square is on the floor of a room, and how far it is from the doors and from what else is taken. */
  #elbowRoom(space: number): (at: Point) => number {
    const { outline } = this.spaces[space]!;
    const doors = this.doors.filter(({ from, to }) => from === space || to === space);
    const busy = [...this.#taken, ...doors.map(({ leaf }) => midpoint(...leaf))];
    return (at) => {
      if (!rectangle(boxAbout(at, 0.49)).every((corner) => contains(outline, corner))) return -Infinity;
      return busy.reduce((least, other) => Math.min(least, apart(at, other)), 2);
    };
  }

  /** Takes a square out towards the walls of a room. `also` is the elbow room that it would have on another floor. */
  takeSquare(space: number, also: (at: Point) => number = () => Infinity): Point {
    const centre = centreOf(this.#bounds[space]!.box);
    const here = this.#elbowRoom(space);
    const square = best(this.#squaresOf(space), (at) => apart(at, centre) + 4 * Math.min(here(at), also(at)));
    this.#taken.push(square);
    return square;
  }

  /** Builds a spiral stair from a room to the one above it. */
  climb(space: number, above: Floor, landing: number): void {
    const at = this.takeSquare(space, above.#elbowRoom(landing));
    above.#taken.push(at);
    this.stairs.push({ space, at, heading: NORTH, way: 'up', to: above.spaces[landing]!.area!, spiral: true });
    above.stairs.push({ space: landing, at, heading: SOUTH, way: 'down', to: this.spaces[space]!.area!, spiral: true });
  }

  /** The middle of a room if that is clear, or else the clearest square. */
  #anchorIn(space: number): Point {
    const room = (at: Point): number =>
      Math.min(
        contains(this.spaces[space]!.outline, at) ? distanceToWall(at, this.spaces[space]!) : 0,
        ...this.#taken.map((other) => apart(at, other) - 0.7),
      );
    const centre = centreOf(this.#bounds[space]!.box);
    if (room(centre) >= 0.95) return snap(centre);
    return snap(best([centre, ...this.#squaresOf(space)], (at) => room(at) - apart(at, centre) / 20));
  }

  finish(ground: Plan['ground']): Plan {
    this.spaces.forEach((space, index) => {
      if (space.area) space.anchor ??= this.#anchorIn(index);
    });
    const { spaces, doors, stairs, props } = this;
    return { ground, feetPerSquare: this.#site.build.feetPerSquare, spaces, doors, stairs, props, works: this.#works };
  }
}

function best(points: readonly Point[], score: (point: Point) => number): Point {
  const scores = points.map(score);
  return points[scores.indexOf(Math.max(...scores))]!;
}
