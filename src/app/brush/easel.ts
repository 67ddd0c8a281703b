import { batch, computed, signal } from '@preact/signals';
import { hexNumber, type Place } from '../../hex/numbering.ts';
import { centreOf, placeAt, type Spot, traceAll } from '../../hex/read/lattice.ts';
import { TERRAINS } from '../../hex/terrain.ts';
import {
  blankPainting,
  courseOf,
  filled,
  type Ground,
  groundAt,
  keptWithin,
  type Line,
  lookOf,
  type Mark,
  markAt,
  painted,
  type Painting,
  rubbedOut,
  samePlace,
  swept,
  USUAL_FRAME,
  withLine,
  withMark,
} from './painting.ts';

export type Tool = 'paint' | 'fill' | 'line' | 'mark' | 'rub' | 'pan' | 'picture';

export const PAINTS: readonly Ground[] = [
  ...TERRAINS.map((terrain) => ({ terrain })),
  { terrain: 'plains', cover: 'fields' },
  { terrain: 'forest', cover: 'conifer' },
  { terrain: 'hills', cover: 'broadleaf' },
  { terrain: 'mountains', cover: 'snow' },
  { terrain: 'mountains', cover: 'volcano' },
];

const MOST_UNDONE = 200;

/** The painting, its history and the tool in hand. A pointer and the keyboard both work by `press`, `drag` and `lift`. */
export class Easel {
  readonly tool = signal<Tool>('paint');
  /** None is the eraser. */
  readonly paint = signal<Ground | undefined>(PAINTS[1]);
  readonly reach = signal(0);
  readonly lineKind = signal<Line['kind']>('river');
  readonly markKind = signal<Mark['kind']>('village');
  /** Where a line that is being drawn a press at a time has got to. */
  readonly anchor = signal<Place | undefined>();

  readonly #steps = signal<readonly Painting[]>([blankPainting(USUAL_FRAME)]);
  readonly #step = signal(0);
  readonly #wet = signal<Painting | undefined>();
  readonly #cursor = signal<Place>(USUAL_FRAME.first);
  #stroke: Spot[] = [];

  /** Without the stroke that is under way. */
  readonly settled = computed(() => this.#steps.value[this.#step.value]!);
  readonly shown = computed(() => this.#wet.value ?? this.settled.value);
  readonly cursor = computed(() => keptWithin(this.settled.value.frame, this.#cursor.value));
  readonly canUndo = computed(() => this.#step.value > 0);
  readonly canRedo = computed(() => this.#step.value < this.#steps.value.length - 1);

  /** Starts afresh, with nothing to undo. */
  open(painting: Painting): void {
    this.#turnTo(0, [painting]);
  }

  commit(painting: Painting): void {
    if (painting === this.settled.value) return;
    const steps = [...this.#steps.value.slice(0, this.#step.value + 1).slice(-MOST_UNDONE), painting];
    this.#turnTo(steps.length - 1, steps);
  }

  undo(): void {
    if (this.canUndo.value) this.#turnTo(this.#step.value - 1);
  }

  redo(): void {
    if (this.canRedo.value) this.#turnTo(this.#step.value + 1);
  }

  #turnTo(step: number, steps = this.#steps.value): void {
    batch(() => {
      this.#steps.value = steps;
      this.#step.value = step;
      this.anchor.value = undefined;
      this.abandon();
    });
  }

  take(tool: Tool): void {
    this.tool.value = tool;
    this.anchor.value = undefined;
  }

  point(place: Place): void {
    if (!samePlace(place, this.#cursor.value)) this.#cursor.value = place;
  }

  press(spot: Spot): void {
    this.#stroke = [spot];
    this.drag(spot);
  }

  drag(spot: Spot): void {
    const from = this.#stroke.at(-1);
    if (!from) return;
    this.#stroke.push(spot);
    const { grid } = this.settled.value.frame;
    const covered = (): Place[] => swept(grid, traceAll(grid, [[from, spot]])[0]!, this.reach.value);
    const tool = this.tool.value;
    if (tool === 'paint') this.#wet.value = painted(this.shown.value, covered(), this.paint.value);
    if (tool === 'rub') this.#wet.value = rubbedOut(this.shown.value, covered());
    if (tool === 'line') {
      this.#wet.value = withLine(this.settled.value, this.lineKind.value, traceAll(grid, [this.#stroke])[0]!);
    }
  }

  /** Ends a stroke, which is then one step to undo. */
  lift(): void {
    const spot = this.#stroke.at(-1);
    if (!spot) return;
    const [before, after, tool] = [this.settled.value, this.shown.value, this.tool.value];
    const place = placeAt(before.frame.grid, spot);
    this.abandon();
    if (tool === 'fill') this.commit(filled(before, place, this.paint.value));
    else if (tool === 'line' && after === before) this.#leadLine(place);
    else if (tool === 'mark' && !markAt(before, place)) {
      this.commit(withMark(before, { ...place, kind: this.markKind.value, name: '' }));
    } else this.commit(after);
  }

  /** Forgets a stroke, as when a second finger shows that the first was the start of a pinch. */
  abandon(): void {
    this.#stroke = [];
    this.#wet.value = undefined;
  }

  /** A press and a lift, on the way between the middles of two hexes. */
  stroke(from: Place, to = from): void {
    const { grid } = this.settled.value.frame;
    this.press(centreOf(grid, from));
    this.drag(centreOf(grid, to));
    this.lift();
  }

  /** The first press starts a line, each press elsewhere carries it on, and a second press in one hex ends it. */
  #leadLine(place: Place): void {
    const [painting, anchor] = [this.settled.value, this.anchor.value];
    if (anchor) this.commit(withLine(painting, this.lineKind.value, courseOf(painting.frame.grid, [anchor, place])));
    this.anchor.value = anchor && samePlace(anchor, place) ? undefined : place;
  }
}

/** What is in a hex, to be read out. */
export function describeHex(painting: Painting, place: Place): string {
  const mark = markAt(painting, place);
  const lines = painting.lines.filter(({ waypoints }) => waypoints.some((other) => samePlace(other, place)));
  const parts = [
    lookOf(painting, place),
    ...new Set(lines.map(({ kind }) => kind)),
    mark && `${mark.kind} ${mark.name}`.trim(),
    groundAt(painting, place)?.label,
  ];
  return `${hexNumber(place)}: ${parts.filter(Boolean).join(', ')}`;
}
