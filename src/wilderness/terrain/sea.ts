import { isLand } from '../../hex/atlas.ts';
import { acrossMap, fieldOf, levelFor, noiseOf, onEdge, type Field, type Survey } from './survey.ts';

/** The sea lies down the slope of the country, behind a shore of bays and capes. */
function coastDepth(survey: Survey): Field {
  const { breadth, downhill } = survey;
  const bays = noiseOf(survey.stream('bays'), breadth * 0.6, breadth > 40 ? 5 : 3);
  return fieldOf(survey, (cell) => {
    const [x, y] = acrossMap(survey, cell);
    return x * downhill[0] + y * downhill[1] + 0.36 * bays(cell.x, cell.y);
  });
}

/** Sounds run where one noise crosses zero, and so part the land into islands however large the map is. */
function islandDepth(survey: Survey): Field {
  const dice = survey.stream('islands');
  const size = Math.min(survey.breadth, 6 * Math.sqrt(survey.breadth * survey.grain));
  const octaves = survey.breadth > 40 ? 4 : 2;
  const [banks, sounds] = [noiseOf(dice, size * 0.6, octaves), noiseOf(dice, size * 1.3, octaves)];
  const ringed = Math.min(survey.columns, survey.rows) > 4;
  return fieldOf(survey, (cell) => {
    const [x, y] = acrossMap(survey, cell);
    const offshore = 1.1 * (x ** 6 + y ** 6) + (ringed && onEdge(cell) ? 9 : 0);
    return offshore + 0.55 * banks(cell.x, cell.y) + Math.max(0, 1 - 3.5 * Math.abs(sounds(cell.x, cell.y)));
  });
}

/** Floods the deepest share of the map, as far as the water can come in from the edge. */
export function floodSea(survey: Survey): void {
  const { cells } = survey.atlas;
  if (survey.wanted.sea === 0 || cells.length === 1) return;
  const depth = survey.country === 'islands' ? islandDepth(survey) : coastDepth(survey);
  const level = levelFor(depth, cells, survey.wanted.sea);
  const sea = new Set(cells.filter((cell) => depth[cell.index]! >= level && onEdge(cell)));
  for (const cell of sea) {
    cell.hex.terrain = 'water';
    for (const next of cell.neighbours) if (next && depth[next.index]! >= level) sea.add(next);
  }
  for (const { hex, neighbours } of sea) if (neighbours.some((next) => next && isLand(next))) hex.cover = 'shallows';
}
