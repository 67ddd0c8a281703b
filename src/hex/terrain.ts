export const TERRAINS = [
  'plains',
  'forest',
  'jungle',
  'hills',
  'mountains',
  'swamp',
  'desert',
  'tundra',
  'water',
] as const;
export type Terrain = (typeof TERRAINS)[number];

/** What grows or lies on a terrain. It changes the picture and the description, never the rules. */
export const COVERS = [
  'broadleaf',
  'conifer',
  'scrub',
  'fields',
  'rock',
  'snow',
  'volcano',
  'lake',
  'shallows',
] as const;
export type Cover = (typeof COVERS)[number];
