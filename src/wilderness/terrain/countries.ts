export const COUNTRIES = ['inland', 'coast', 'islands', 'highlands', 'desert'] as const;
export type Country = (typeof COUNTRIES)[number];

type Range = readonly [low: number, high: number];

/** What sets one kind of country apart. Each map draws one value from each range. */
export interface Character {
  /** Shares of the map. */
  readonly sea: Range;
  /** Shares of the land. */
  readonly mountains: Range;
  readonly hills: Range;
  readonly lakes: Range;
  readonly rivers: Range;
  /** Shares of the lowland. */
  readonly woods: Range;
  readonly marsh: Range;
  readonly desert: Range;
  /** At sea level in the middle of the map, from 0 at the ice to 1 in the tropics. */
  readonly warmth: Range;
}

const INLAND: Character = {
  sea: [0, 0],
  mountains: [0.07, 0.11],
  hills: [0.15, 0.2],
  lakes: [0.012, 0.028],
  rivers: [0.1, 0.12],
  woods: [0.36, 0.48],
  marsh: [0.05, 0.09],
  desert: [0.02, 0.07],
  warmth: [0.38, 0.66],
};

export const CHARACTERS: Readonly<Record<Country, Character>> = {
  inland: INLAND,
  coast: { ...INLAND, sea: [0.2, 0.3], lakes: [0.005, 0.02], desert: [0, 0.05], warmth: [0.38, 0.72] },
  islands: {
    ...INLAND,
    sea: [0.5, 0.58],
    lakes: [0, 0.008],
    rivers: [0.08, 0.11],
    desert: [0, 0.02],
    warmth: [0.35, 0.95],
  },
  highlands: {
    ...INLAND,
    mountains: [0.2, 0.27],
    hills: [0.3, 0.36],
    lakes: [0.02, 0.035],
    woods: [0.42, 0.55],
    desert: [0, 0],
    warmth: [0.32, 0.5],
  },
  desert: {
    ...INLAND,
    hills: [0.13, 0.18],
    lakes: [0.003, 0.008],
    rivers: [0.03, 0.05],
    woods: [0.02, 0.05],
    marsh: [0.005, 0.015],
    desert: [0.62, 0.74],
    warmth: [0.72, 0.9],
  },
};
