import type { TerrainMap } from '../../hex/model.ts';
import { InputError } from '../../input/error.ts';
import { refuseOver } from '../../input/limits.ts';
import { blowWind } from './climate.ts';
import { drain, fillLakes } from './drainage.ts';
import { raiseLand } from './elevation.ts';
import { cutGaps, runRivers } from './rivers.ts';
import { floodSea } from './sea.ts';
import { surveyOf, type TerrainRequest } from './survey.ts';
import { plant } from './vegetation.ts';

/** Makes terrain and rivers for a referee who has no map. Each stage marks its own terrains on the survey's hexes. */
export function generateTerrain(seed: string, request: TerrainRequest): TerrainMap {
  refuseImpossible(request);
  const survey = surveyOf(seed, request);
  floodSea(survey);
  const elevation = raiseLand(survey);
  const climate = blowWind(survey, elevation.relief);
  fillLakes(survey, elevation.height);
  const rivers = runRivers(survey, drain(survey, elevation.height), climate.rain);
  cutGaps(survey, rivers);
  plant(survey, elevation, climate, rivers);
  return { grid: survey.atlas.grid, hexes: survey.hexes, sites: [], lines: rivers };
}

function refuseImpossible({ columns, rows, hexMiles }: TerrainRequest): void {
  refuseOver('hexes', columns * rows);
  if (![columns, rows].every((count) => Number.isInteger(count) && count > 0)) {
    throw new InputError(`A map cannot be ${columns}x${rows}. Give whole numbers of columns and rows, such as 24x16.`);
  }
  if (!(hexMiles > 0)) throw new InputError(`A hex cannot be ${hexMiles} miles across. Give a distance such as 6.`);
}
