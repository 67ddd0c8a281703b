import type { Castle } from '../../campaign/entities/castle.ts';
import type { Crossing, Ruin } from '../../campaign/entities/wilderness.ts';
import type { SettlementSize } from '../../campaign/vocabulary.ts';
import type { Lookup } from '../../campaign/lookup.ts';
import type { OfKind } from '../../campaign/model.ts';
import type { Cell } from '../../hex/atlas.ts';
import type { SignName } from './symbols/places.ts';

const MARKED = [
  'castle',
  'settlement',
  'ruin',
  'dungeon',
  'obstacle',
  'crossing',
  'lair',
  'landmark',
  'landing',
  'ambush',
  'deadEnd',
] as const;

export type Site = OfKind<(typeof MARKED)[number]>;

const SETTLEMENTS: Record<SettlementSize, readonly [lived: SignName, deserted: SignName]> = {
  dwelling: ['Dwelling', 'Ruined dwelling'],
  thorp: ['Thorp', 'Ruined dwelling'],
  hamlet: ['Hamlet', 'Ruined village'],
  village: ['Village', 'Ruined village'],
  town: ['Town', 'Ruined city'],
  city: ['City', 'Ruined city'],
};

const RUINS: Record<Ruin['type'], SignName> = {
  dwelling: 'Ruined dwelling',
  village: 'Ruined village',
  city: 'Ruined city',
  castle: 'Ruined castle',
  shrine: 'Ruined shrine',
  tomb: 'Tomb',
};

/** An entrance comes from a table that the referee may have reworded, so a telling word is enough. */
const ENTRANCES: readonly (readonly [RegExp, SignName])[] = [
  [/\bcave/i, 'Cave'],
  [/\bchasm/i, 'Chasm'],
  [/\bcastle/i, 'Ruined castle'],
  [/\btomb/i, 'Tomb'],
  [/\bshrine/i, 'Ruined shrine'],
  [/\bdoor/i, 'Stone doors'],
  [/\bpyramid/i, 'Step pyramid'],
  [/\btree/i, 'Hollow tree'],
];

const CROSSINGS: Record<Crossing['by'], SignName> = { bridge: 'Bridge', boat: 'Ferry', obstacle: 'No bridge or boat' };
const OBSTACLES = { 'guard post': 'Guard post', 'toll house': 'Toll house', 'gated wall': 'Gated wall' } as const;
const SPOTS = {
  lair: 'Lair',
  ambush: 'Ambush',
  deadEnd: 'Dead end',
  landing: 'Landing',
  landmark: 'Landmark',
} as const;

function castleSign({ type, inhabitants }: Castle): SignName {
  const deserted = inhabitants === 'deserted';
  if (type <= 'C') return deserted ? 'Deserted tower' : 'Small castle';
  if (type <= 'F') return deserted ? 'Ruined castle' : 'Castle';
  return deserted ? 'Deserted large castle' : 'Large castle';
}

export function signFor(site: Site): SignName {
  switch (site.kind) {
    case 'castle':
      return castleSign(site);
    case 'settlement':
      return SETTLEMENTS[site.size][site.fate === 'deserted' ? 1 : 0];
    case 'ruin':
      return RUINS[site.type];
    case 'dungeon':
      return ENTRANCES.find(([word]) => word.test(site.entrance ?? ''))?.[1] ?? 'Dungeon';
    case 'crossing':
      return CROSSINGS[site.by];
    case 'obstacle':
      return OBSTACLES[site.type];
    default:
      return SPOTS[site.kind];
  }
}

/** What has a mark in each hex, the chief thing first. A dungeon beneath another site shares that site's mark. */
export function sitesByHex(lookup: Lookup): Map<Cell, Site[]> {
  const byHex = new Map<Cell, Site[]>();
  for (const site of lookup.all(...MARKED)) {
    const cell = site.hex ? lookup.atlas.byNumber.get(site.hex) : undefined;
    if (!cell) continue;
    const here = byHex.getOrInsertComputed(cell, () => []);
    if (site.kind !== 'dungeon' || !here.some(({ id }) => id === site.parent)) here.push(site);
  }
  return byHex;
}
