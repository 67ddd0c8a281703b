import type { Making } from '../campaign/draft.ts';
import type { Encounters } from '../campaign/entities/cast.ts';
import type { Settlement } from '../campaign/entities/wilderness.ts';
import type { OfKind } from '../campaign/model.ts';
import { appearing, facesFor } from '../cast/bands.ts';
import { type Cell, flood, hexesApart, isLand } from '../hex/atlas.ts';
import type { Text } from '../text/spans.ts';
import { Dealer } from '../theme/dealer.ts';
import { DEFAULT_THEME, themeNamed } from '../theme/theme.ts';
import { regionRule } from '../wilderness/rules.ts';
import { livingTowns } from './hearsay.ts';
import type { Land } from './land.ts';

type Home = OfKind<'castle' | 'dungeon' | 'lair'>;

const MOST_ROWS = 6;

/** Who comes out of a place to be met on the road, if anyone does. */
function partyFrom(table: Making, dealer: Dealer, home: Home): Encounters['rows'] {
  const { draft } = table;
  const outing = (kind: string): Text => dealer.any(table, 'rows', `${kind} Outings`).text();
  if (home.kind === 'dungeon') {
    const wanderer = draft.children(home.id, 'encounters')[0]?.rows[0];
    return wanderer ? [{ ...wanderer, doing: outing('Dungeon'), home: home.id }] : [];
  }
  const bands = draft.children(home.id, 'monsters');
  if (bands.length === 0) return [];
  const { creature, count } = table.stream.pick(bands);
  const number = appearing(Math.min(Math.ceil(count / 2), regionRule(table, 'A patrol numbers')));
  return [
    {
      creature,
      number,
      doing: outing(home.kind !== 'castle' ? 'Lair' : home.master ? 'Patrol' : 'Raider'),
      home: home.id,
    },
  ];
}

/** Encounter tables for the country around the base and other settlements, drawn from the lairs and patrols there. */
export function makeLocalTables(land: Land): void {
  const { region, network, base } = land;
  const { draft } = region;
  const reach = regionRule(region, 'A local table reaches');
  const cellOf = ({ hex }: { hex: string | null }): Cell => network.cell(hex!);
  const towns = livingTowns(draft);
  const served = new Set<Cell>();
  for (const town of towns.sort((a, b) => hexesApart(cellOf(a), base) - hexesApart(cellOf(b), base))) {
    if (served.has(cellOf(town))) continue;
    for (const cell of flood(cellOf(town), isLand, reach + 1)) served.add(cell);
    makeLocalTable(land, town);
  }
}

export function makeLocalTable({ region, network }: Land, town: Settlement): void {
  const { draft } = region;
  const table = region.child('encounters', town.id);
  const dealer = new Dealer(themeNamed(draft.tables, DEFAULT_THEME));
  const homes = flood(network.cell(town.hex!), isLand, regionRule(region, 'A local table reaches')).flatMap(
    ({ number }) => draft.inHex(number, 'castle', 'dungeon', 'lair'),
  );
  // Lairs are few, and lords come in clusters, so each kind takes its turn.
  const turns = [...Map.groupBy(homes, ({ kind }) => kind).values()].flatMap((same) =>
    same.map((home, turn) => ({ home, turn })),
  );
  const rows = turns
    .sort((a, b) => a.turn - b.turn)
    .values()
    .flatMap(({ home }) => partyFrom(table, dealer, home))
    .take(MOST_ROWS)
    .toArray();
  if (rows.length > 1) table.done({ name: 'Around', around: town.id, rows: rows.slice(0, facesFor(rows.length)) });
}
