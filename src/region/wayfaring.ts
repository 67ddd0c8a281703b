import type { Fields, Making } from '../campaign/draft.ts';
import { TOP_LEVEL } from '../campaign/settings.ts';
import { type Cell, hexesApart, isLand } from '../hex/atlas.ts';
import { TERRAINS } from '../hex/terrain.ts';
import { rangeText } from '../tables/model.ts';
import { capitalised } from '../text/english.ts';
import { dangerAt, regionRule } from '../wilderness/rules.ts';
import { crossingDelay } from '../wilderness/sites/crossings.ts';
import { makeEncounterTable } from '../wilderness/sites/wild.ts';
import type { Land } from './land.ts';

/** The rules of travel are stored with the region, so that its book and routes outlast any change of tables. */
export function travelRules(
  region: Making,
): Pick<Fields<'region'>, 'milesPerDay' | 'fordDays' | 'travel' | 'reactions'> {
  const present = new Set(region.draft.atlas.cells.filter(isLand).map(({ hex }) => hex.terrain));
  return {
    milesPerDay: regionRule(region, 'Miles a day'),
    fordDays: crossingDelay(region, 'river'),
    travel: TERRAINS.filter((terrain) => present.has(terrain)).map((terrain) => {
      const row = region.look('travel', 'Travel', terrain);
      return { terrain, speed: row.rate('Speed'), encounter: row.amount('Encounter'), lost: row.amount('Lost') };
    }),
    reactions: region.rows('reactions', 'Reaction').map((result) => {
      return { totals: rangeText(result.row), reaction: result.plain() };
    }),
  };
}

function ringOf({ region, base }: Land, cell: Cell): number {
  const rise = dangerAt(region, base, cell) - region.draft.settings.level;
  return Math.floor(rise / regionRule(region, 'Levels for each encounter table'));
}

/** The slot of the encounter table for a hex. */
export const encounterSlot = (land: Land, cell: Cell): string => `${cell.hex.terrain} ${ringOf(land, cell)}`;

/** One encounter table for each terrain, and another for every few levels of danger farther out, of those not yet made. */
export function makeEncounterTables(land: Land): void {
  const { region, base } = land;
  const { level } = region.draft.settings;
  const made = new Set(region.draft.children(region.id, 'encounters').map(({ slot }) => slot));
  const span = regionRule(region, 'Levels for each encounter table');
  const rings = Map.groupBy(region.draft.atlas.cells.filter(isLand), (cell) => ringOf(land, cell));
  for (const [ring, cells] of [...rings].sort(([a], [b]) => a - b)) {
    const [from, to] = cells.reduce(
      ([low, high], cell) => [Math.min(low, hexesApart(cell, base)), Math.max(high, hexesApart(cell, base))],
      [Infinity, 0],
    );
    const where =
      rings.size === 1
        ? ''
        : ring === 0
          ? `, within ${to} hexes of the base`
          : `, ${from} to ${to} hexes from the base`;
    for (const terrain of TERRAINS.filter((each) => cells.some(({ hex }) => hex.terrain === each))) {
      if (made.has(`${terrain} ${ring}`)) continue;
      const table = region.child('encounters', `${terrain} ${ring}`);
      makeEncounterTable(table, capitalised(terrain) + where, terrain, Math.min(TOP_LEVEL, level + ring * span));
    }
  }
}
