/** Azgaar's biomes by number, as they are until an author changes them. */
const BIOMES = [
  'Marine',
  'Hot desert',
  'Cold desert',
  'Savanna',
  'Grassland',
  'Tropical seasonal forest',
  'Temperate deciduous forest',
  'Tropical rainforest',
  'Temperate rainforest',
  'Taiga',
  'Tundra',
  'Glacier',
  'Wetland',
];
/** Biomes whose names would mislead. Marine is the biome of land that an author has just raised. */
const PLAIN_WORDS = new Map([
  ['Marine', 'plains'],
  ['Tropical seasonal forest', 'jungle'],
  ['Temperate rainforest', 'forest'],
]);

/** On Azgaar's scale of 0 to 100. */
export const HEIGHTS = { land: 20, hills: 50, mountains: 71 };

/** Azgaar has no biome for hills or mountains, so they go by height. */
export function groundWords(height: number, biome: number, names: readonly string[] = BIOMES): string {
  const name = names[biome] ?? `biome${biome}`;
  const relief = height >= HEIGHTS.mountains ? 'mountains ' : height >= HEIGHTS.hills ? 'hills ' : '';
  return relief + (PLAIN_WORDS.get(name) ?? name);
}
