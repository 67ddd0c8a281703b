import { directionVector, isLand, turned } from '../../hex/atlas.ts';
import type { Direction } from '../../hex/model.ts';
import { acrossMap, fieldOf, noiseOf, type Field, type Survey } from './survey.ts';

export interface Climate {
  /** The side that the prevailing wind comes from. */
  readonly wind: Direction;
  /** About 1 in open country, more on a windward slope, and less in the lee of a range. */
  readonly rain: Field;
  /** From 0 at the ice to 1 in the tropics. */
  readonly warmth: Field;
}

/** The shares of its moisture that the wind loses in crossing a hex. */
const WRUNG = { mountains: 0.36, hills: 0.05 };
/** The shares of what it has lost that it takes up again. */
const REGAINED = { water: 0.4, land: 0.07 };
/** From the ice to the tropics. A fantasy world is small, so that one large map can hold both. */
const MILES_OF_CLIMATE = 1300;

export function blowWind(survey: Survey, relief: Field): Climate {
  const { atlas, grain, rows, hexMiles, wanted } = survey;
  const dice = survey.stream('climate');
  // Westerlies are the commonest, as they are in our own temperate lands.
  const wind = dice.pick([4, 5, 4, 5, 1, 2]);
  const [windX, windY] = directionVector(atlas.grid, wind);
  const upwind = [wind, wind, turned(wind, -1), turned(wind, 1)];
  // Cells lie in ranks across the wind, and each takes its air from the ranks before it.
  const ranks = Map.groupBy(atlas.cells, ({ x, y }) =>
    Math.round(2 * ((x - atlas.cells[0]!.x) * windX + (y - atlas.cells[0]!.y) * windY)),
  );

  const moisture = new Float64Array(atlas.cells.length);
  const rain = new Float64Array(atlas.cells.length);
  for (const [, rank] of [...ranks].sort(([a], [b]) => b - a)) {
    for (const cell of rank) {
      let [air, climb] = [0, 0];
      for (const side of upwind) {
        const from = cell.neighbours[side];
        air += (from ? moisture[from.index]! : 0.9) / upwind.length;
        climb += from ? (relief[cell.index]! - relief[from.index]!) / upwind.length : 0;
      }
      const { terrain } = cell.hex;
      const wrung = terrain === 'mountains' || terrain === 'hills' ? WRUNG[terrain] : 0;
      rain[cell.index] = air * (1 + 0.8 * grain * Math.max(0, climb));
      moisture[cell.index] = air + ((1 - air) * (isLand(cell) ? REGAINED.land : REGAINED.water) - air * wrung) / grain;
    }
  }

  const span = Math.min(0.85, (rows * hexMiles) / MILES_OF_CLIMATE);
  // The more latitudes a map spans, the nearer its middle is to temperate.
  const middle = wanted.warmth + (survey.country === 'desert' ? 0 : (0.52 - wanted.warmth) * span * 0.7);
  const weather = noiseOf(dice, 14 * grain, 2);
  const warmth = fieldOf(survey, (cell) => {
    const southing = acrossMap(survey, cell)[1];
    return middle + (southing * span) / 2 - 0.25 * relief[cell.index]! + 0.035 * weather(cell.x, cell.y);
  });
  return { wind, rain, warmth };
}
