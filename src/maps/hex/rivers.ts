import type { Path, River } from '../../campaign/entities/wilderness.ts';
import { type Cell, directionTowards, isLand } from '../../hex/atlas.ts';
import type { Direction } from '../../hex/model.ts';
import type { Point } from '../../plan/point.ts';
import {
  across,
  between,
  cheapest,
  type Curve,
  curvesThrough,
  distance,
  intersection,
  moved,
  sampled,
} from '../curves.ts';
import type { Shores } from './ground.ts';
import { wobbled } from './outlines.ts';
import type { Roads } from './roads.ts';
import { middleOf, outsideBy, reserveLine, type Sheet, sideKey, sideMiddle } from './sheet.ts';

/** A piece of a river that lies in one hex. */
export interface Reach {
  readonly cell: Cell;
  readonly curve: Curve;
  readonly width: number;
}

/** A river from its source, or from where it leaves a lake, to where it next ends. */
export interface Course {
  readonly river: River;
  readonly reaches: readonly Reach[];
}

/** What a river must find its way among. */
export interface Banks {
  readonly shores: Shores;
  readonly roads: Roads;
  readonly sites: ReadonlySet<Cell>;
  /** The path that crosses the river in a hex. */
  readonly crossed: ReadonlyMap<Cell, Path>;
}

/** A river's way through a land hex, with no side at a source or at a confluence. */
interface Passage {
  readonly cell: Cell;
  readonly entry?: Direction | undefined;
  readonly exit?: Direction | undefined;
}

/** A river that enters the map is as wide as if it had this many hexes behind it. */
const UPSTREAM_HEXES = 10;
export const CANYON_WIDTH = 18;

/** How many hexes drain through each hex. Where rivers run in a circle, the count stops there. */
function drainage(sheet: Sheet, rivers: readonly River[]): Map<Cell, number> {
  const flow = new Map<Cell, number>();
  const below = new Map<Cell, Cell>();
  const waiting = new Map<Cell, number>();
  for (const river of rivers) {
    const cells = cellsOf(sheet, river);
    cells.forEach((cell, i) => {
      flow.set(cell, Math.max(flow.get(cell) ?? 1, i === 0 && river.before !== undefined ? UPSTREAM_HEXES : 1));
      const next = cells[i + 1];
      if (!next || below.has(cell)) return;
      below.set(cell, next);
      waiting.set(next, (waiting.get(next) ?? 0) + 1);
    });
  }
  const ready = [...flow.keys()].filter((cell) => !waiting.has(cell));
  for (const cell of ready) {
    const next = below.get(cell);
    if (!next) continue;
    flow.set(next, flow.get(next)! + flow.get(cell)!);
    waiting.set(next, waiting.get(next)! - 1);
    if (waiting.get(next) === 0) ready.push(next);
  }
  return flow;
}

const cellsOf = ({ atlas }: Sheet, river: River): Cell[] => river.hexes.flatMap((hex) => atlas.byNumber.get(hex) ?? []);

const widthFor = (flow: number): number => Math.min(0.5 + Math.sqrt(flow) * 0.85, 7.5);

/** A river's passages over land, split wherever it runs through a lake. */
function runsOf(sheet: Sheet, river: River): Passage[][] {
  const cells = cellsOf(sheet, river);
  const runs: Passage[][] = [[]];
  cells.forEach((cell, i) => {
    const towards = (other?: Cell): Direction | undefined => other && directionTowards(sheet.atlas.grid, cell, other);
    const passage = { cell, entry: towards(cells[i - 1]) ?? river.before, exit: towards(cells[i + 1]) ?? river.beyond };
    if (isLand(cell)) runs.at(-1)!.push(passage);
    else runs.push([]);
  });
  return runs.filter((run) => run.length > 0);
}

/** The points at which a river might leave a hex, the most natural first. */
function gatesOf(sheet: Sheet, { shores }: Banks, cell: Cell, side: Direction): Point[] {
  const next = cell.neighbours[side];
  if (!next || !isLand(next)) return [shores.exit(cell, side)];
  const middle = sideMiddle(sheet, cell, side);
  const drift = wobbled(middle, 9, 40)[0] - middle[0];
  return [drift, -12.5, 12.5].map((shift) => moved(middle, across(sheet.sides[side]!), shift));
}

/** The points by way of which a river crosses a hex: beside its roads, round its site, and under its bridge. */
function steer(sheet: Sheet, banks: Banks, { cell, exit }: Passage, from?: Point, fixed?: Point): [Point, Point?] {
  const middle = middleOf(cell);
  const gates = exit === undefined ? [undefined] : gatesOf(sheet, banks, cell, exit);
  const natural = (gate?: Point): Point =>
    fixed ?? wobbled(between(middle, between(from ?? middle, gate ?? middle, 0.5), 0.55), 7, 33);
  const arms = banks.roads.arms(cell);
  const hasSite = banks.sites.has(cell);
  if (arms.length === 0 && !hasSite) return [natural(gates[0]), gates[0]];

  const road = arms.flatMap((arm) => sampled([arm], 7)).filter((point) => outsideBy(sheet, cell, point) < 9);
  const path = banks.crossed.get(cell);
  const ways = banks.roads.arms(cell, path).map((arm) => sampled([arm], 12));
  const crowding = (point: Point): number => {
    let nearest = 11;
    for (const other of road) nearest = Math.min(nearest, distance(point, other));
    return 11 - nearest + (hasSite ? Math.max(0, 19 - distance(point, middle)) : 0);
  };
  const strain = (a: Point, b: Point): number => {
    const length = distance(a, b);
    let sum = 0;
    for (let share = 0.1; share < 1; share += 0.2) sum += crowding(between(a, b, share));
    return length * (1 + sum / 12);
  };
  const crosses = (a: Point, b: Point): boolean =>
    ways.some((line) => line.some((point, i) => i > 0 && intersection(a, b, line[i - 1]!, point)));
  const swerves = fixed ? [] : sheet.corners.map((corner) => moved(middle, corner, hasSite ? 0.62 : 0.45));
  const choices = gates.flatMap((gate) => [natural(gate), ...swerves].map((bend): [Point, Point?] => [bend, gate]));
  return cheapest(choices, ([bend, gate = bend]) => {
    const crossing = crosses(from ?? bend, bend) || crosses(bend, gate);
    const wrong = crossing ? (path ? 0 : 50) : path ? 400 : 0;
    return strain(from ?? bend, bend) + strain(bend, gate) + crowding(gate) * 4 + crowding(bend) + wrong;
  })!;
}

export function traceRivers(sheet: Sheet, rivers: readonly River[], banks: Banks): Course[] {
  const flow = drainage(sheet, rivers);
  const runs = rivers
    .toSorted((a, b) => Number(a.canyon ?? false) - Number(b.canyon ?? false))
    .flatMap((river) => runsOf(sheet, river).map((run) => ({ river, run })));

  // Rivers share one bend in a hex, so they join exactly. One that flows on chooses it before one that ends there.
  const bends = new Map<Cell, Point>();
  // They share their way out too, so that a river stays within its canyon.
  const ways = new Map<number, [Point, Point?]>();
  const gated = runs.map(({ run }) => {
    const { cell, entry } = run[0]!;
    const gates = [entry === undefined ? undefined : banks.shores.exit(cell, entry)];
    for (const passage of run.filter(({ exit }) => exit !== undefined)) {
      const [bend, gate] = ways.getOrInsertComputed(sideKey(passage.cell, passage.exit!), () =>
        steer(sheet, banks, passage, gates.at(-1), bends.get(passage.cell)),
      );
      bends.set(passage.cell, bend);
      gates.push(gate);
    }
    return gates;
  });

  return runs.map(({ river, run }, r) => {
    const gates = gated[r]!;
    const stops = run.flatMap((passage, i) => {
      const { cell, entry } = passage;
      const bend = bends.getOrInsertComputed(cell, () => steer(sheet, banks, passage, gates[i])[0]);
      const above = entry === undefined ? undefined : cell.neighbours[entry];
      const inflow = Math.min(flow.get(cell)!, ((above && flow.get(above)) ?? Infinity) + 0.5);
      const outflow = { cell, point: bend, width: widthFor(flow.get(cell)! - 0.5) };
      return gates[i] ? [{ cell, point: gates[i], width: widthFor(inflow - 0.5) }, outflow] : [outflow];
    });
    const mouth = gates[run.length];
    const curves = curvesThrough([...stops.map(({ point }) => point), ...(mouth ? [mouth] : [])]);
    const reaches = curves.map((curve, i) => ({ cell: stops[i]!.cell, curve, width: stops[i]!.width }));
    for (const { curve, width } of reaches) {
      reserveLine(sheet, sampled([curve], 4), river.canyon ? CANYON_WIDTH : width + 1);
    }
    return { river, reaches };
  });
}
