import { directionVector, DIRECTIONS, isLand, type Cell } from '../../hex/atlas.ts';
import type { Direction, MapLine } from '../../hex/model.ts';
import type { Drainage } from './drainage.ts';
import { levelFor, type Field, type Survey } from './survey.ts';

/** A river is drawn back up to where it has this share of the flow that makes it worth drawing. */
const HEADWATER = 0.2;
/** A stream that joins a river is worth drawing with this share of that flow. */
const TRIBUTARY = 0.55;
/** In hexes of its own. A shorter stream is left out, as is one that runs beside another, unless it drains a lake. */
const SHORTEST = 3;

/** Gathers the rain down each outflow, and draws the streams that carry the most. */
export function runRivers(survey: Survey, { outflow, upstream }: Drainage, rain: Field): MapLine[] {
  const flow = new Float64Array(rain.length);
  /** Each cell's largest feeder, which is the way that its river comes from. */
  const feeder = outflow.map((): Cell | undefined => undefined);
  for (const cell of upstream.toReversed()) {
    const { terrain } = cell.hex;
    flow[cell.index]! += rain[cell.index]! * (terrain === 'mountains' ? 4 : terrain === 'hills' ? 2 : 1);
    const next = outflow[cell.index];
    if (!next) continue;
    flow[next.index]! += flow[cell.index]!;
    const rival = feeder[next.index];
    if (!rival || flow[cell.index]! > flow[rival.index]!) feeder[next.index] = cell;
  }

  const land = upstream.filter(isLand);
  // Small hexes thin the rivers out, and so does a large map, which shows only the greater ones.
  const thinning = Math.sqrt(Math.max(1, survey.grain, Math.min(3.5, survey.breadth / 20)));
  const enough = levelFor(flow, land, survey.wanted.rivers / thinning);
  const wet = new Uint8Array(rain.length);
  const rivers: MapLine[] = [];
  for (const mouth of land) {
    const into = outflow[mouth.index];
    const joins = into !== undefined && isLand(into);
    if (wet[mouth.index] || flow[mouth.index]! < enough * (joins ? TRIBUTARY : 1) || (joins && !wet[into.index]))
      continue;
    const course = [mouth];
    for (let up = feeder[mouth.index]; up && flow[up.index]! >= enough * HEADWATER; up = feeder[up.index]) {
      course.push(up);
      // It rises at a lake, or where it comes out of the mountains unless it is already large there.
      if (!isLand(up) || (up.hex.terrain === 'mountains' && flow[up.index]! < enough)) break;
    }
    const apart = course.filter(({ neighbours }) => !neighbours.some((next) => next && wet[next.index]));
    if (isLand(course.at(-1)!) && (course.length < SHORTEST || apart.length * 2 < course.length)) continue;
    for (const { index } of course) wet[index] = 1;
    const hexes = [...course.toReversed(), ...(into ? [into] : [])].map(({ number }) => number);
    rivers.push({ kind: 'river', hexes, ...(!into && { beyond: wayOut(survey, course[1]!, mouth) }) });
  }
  return rivers;
}

/** Where a river from lower ground passes through a range, it has worn the mountains down to a gap in the hills. */
export function cutGaps({ atlas }: Survey, rivers: readonly MapLine[]): void {
  // Tributaries come first, because a gap that one cuts carries on down the river that it joins.
  for (const { hexes } of rivers.toReversed()) {
    let isLow = false;
    for (const number of hexes) {
      const { hex } = atlas.byNumber.get(number)!;
      if (hex.terrain !== 'mountains') isLow = true;
      else if (isLow) hex.terrain = 'hills';
    }
  }
}

/** The side by which a river leaves the map with the least turning. */
function wayOut({ atlas }: Survey, from: Cell, last: Cell): Direction {
  const ahead = (side: Direction): number => {
    const [x, y] = directionVector(atlas.grid, side);
    return x * (last.x - from.x) + y * (last.y - from.y);
  };
  return DIRECTIONS.filter((side) => !last.neighbours[side]).reduce((a, b) => (ahead(b) > ahead(a) ? b : a));
}
