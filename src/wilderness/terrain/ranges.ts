import type { Stream } from '../../dice/stream.ts';
import { isLand, type Cell } from '../../hex/atlas.ts';
import { acrossMap, anyWay, noiseOf, unit, type Field, type Survey, type Vector } from './survey.ts';

/** How far the ranges have lifted each cell, from 0 to about 1. */
export interface Uplift {
  /** The ridges themselves, which fall away within a few hexes. */
  readonly ridges: Field;
  /** The broad swell under them, which sends rivers away from a range. */
  readonly swell: Field;
}

interface Ridge {
  readonly from: Vector;
  readonly heading: Vector;
  /** In hexes. */
  readonly length: number;
  readonly width: number;
  readonly height: number;
}

const COLUMN_GAP = Math.sqrt(3) / 2;
/** Ground lifted this far will be mountains, near enough to tell when there are enough of them. */
const MOUNTAINOUS = 0.6;
const SWELL_WIDTHS = 3;

/**
 * Draws ranges as wandering lines with spurs, until there are mountains enough.
 * Ridged noise was rejected: its ridges close into rings, and a small map may get none.
 */
export function raiseRanges(survey: Survey, inland: Field): Uplift {
  const { atlas, grain, breadth, wanted, downhill } = survey;
  const dice = survey.stream('ranges');
  const land = atlas.cells.filter(isLand);
  const uplift = { ridges: new Float64Array(atlas.cells.length), swell: new Float64Array(atlas.cells.length) };
  const [bends, trends] = [noiseOf(dice, 12 * grain), noiseOf(dice, 70 * grain)];
  const summits = noiseOf(dice, 4.5 * grain);
  // A large map has room for great ranges as well as many.
  const greatness = Math.max(1, Math.sqrt(breadth / grain / 24));
  let wanting = land.length * wanted.mountains;

  const draw = ({ from, heading, length, width, height }: Ridge, isSpur: boolean): void => {
    let [x, y] = from;
    for (let gone = 0; gone < length; gone += 0.7) {
      const way = swung(heading, 0.8 * bends(x, y));
      const taper = Math.min(1, 0.45 + (length - gone) / (width * 3));
      wanting -= lift(survey, uplift, [x, y], width, height * taper * (1 + 0.22 * summits(x, y)));
      if (!isSpur && dice.chance(0.16 / width)) {
        const spur = { heading: swung(way, dice.pick([-1.6, 1.6])), length: width * dice.between(1.8, 3.4) };
        draw({ ...spur, from: [x, y], width: width * 0.75, height: height * 0.82 }, true);
      }
      [x, y] = [x + way[0] * 0.7, y + way[1] * 0.7];
    }
  };

  for (let tries = land.length; wanting > 0 && tries > 0; tries--) {
    const { x, y } = roomiest(survey, dice, land, inland, uplift.swell);
    // Ranges lie across the slope of the country, and their neighbours run much the same way.
    const strike = survey.country === 'islands' ? anyWay(dice) : ([-downhill[1], downhill[0]] as const);
    const heading = swung(strike, 1.2 * trends(x, y) + dice.between(-0.4, 0.4));
    const size = dice.between(0.5, 1) * greatness;
    const width = grain * (1.5 + 0.75 * size);
    const length = Math.max(width, Math.min(grain * 12 * size, (wanting / width) * 0.9));
    for (const sign of [1, -1]) {
      draw({ from: [x, y], heading: [sign * heading[0], sign * heading[1]], length, width, height: 1 }, false);
    }
  }
  return uplift;
}

/** Turns a heading aside by an amount that is the tangent of the angle. */
const swung = ([x, y]: Vector, amount: number): Vector => unit([x - y * amount, y + x * amount]);

/** The best of a few places for a new range: clear of the others, away from the sea, and up the slope. */
function roomiest(survey: Survey, dice: Stream, land: readonly Cell[], inland: Field, swell: Field): Cell {
  const merit = (cell: Cell): number => {
    const [x, y] = acrossMap(survey, cell);
    // On a small map, the one range should not be lost off the edge or stand where the rivers leave.
    const placing =
      (-(x * survey.downhill[0] + y * survey.downhill[1]) - 2.5 * (x ** 6 + y ** 6)) *
      Math.min(0.2, 3 / survey.breadth);
    return (
      Math.min(1, inland[cell.index]! / (5 * survey.grain)) - 3 * swell[cell.index]! + placing + dice.between(0, 0.2)
    );
  };
  const places = Array.from({ length: 5 }, () => dice.pick(land));
  const merits = places.map(merit);
  return places[merits.indexOf(Math.max(...merits))]!;
}

/** Lifts the cells around a point of a ridge, and counts the land that this makes mountainous. */
function lift(survey: Survey, { ridges, swell }: Uplift, [x, y]: Vector, width: number, height: number): number {
  const { atlas, columns, rows } = survey;
  const reach = width * SWELL_WIDTHS;
  let raised = 0;
  const lastColumn = Math.min(columns, (x + reach) / COLUMN_GAP);
  for (let column = Math.max(1, Math.ceil((x - reach) / COLUMN_GAP)); column <= lastColumn; column++) {
    const top = (column - 1) * rows;
    const middle = y - atlas.cells[top]!.y;
    for (let row = Math.max(0, Math.ceil(middle - reach)); row < rows && row <= middle + reach; row++) {
      const cell = atlas.cells[top + row]!;
      const away = Math.sqrt((cell.x - x) ** 2 + (cell.y - y) ** 2);
      const ridge = height * (1 - away / width);
      if (ridge >= MOUNTAINOUS && ridges[cell.index]! < MOUNTAINOUS && isLand(cell)) raised++;
      ridges[cell.index] = Math.max(ridges[cell.index]!, ridge);
      swell[cell.index] = Math.max(swell[cell.index]!, height * (1 - away / reach));
    }
  }
  return raised;
}
