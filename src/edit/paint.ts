import type { Campaign } from '../campaign/model.ts';
import { oneOf } from '../campaign/settings.ts';
import type { Hex } from '../hex/model.ts';
import { type Terrain, TERRAINS } from '../hex/terrain.ts';
import { InputError } from '../input/error.ts';
import { makeEncounterTables, travelRules } from '../region/wayfaring.ts';
import { hasPins } from './pins.ts';
import { Session, SITES } from './session.ts';

/** A session in which these hexes have been changed. An atlas is laid out once, so this comes before anything else. */
export function withHexes(campaign: Campaign, typed: readonly string[], change: (hex: Hex) => Hex): Session {
  const plain = new Session(campaign);
  const cells = typed.map((hex) => plain.cell(hex));
  return new Session(campaign, {
    ...campaign.hexes,
    ...Object.fromEntries(cells.map(({ number, hex }) => [number, change(hex)])),
  });
}

export function paint(campaign: Campaign, hexes: readonly string[], named: Terrain): Session {
  const terrain = oneOf('The terrain', named, TERRAINS);
  // A cover, and the words of the referee's file, belong to the old terrain.
  const session = withHexes(campaign, hexes, (hex) => {
    const { cover: _cover, words: _words, ...rest } = hex;
    return hex.terrain === terrain ? hex : { ...rest, terrain };
  });
  const { draft } = session;
  const painted = new Set(hexes.map((hex) => session.cell(hex).number));
  const drowned =
    terrain === 'water'
      ? [...painted].find((hex) => draft.inHex(hex, ...SITES).length > 0 || session.land.network.has(session.cell(hex)))
      : undefined;
  if (drowned)
    throw new InputError(`${drowned} has a site or a path, which water would drown. Move or erase that first.`);
  for (const tract of draft.all('tract')) {
    const left = tract.hexes.filter((hex) => !painted.has(hex) || tract.terrain === terrain);
    if (left.length > 0) tract.hexes = left;
    else if (!hasPins(tract)) draft.remove(tract);
  }
  const region = session.region!;
  const known = new Set(region.travel.map((row) => row.terrain));
  region.travel = [
    ...region.travel,
    ...travelRules(session.land.region).travel.filter((row) => !known.has(row.terrain)),
  ];
  makeEncounterTables(session.land);
  return session;
}
