import { boxAround, unitCircle } from '../../plan/geometry.ts';
import type { Outline, Point } from '../../plan/point.ts';
import { type Curtain, footprint, type Gate, GATEHOUSE_HALF_WIDTH } from './curtain.ts';
import type { Floor } from './floor.ts';
import { roadBetween } from './road.ts';
import { allRound, faceOf, leafAt, reachOf, rectangle, type Side, sidesAround, SOUTH } from './sides.ts';
import type { Site } from './site.ts';

const EARTHWORK = allRound(48);
const GATEHOUSE_DEPTH = 4;
/** The road runs this far past everything else, so that it leaves the picture. */
const ROAD_LENGTH = 9;

export interface Approach {
  /** Where the road meets the first defence. */
  readonly foot: Point;
  readonly gatehouse?: { readonly space: number; readonly top: number; readonly bottom: number };
  /** The open way from the gatehouse to the gate, when they are apart. */
  readonly causeway?: number;
}

/** Everything outside the outermost wall: motte or bank, moat, bridge, gatehouse and road. */
export function layApproach(site: Site, ground: Floor, curtain: Curtain): Approach {
  const { stream, defences, build } = site;
  const { x, bottom } = curtain.gate;
  const sides = sidesAround(reachOf(footprint(curtain).flat(), 0.5), EARTHWORK);
  const way = (from: number, to: number): Outline => rectangle({ left: x - 1, top: from, right: x + 1, bottom: to });
  let out = 0;
  const dig = (kind: 'motte' | 'bank' | 'moat', width: number): void => {
    ground.build({ kind, outline: faceOf(sides, out + width), hole: faceOf(sides, out) });
    out += width;
  };
  /** Where the earthworks so far end, on three lines south: through the gate, and `aside` of it each way. */
  const edges = (aside: number): number[] => [x - aside, x, x + aside].map((across) => southEdge(sides, out, across));

  let y = bottom;
  if (build.heart === 'shell') dig('motte', stream.between(4, 5.5));
  else if (!defences.moat && stream.chance(0.6)) dig('bank', stream.between(1.6, 2.6));
  const slopeEnd = build.heart === 'shell' ? Math.max(...edges(1)) : y;
  const stepsFrom = defences.gatehouse && !defences.moat ? y + GATEHOUSE_DEPTH : y;
  if (slopeEnd > stepsFrom) ground.build({ kind: 'steps', outline: way(stepsFrom, slopeEnd), facing: SOUTH });
  if (defences.moat) {
    const near = Math.min(...edges(1));
    dig('moat', defences.moat.widthFeet / build.feetPerSquare);
    y = Math.ceil(Math.max(...edges(defences.gatehouse ? GATEHOUSE_HALF_WIDTH : 1)) + 0.3);
    ground.build({ kind: defences.moat.bridge, outline: way(Math.max(bottom, near - 0.6), y), facing: SOUTH });
  }

  const foot: Point = [x, Math.max(slopeEnd, defences.gatehouse ? y + GATEHOUSE_DEPTH : y)];
  if (y > bottom) ground.build(roadBetween([x, bottom], [x, y]));
  const end = Math.max(foot[1], boxAround(faceOf(sides, out)).bottom) + ROAD_LENGTH;
  const drift = stream.between(-1, 1);
  ground.build(roadBetween(foot, [x + drift * 5, end], drift * 3));
  if (!defences.gatehouse) return { foot };
  const gatehouse = { space: raiseGatehouse(site, ground, x, y), top: y, bottom: y + GATEHOUSE_DEPTH };
  return { foot, gatehouse, ...(y > bottom && { causeway: ground.add({ outline: way(bottom, y) }, 'yard') }) };
}

/** How far south a shape, grown by `offset`, extends at `x`. */
function southEdge(sides: readonly Side[], offset: number, x: number): number {
  const southern = sides.filter(({ normal }) => normal[1] > 0.1);
  return Math.min(...southern.map(({ normal, distance }) => (distance + offset - x * normal[0]) / normal[1]));
}

/** A passage with a guard bay on each side, in a block whose front is two bastions. */
function raiseGatehouse({ eastern, defences }: Site, ground: Floor, x: number, top: number): number {
  const bottom = top + GATEHOUSE_DEPTH;
  const mirrored = (half: readonly Point[]): Outline => [
    ...half.map(([dx, y]): Point => [x + dx, y]),
    ...half.toReversed().map(([dx, y]): Point => [x - dx, y]),
  ];
  const bastion = Array.from({ length: 9 }, (_, step): Point => {
    const [dx, dy] = unitCircle(step / 16);
    return [2.4 + 1.2 * dx, bottom + 1.2 * dy];
  });
  const front: Point[] =
    eastern || defences.wooden
      ? [
          [GATEHOUSE_HALF_WIDTH, bottom + 0.7],
          [1.2, bottom + 0.7],
          [1.2, bottom],
        ]
      : bastion;
  ground.raise({ kind: 'gatehouse', outline: mirrored([[GATEHOUSE_HALF_WIDTH, top], ...front]), facing: SOUTH }, false);
  const bays: Point[] = [
    [1, top],
    [1, top + 1],
    [3, top + 1],
    [3, bottom - 1],
    [1, bottom - 1],
    [1, bottom],
  ];
  return ground.add({ outline: mirrored(bays) }, 'cross', 'gatehouse');
}

export const gateLeaf = ({ x }: Pick<Gate, 'x'>, y: number): [Point, Point] => leafAt([x, y], SOUTH, 2);

/** Hangs the gatehouse's gates, once the passage behind it is there. */
export function closeGatehouse({ ruined }: Site, ground: Floor, { gatehouse, causeway }: Approach, gate: Gate): void {
  if (!gatehouse) return;
  ground.hang(ruined ? 'arch' : 'gate', gatehouse.space, gateLeaf(gate, gatehouse.bottom));
  if (causeway !== undefined) ground.hang('arch', gatehouse.space, gateLeaf(gate, gatehouse.top));
}
