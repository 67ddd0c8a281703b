export const CONTENTS = ['monster', 'trap', 'special', 'empty'] as const;
export type Contents = (typeof CONTENTS)[number];

/** Smallest first. */
export const CASTLE_TYPES = ['A', 'B', 'C', 'D', 'E', 'F', 'G', 'H', 'I'] as const;
export type CastleType = (typeof CASTLE_TYPES)[number];

export const INHABITANTS = ['deserted', 'monster', 'humans', 'character'] as const;
export type Inhabitants = (typeof INHABITANTS)[number];
