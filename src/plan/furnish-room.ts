import type { Stream } from '../dice/stream.ts';
import { flood } from './furnish-flood.ts';
import { boundsOf, cornersOf, Floor, type Footprint, overlap, type Room, UPRIGHT } from './furnish-floor.ts';
import { PROP_SIZES } from './furnish-sizes.ts';
import { against, cornerSpots, facingEntry, rows, type Size, type Spot, wallSpots } from './furnish-spots.ts';
import { boxAround, centreOf, contains, midpoint, snapped, stepped } from './geometry.ts';
import { nearest, outwardFrom } from './lattice.ts';
import type { Prop } from './model.ts';
import type { Point } from './point.ts';
import { inwardFrom, onFloor } from './space.ts';
import type { PropKind } from './vocabulary.ts';

export interface Wanted {
  readonly kind: PropKind;
  readonly hidden?: boolean | undefined;
  /** How many, if they fit. */
  readonly count?: number | undefined;
}

/** Where each kind belongs. Those listed first choose first. */
const HABITS = {
  threshold: ['trap'],
  honoured: ['dais', 'throne', 'altar', 'statue'],
  central: [
    'pool',
    'circle',
    'fountain',
    'well',
    'pit',
    'tomb',
    'table',
    'fire',
    'cauldron',
    'bell',
    'machine',
    'anvil',
    'pillar',
    'grate',
  ],
  wall: ['hearth', 'bed', 'shelf', 'rack', 'tapestry', 'mirror', 'desk', 'bench', 'roots', 'chest'],
  corner: ['web', 'cage', 'nest', 'brazier', 'crate', 'barrel'],
  strewn: ['rubble', 'stalagmite', 'crystal', 'fungus', 'bones'],
  flood: ['water'],
} as const satisfies Record<string, readonly PropKind[]>;
type Habit = keyof typeof HABITS;

const HABIT_OF = new Map(
  Object.entries(HABITS).flatMap(([habit, kinds]) => kinds.map((kind) => [kind, habit as Habit])),
);
const PRECEDENCE: readonly PropKind[] = [...HABIT_OF.keys()];

/** These have no front, or are drawn from the side. */
const UNTURNED = new Set<PropKind>([
  ...HABITS.strewn,
  'trap',
  'statue',
  'fire',
  'cauldron',
  'bell',
  'anvil',
  'pillar',
  'brazier',
  'nest',
  'barrel',
]);
const RAISED: readonly PropKind[] = ['throne', 'altar', 'statue'];
const MOST_OF_A_KIND = 24;

const countOf = ({ count = 1 }: Wanted): number => Math.max(1, Math.min(MOST_OF_A_KIND, Math.floor(count) || 1));

/** Each try at a room is more cramped than the last. The first sets out sets whole; the rest see to one of each kind first. */
const EASES = [1, 1, 0.8, 0.62, 0.48, 0.36, 0.25, 0.15];

export function furnishRoom(
  room: Room,
  wanted: readonly Wanted[],
  scale: number,
  stream: Stream,
): { props: Prop[]; anchor: Point } {
  const ordered = wanted.toSorted((a, b) => PRECEDENCE.indexOf(a.kind) - PRECEDENCE.indexOf(b.kind));

  for (let attempt = 0; ; attempt++) {
    const ease = EASES[attempt]!;
    const furnisher = new Furnisher(room, scale, ease, stream);
    if (attempt > 0 && ordered[0]!.kind !== 'trap') furnisher.floor.nudgeNumber();
    const last = attempt === EASES.length - 1;
    const whole = ordered.every(
      (want) => furnisher.place(want, attempt === 0 ? countOf(want) : 1) || (last && furnisher.squeeze(want)),
    );
    if (!whole) continue;
    if (attempt > 0) for (const want of ordered) if (countOf(want) > 1) furnisher.place(want, countOf(want) - 1);
    return { props: furnisher.props, anchor: snapped(...furnisher.floor.anchor) };
  }
}

class Furnisher {
  readonly props: Prop[] = [];
  readonly floor: Floor;
  readonly #scale: number;
  readonly #ease: number;
  readonly #stream: Stream;
  #spots: Spot[] | undefined;
  #emptyDais: Footprint | undefined;

  constructor(room: Room, scale: number, ease: number, stream: Stream) {
    this.floor = new Floor(room, scale, ease);
    this.#scale = scale;
    this.#ease = ease;
    this.#stream = stream;
  }

  /** Places up to `count`, and says whether there is now at least one. Large things shrink to suit a small room. */
  place(want: Wanted, count: number): boolean {
    // A flood would cover all that a ward has within it.
    if (want.kind === 'water')
      return this.floor.room.space.shape === 'yard' ? this.place({ ...want, kind: 'pool' }, 1) : this.#flood(want);
    const before = this.props.length;
    const [width, depth] = PROP_SIZES[want.kind];
    for (const shrink of Math.max(width, depth) > 1 ? [1, 0.8, 0.6] : [1]) {
      const scale = this.#scale * this.#ease * shrink;
      const size: Size = [width * scale, depth * scale];
      for (const footprint of this.#footprints(want.kind, size, countOf(want))) {
        this.floor.take(footprint);
        this.#add(want, footprint);
        if (want.kind === 'dais') this.#emptyDais = footprint;
        if (this.props.length - before === count) return true;
      }
      if (this.props.length > before) return true;
    }
    return false;
  }

  /** The last resort, for a floor with no room at all: the key mentions the thing, so it is drawn, tiny, by the number. */
  squeeze(want: Wanted): true {
    const { anchor, room } = this.floor;
    const free = (at: Point) =>
      onFloor(room.space, at) && !this.props.some((prop) => Math.hypot(prop.at[0] - at[0], prop.at[1] - at[1]) < 0.12);
    const at = nearest(stepped(anchor, UPRIGHT, 0.5), 0.13, free) ?? anchor;
    this.#add(want, { at, facing: UPRIGHT, width: 0.12, depth: 0.12 });
    return true;
  }

  #add({ kind, hidden }: Wanted, footprint: Footprint): void {
    const prop: Prop = { kind, space: this.floor.room.index, at: snapped(...footprint.at) };
    if (!UNTURNED.has(kind)) prop.facing = snapped(...footprint.facing);
    if (footprint.width < PROP_SIZES[kind][0] * this.#scale - 0.01)
      prop.outline = cornersOf(footprint).map((corner) => snapped(...corner));
    if (hidden) prop.hidden = true;
    this.props.push(prop);
  }

  /** Free ground for a kind, best first. Each is taken before the next is looked for. */
  *#footprints(kind: PropKind, size: Size, count: number): Generator<Footprint> {
    const habit = HABIT_OF.get(kind)!;
    const upright = UNTURNED.has(kind);
    const inRows = habit === 'central' || ((kind === 'desk' || kind === 'bench') && count > 2);
    if (RAISED.includes(kind) && this.#emptyDais) yield this.#onDais(this.#emptyDais, size, upright);
    if (habit === 'threshold') yield* this.#insideDoors(size);
    if (inRows) yield* this.#inRows(kind, size, count);
    else if (habit === 'honoured') yield* this.#along(facingEntry(this.#walls(), this.floor), size, upright);
    else if (habit === 'strewn') yield* this.#strewn(size, count);
    else if (habit === 'corner') yield* this.#inCorners(kind, size, upright);
    if (inRows) return;
    if (habit !== 'threshold') yield* this.#along(this.#fromAnywhere(this.#walls()), size, upright);
    const mustTouchWall = habit === 'wall' || habit === 'honoured' || kind === 'web';
    if (!mustTouchWall || this.#ease < 0.7) yield* this.#nearMiddle(size);
  }

  #walls(): Spot[] {
    return (this.#spots ??= wallSpots(this.floor));
  }

  #fromAnywhere(spots: readonly Spot[]): Spot[] {
    const first = Math.floor(this.#stream.fraction() * spots.length);
    return [...spots.slice(first), ...spots.slice(0, first)];
  }

  *#along(spots: readonly Spot[], size: Size, upright: boolean): Generator<Footprint> {
    for (const spot of spots) {
      const footprint = against(spot, size, this.floor, upright);
      if (footprint) yield footprint;
    }
  }

  #onDais({ at, facing, depth: daisDepth }: Footprint, [width, depth]: Size, upright: boolean): Footprint {
    this.#emptyDais = undefined;
    const scale = Math.min(1, (daisDepth * 0.6) / depth);
    return {
      at: stepped(at, facing, -0.12 * daisDepth),
      facing: upright ? UPRIGHT : facing,
      width: width * scale,
      depth: depth * scale,
    };
  }

  *#insideDoors([width, depth]: Size): Generator<Footprint> {
    const { entry, doors, space } = this.floor.room;
    for (const { at, facing } of [
      entry,
      ...doors.map((door) => ({ at: midpoint(...door.leaf), facing: inwardFrom(door, space) })),
    ]) {
      const footprint = { at: stepped(at, facing, depth / 2 + 0.24), facing: UPRIGHT, width, depth };
      if (this.floor.fits(footprint, 'doorways')) yield footprint;
    }
  }

  /** Stores are stacked in one corner, and other things take a corner each. */
  *#inCorners(kind: PropKind, size: Size, upright: boolean): Generator<Footprint> {
    for (const { at, facing } of this.#fromAnywhere(cornerSpots(this.floor, size[0]))) {
      const pitch = size[0] + 0.05;
      const stack =
        kind === 'barrel' || kind === 'crate'
          ? ([
              [0, 0],
              [1, 0],
              [0, 1],
              [2, 0],
              [1, 1],
            ] as const)
          : ([[0, 0]] as const);
      const spots = stack.map(([aside, out]) => ({
        at: stepped(stepped(at, [facing[1], -facing[0]], aside * pitch), facing, out * pitch),
        facing,
      }));
      yield* this.#along(spots, size, upright);
    }
  }

  *#strewn([width, depth]: Size, count: number): Generator<Footprint> {
    const { left, top, right, bottom } = this.floor.box;
    for (let tries = 0; tries < 6 * count; tries++) {
      const footprint = {
        at: [this.#stream.between(left, right), this.#stream.between(top, bottom)] as const,
        facing: UPRIGHT,
        width,
        depth,
      };
      if (this.floor.fits(footprint)) yield footprint;
    }
  }

  /** The middle of the room, even if the number has to move for it. Long things lie along the room. */
  *#inRows(kind: PropKind, [width, depth]: Size, count: number): Generator<Footprint> {
    const { floor } = this;
    const wide = floor.box.right - floor.box.left >= floor.box.bottom - floor.box.top;
    const lengthwise = kind === 'table' || kind === 'pool' || (kind === 'tomb' && count === 1);
    const facing: Point =
      lengthwise && wide !== width > depth ? [1, 0] : kind === 'bench' ? squared(floor.room.entry.facing) : UPRIGHT;
    const { left, top, right, bottom } = boundsOf({ at: [0, 0], facing, width, depth });
    const sets = [1.2, 0.6, 0.15].map((aisle) =>
      rows(count, [right - left, bottom - top], aisle, floor)
        .map((at) => ({ at, facing, width, depth }))
        .filter((footprint) => floor.fits(footprint, 'number')),
    );
    const set = sets.reduce((best, other) => (other.length > best.length ? other : best));
    if (!set.every((footprint) => floor.fits(footprint))) {
      const wanted = set.map(boundsOf);
      floor.moveNumber((number) => !wanted.some((box) => overlap(boundsOf(number), box)));
    }
    for (const footprint of set) if (floor.fits(footprint)) yield footprint;
    yield* this.#nearMiddle([width, depth], facing);
  }

  *#nearMiddle([width, depth]: Size, facing = UPRIGHT): Generator<Footprint> {
    const { left, top, right, bottom } = this.floor.box;
    const pitch = Math.min(0.5, Math.max(right - left, bottom - top) / 20);
    const fits = (at: Point) => this.floor.fits({ at, facing, width, depth });
    for (const centre of [centreOf(this.floor.box), this.floor.anchor]) {
      const next = outwardFrom(centre, pitch, fits, this.floor.rangeOf({ at: centre, facing, width, depth }));
      for (let at; (at = next());) yield { at, facing, width, depth };
    }
  }

  #flood(want: Wanted): true {
    if (this.props.some(({ kind }) => kind === 'water')) return true;
    const { room, anchor } = this.floor;
    const outline = flood(room, this.#stream);
    const wet = (at: Point) => contains(outline, at) && onFloor(room.space, at);
    const at = snapped(...(nearest(centreOf(boxAround(outline)), 0.25, wet) ?? anchor));
    this.floor.moveNumber((number) => !cornersOf(number).some((corner) => contains(outline, corner)));
    this.props.push({ kind: 'water', space: room.index, at, outline, ...(want.hidden && { hidden: true }) });
    return true;
  }
}

const squared = ([east, south]: Point): Point =>
  Math.abs(east) > Math.abs(south) ? [Math.sign(east), 0] : [0, Math.sign(south) || 1];
