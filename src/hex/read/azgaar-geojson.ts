import * as z from 'zod';
import { InputError } from '../../input/error.ts';
import { groundWords, HEIGHTS } from './azgaar-ground.ts';
import type { World } from './world.ts';

const Cells = z.object({
  features: z
    .array(
      z.object({
        geometry: z.object({ coordinates: z.tuple([z.array(z.tuple([z.number(), z.number()]))], z.unknown()) }),
        properties: z.object({ height: z.coerce.number(), biome: z.int(), type: z.string() }),
      }),
    )
    .min(1),
});

/** Metres, feet and fathoms in a metre. */
const UNITS = [1, 3.281, 0.5468];

/**
 * The file shows a height h as (h - 18) to some power, in some unit, and records neither.
 * Only the right pair gives every height in the file, so try them all.
 */
function exactScale(shown: readonly number[]): Map<number, number> | undefined {
  const distinct = [...new Set(shown)];
  const powers = [180, 200, ...Array.from({ length: 71 }, (_, i) => 150 + i)];
  for (const power of powers) {
    for (const unit of UNITS) {
      const scale = new Map<number, number>();
      for (let h = HEIGHTS.land; h <= 100; h++) scale.set(Math.round((h - 18) ** (power / 100) * unit), h);
      if (distinct.every((height) => scale.has(height))) return scale;
    }
  }
  return undefined;
}

/** The highest twelfth of the land is mountains, and the next sixth is hills. */
function rankedScale(shown: readonly number[]): Map<number, number> {
  const scale = new Map<number, number>();
  shown
    .toSorted((a, b) => a - b)
    .forEach((height, rank) => {
      const share = rank / shown.length;
      scale.getOrInsert(height, share > 11 / 12 ? HEIGHTS.mountains : share > 3 / 4 ? HEIGHTS.hills : HEIGHTS.land);
    });
  return scale;
}

export function worldOfGeoJson(json: unknown): World {
  const features = Cells.safeParse(json).data?.features;
  if (!features) {
    throw new InputError(
      "This GeoJSON does not hold Azgaar's cells. In Azgaar's Fantasy Map Generator, export the cells as GeoJSON, or the Full JSON.",
    );
  }
  // Lakes have heights above nothing, so only the type tells water from land.
  const isWater = (type: string): boolean => type === 'ocean' || type === 'lake';
  const shown = features
    .filter(({ properties }) => !isWater(properties.type))
    .map(({ properties }) => properties.height);
  const exact = exactScale(shown);
  const scale = exact ?? rankedScale(shown);
  const cells = features.map(({ geometry, properties: { type, height, biome } }) => ({
    outline: geometry.coordinates[0].map(([longitude, latitude]) => [longitude, -latitude] as const),
    words: isWater(type) ? type : groundWords(scale.get(height)!, biome),
    isWater: isWater(type),
  }));
  const message =
    'The unit of height is not known, so the highest quarter of the land is taken as hills and mountains.';
  return { cells, places: [], lines: [], warnings: exact ? [] : [{ message }] };
}
