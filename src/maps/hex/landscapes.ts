import type { Hex } from '../../hex/model.ts';
import type { Cover, Terrain } from '../../hex/terrain.ts';
import type { Tone } from './palette.ts';
import * as plants from './symbols/plants.ts';
import * as relief from './symbols/relief.ts';
import type { Figure } from './symbols/stamps.ts';

/** One kind of thing that is scattered over a hex. */
export interface Planting {
  readonly figures: readonly Figure[];
  /** Larger figures to use on a vast map, which then needs fewer. */
  readonly bolder?: readonly Figure[];
  /** The hex has the square of this many places to try. */
  readonly rows: 2 | 3 | 4 | 5 | 6;
  /** The share of those places that are tried. */
  readonly share: number;
  /** It stops once the hex has this many things in all. */
  readonly until?: number;
  /** The share of a figure's width and height that no other figure may stand on. Less lets them overlap. */
  readonly room: number;
}

export interface Landscape {
  /** As the legend has it. */
  readonly name: string;
  readonly tint: Tone;
  /** Largest first, so that the small fill in around them. */
  readonly plantings: readonly Planting[];
}

const strewn = (figures: readonly Figure[], rows: Planting['rows'], share: number, room = 1.1): Planting => ({
  figures,
  rows,
  share,
  room,
});

/** Something small, tried everywhere in a hex that roads and names have left all but bare, so that its terrain shows. */
const token = (figures: readonly Figure[]): Planting => ({ ...strewn(figures, 6, 1), until: 3 });

const wood = (kind: keyof plants.Trees): Planting[] => [
  { ...strewn(plants.TREES[kind], 5, 0.95, 0.36), bolder: plants.GREAT_TREES[kind] },
  { ...strewn(plants.SAPLINGS[kind], 4, 0.9, 0.6), until: 11 },
  token(plants.SAPLINGS[kind]),
];

const ranged = ([great, middling, small, least]: readonly Figure[][]): Planting[] => [
  strewn(great!, 4, 0.8, 0.5),
  strewn(middling!, 4, 1, 0.5),
  { ...strewn(small!, 4, 1, 0.75), until: 5 },
  token(least!),
];

const rolling = ([large, small, least]: readonly Figure[][], share: number): Planting[] => [
  strewn(large!, 3, share, 0.7),
  strewn(small!, 3, share * 0.6, 1),
  token(least!),
];

const GRASS = strewn(plants.GRASS, 3, 0.42);
const VOLCANO = relief.VOLCANOES.map((figure) => strewn([figure], 5, 1, 1.3));

const BARE: Record<Terrain, Landscape> = {
  plains: { name: 'Plains', tint: 'plains', plantings: [strewn(plants.SAPLINGS.broadleaf, 2, 0.04), GRASS] },
  forest: { name: 'Forest', tint: 'forest', plantings: wood('broadleaf') },
  jungle: { name: 'Jungle', tint: 'jungle', plantings: wood('jungle') },
  hills: { name: 'Hills', tint: 'hills', plantings: rolling(relief.HILLS, 0.8) },
  mountains: { name: 'Mountains', tint: 'mountains', plantings: ranged(relief.PEAKS) },
  swamp: {
    name: 'Swamp',
    tint: 'swamp',
    plantings: [strewn(plants.REEDS, 3, 0.85), strewn(plants.PUDDLES, 4, 0.4), token(plants.REEDS)],
  },
  desert: {
    name: 'Desert',
    tint: 'desert',
    plantings: [strewn(relief.DUNES, 3, 0.5, 1), strewn(plants.GRIT, 3, 0.6), token(plants.GRIT)],
  },
  tundra: { name: 'Tundra', tint: 'tundra', plantings: [strewn(plants.LICHEN, 3, 0.7), token(plants.LICHEN)] },
  water: { name: 'Water', tint: 'sea', plantings: [strewn(plants.WAVES, 2, 0.2, 1.6)] },
};

/** What each cover adds to a terrain that has no picture of its own for it. */
const SPRINKLED: Record<Cover, readonly Planting[]> = {
  broadleaf: [strewn(plants.SAPLINGS.broadleaf, 3, 0.4, 0.8)],
  conifer: [strewn(plants.SAPLINGS.conifer, 3, 0.45, 0.8)],
  scrub: [strewn(plants.BUSHES, 3, 0.5)],
  fields: [strewn(plants.FIELDS, 3, 0.35)],
  rock: [strewn(relief.BOULDERS, 3, 0.4)],
  snow: [strewn(plants.DRIFTS, 3, 0.5)],
  volcano: VOLCANO,
  lake: [strewn(plants.PUDDLES, 3, 0.6)],
  shallows: [strewn(plants.PUDDLES, 3, 0.6)],
};

const woodedHills = (kind: keyof plants.Trees): Landscape => ({
  name: 'Wooded hills',
  tint: 'woodedHills',
  plantings: [
    strewn(relief.HILLS[0]!, 3, 0.6, 0.95),
    { ...token(relief.HILLS[1]!), until: 1 },
    strewn(plants.SAPLINGS[kind], 4, 0.9, 0.55),
  ],
});

const COVERED: Partial<Record<`${Terrain} ${Cover}`, Landscape>> = {
  'plains fields': { name: 'Farmland', tint: 'fields', plantings: [strewn(plants.FIELDS, 5, 0.9, 0.8), GRASS] },
  'plains scrub': { name: 'Scrub', tint: 'scrub', plantings: [strewn(plants.BUSHES, 3, 0.6), GRASS] },
  'forest broadleaf': BARE.forest,
  'forest conifer': { name: 'Pine forest', tint: 'conifer', plantings: wood('conifer') },
  'forest snow': { name: 'Snowy forest', tint: 'tundra', plantings: wood('conifer') },
  'jungle broadleaf': BARE.jungle,
  'hills broadleaf': woodedHills('broadleaf'),
  'hills conifer': woodedHills('conifer'),
  'hills snow': { name: 'Snowy hills', tint: 'tundra', plantings: rolling(relief.SNOWY_HILLS, 0.8) },
  'mountains rock': BARE.mountains,
  'mountains snow': { name: 'Snowy peaks', tint: 'heights', plantings: ranged(relief.SNOWY_PEAKS) },
  'mountains volcano': {
    name: 'Volcano',
    tint: 'mountains',
    plantings: [...VOLCANO, strewn(relief.PEAKS[2]!, 3, 1, 0.8)],
  },
  'desert rock': { name: 'Stony desert', tint: 'desert', plantings: [...SPRINKLED.rock, strewn(plants.GRIT, 3, 0.9)] },
  'tundra snow': { name: 'Snowfield', tint: 'snow', plantings: SPRINKLED.snow },
  'water lake': { name: 'Water', tint: 'sea', plantings: [strewn(plants.CALM, 2, 0.35, 1.4)] },
  'water shallows': { name: 'Shallows', tint: 'shallows', plantings: [strewn(plants.SHOALS, 3, 0.6)] },
};

/** With no blue to tell it from the land, water in ink is ruled all over. */
export const INK_WATER = strewn(plants.CALM, 4, 0.9, 0.9);

export function landscapeOf({ terrain, cover }: Pick<Hex, 'terrain' | 'cover'>): Landscape {
  const bare = BARE[terrain];
  if (!cover) return bare;
  const tall = terrain === 'mountains' || (terrain === 'hills' && cover !== 'volcano');
  return (COVERED[`${terrain} ${cover}`] ??= {
    ...bare,
    plantings: tall ? bare.plantings.toSpliced(1, 0, ...SPRINKLED[cover]) : [...SPRINKLED[cover], ...bare.plantings],
  });
}
