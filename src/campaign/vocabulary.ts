export const CONTENTS = ['monster', 'trap', 'special', 'empty'] as const;
export type Contents = (typeof CONTENTS)[number];

/** Smallest first. */
export const CASTLE_TYPES = ['A', 'B', 'C', 'D', 'E', 'F', 'G', 'H', 'I'] as const;
export type CastleType = (typeof CASTLE_TYPES)[number];

export const INHABITANTS = ['deserted', 'monster', 'humans', 'character'] as const;
export type Inhabitants = (typeof INHABITANTS)[number];

export const PATH_CLASSES = ['highway', 'road', 'trail', 'game trail'] as const;
export type PathClass = (typeof PATH_CLASSES)[number];

export const SETTLEMENT_SIZES = ['dwelling', 'thorp', 'hamlet', 'village', 'town', 'city'] as const;
export type SettlementSize = (typeof SETTLEMENT_SIZES)[number];
