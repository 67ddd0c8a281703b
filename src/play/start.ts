import type { Campaign } from '../campaign/model.ts';
import { applyPatch } from '../campaign/patch.ts';
import { wholeFrom } from '../campaign/settings.ts';
import { startDelve } from '../dungeon/delve/delve.ts';
import { pauseDelve } from '../dungeon/delve/pause.ts';
import { dungeonRule } from '../dungeon/rooms.ts';
import { Session } from '../edit/session.ts';
import { InputError } from '../input/error.ts';
import { beginDungeon, type DungeonOptions, rollWayIn } from '../region/lone-dungeon.ts';
import { foundRegion, markBase, type RegionOptions } from '../region/region.ts';
import { makeEncounterTables } from '../region/wayfaring.ts';
import { keepRoads, keyLooseEnds } from '../wilderness/roads/join.ts';
import { begin } from './apply.ts';
import { findMarks, freshSides, makeFinds, openPaths } from './unrolled.ts';

export type HexcrawlOptions = Omit<RegionOptions, 'layers' | 'hexesPerLord'>;
export type DelveOptions = Omit<DungeonOptions, 'map' | 'delve' | 'levels' | 'placed' | 'greatHoard'>;

/** The start of a game is not a move, and cannot be undone. */
function begun(campaign: Campaign, unrolled?: true): Campaign {
  const session = new Session(campaign);
  begin(session, unrolled);
  return { ...applyPatch(campaign, session.patch(), ''), history: [] };
}

/** A game that starts at the base, with the terrain known to the referee and nothing else rolled. */
export function startHexcrawl(options: HexcrawlOptions): Campaign {
  const { land, entity, map } = foundRegion(options);
  const { region, network, base, layers } = land;
  const { draft } = region;
  if (entity.base === null) throw new InputError('This map has no land to play on.');
  for (const { kind: what, hex, name, population } of map.sites) {
    region.child('mark', hex).done({ what, hex, name, population });
    network.occupied.add(network.cell(hex));
  }
  findMarks(land, draft.inHex(base.number, 'mark'));
  markBase(network, base, layers);
  // The referee's roads are there already, but each hex of them waits for its check.
  keyLooseEnds(network, keepRoads(network, map.lines, false));
  network.reach(base);
  const wanted = region.rule('Play Rules', 'Paths from the base') - network.sides.of(base).length;
  openPaths(land, base, region.stream.shuffled(freshSides(land, base)).slice(0, Math.max(0, wanted)));
  makeFinds(land);
  makeEncounterTables(land);
  return begun(draft.campaign, true);
}

/** A game that starts in the first chamber of a dungeon, with the rest to be rolled door by door. */
export function startDelveGame(options: DelveOptions): Campaign {
  const [dungeon, commission] = beginDungeon(options);
  const areas = options.areas === undefined ? undefined : wholeFrom('The number of areas', options.areas, 1);
  const delve = startDelve(dungeon, { ...commission, ...rollWayIn(dungeon, commission.theme) }, areas);
  delve.escalation.wandering(dungeon, dungeonRule(dungeon, 'Wandering monsters'), commission.level);
  pauseDelve(delve);
  return begun(dungeon.draft.campaign);
}
