import { isLand } from '../../hex/atlas.ts';
import { raiseRanges } from './ranges.ts';
import { fieldOf, levelFor, noiseOf, onEdge, stepsFrom, type Field, type Survey } from './survey.ts';

export interface Elevation {
  /** How rugged each cell is: about 0 on a plain, and 1 on a crest. */
  readonly relief: Field;
  /** What water runs down: the relief, on top of the slope of the country and its gentle folds. */
  readonly height: Field;
}

/** The rise of the country in each hex away from its outlet. */
const SLOPE = 0.022;
/** The ground rises unseen towards the edge, so that rivers keep to the middle of the map. */
const RIM_HEIGHT = 0.14;
const RIM_HEXES = 4;

/** Raises ranges with their foothills, and downs apart from them, and marks the mountains and hills. */
export function raiseLand(survey: Survey): Elevation {
  const { atlas, grain, breadth, downhill, wanted } = survey;
  const dice = survey.stream('elevation');
  const land = atlas.cells.filter(isLand);
  const sea = atlas.cells.filter((cell) => !isLand(cell));
  const inland = stepsFrom(survey, sea, survey.columns + survey.rows);
  const { ridges, swell } = raiseRanges(survey, inland);

  const [downs, folds] = [
    noiseOf(dice, 6 * grain + breadth / 12, 2),
    noiseOf(dice, Math.max(8 * grain, breadth / 5), 3),
  ];
  const relief = fieldOf(survey, ({ index, x, y }) => {
    const rolling = downs(x, y);
    return (
      0.8 * ridges[index]! + 0.2 * swell[index]! + 0.05 * rolling + 0.46 * Math.max(0, Math.min(rolling, 1) - 0.35)
    );
  });
  const mountains = levelFor(relief, land, wanted.mountains);
  const hills = levelFor(relief, land, wanted.mountains + wanted.hills);
  for (const { index, hex } of land) {
    if (relief[index]! >= hills) hex.terrain = relief[index]! >= mountains ? 'mountains' : 'hills';
  }

  const fromEdge = stepsFrom(survey, land.filter(onEdge), RIM_HEXES);
  const height = fieldOf(survey, ({ index, x, y }) => {
    const rim = RIM_HEIGHT * (1 - fromEdge[index]! / RIM_HEXES) ** 2;
    const upslope = sea.length > 0 ? inland[index]! : -(x * downhill[0] + y * downhill[1]);
    // The last term keeps a river from running dead straight down an even slope.
    return relief[index]! + rim + (SLOPE * upslope) / grain + 0.09 * folds(x, y) + dice.between(0, 0.055);
  });
  return { relief, height };
}
