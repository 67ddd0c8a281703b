import type { Making } from '../campaign/draft.ts';
import type { Monsters } from '../campaign/entities/cast.ts';
import type { Area, Dungeon } from '../campaign/entities/dungeon.ts';
import type { Ruin, Settlement, Spot } from '../campaign/entities/wilderness.ts';
import { type Cell, flood, hexesApart } from '../hex/atlas.ts';
import { compassOf } from '../plan/geometry.ts';
import { Orders } from '../tables/orders.ts';
import type { Variables } from '../tables/result.ts';
import { counted, plural } from '../text/english.ts';
import { mention, nameOf, type Text } from '../text/spans.ts';
import { regionRule } from '../wilderness/rules.ts';
import { lookOf, rollLocal } from '../wilderness/sites/scene.ts';
import { type Land, localeOf } from './land.ts';

const RUMOUR_TRUTH = Orders.of('Rumour Truth', ['true', 'false']);
const TROUBLE_SOURCE = Orders.of('Trouble Source', ['local', 'nearby']);
export const HEARSAY_ORDERS = [RUMOUR_TRUTH, TROUBLE_SOURCE];

type Subject = Dungeon | Ruin | Spot;

/** What a template may say of a site, as it is spoken of in the hex `from`. */
export function factsOf({ region: { draft }, network, hexMiles }: Land, site: Subject, from: Cell): Variables {
  const cell = network.cell(site.hex!);
  const miles = counted(Math.max(1, Math.round(hexesApart(from, cell) * hexMiles)), 'mile');
  const way = cell === from ? 'close by' : `${miles} ${compassOf([cell.x - from.x, cell.y - from.y])}`;
  const bands = (places: readonly { id: string }[]): Monsters[] =>
    places.flatMap(({ id }) => draft.children(id, 'monsters'));
  const areas = (): Area[] => draft.children(site.id, 'area');
  const creatureOf = ({ creature }: { creature: string }): string => draft.get(creature, 'creature').name;
  return {
    site: mention(site),
    way,
    creatures: () => plural(creatureOf(bands([site, ...areas()])[0]!)),
    boss() {
      const [boss] = bands(areas().filter((area) => area.boss));
      return boss!.name ? nameOf(boss!) : `the ${plural(creatureOf(boss!), boss!.count)}`;
    },
  };
}

function tell(land: Land, town: Settlement, slot: string | number, site: Subject, surely: boolean): void {
  const rumour = land.region.draft.begin('rumour', town.id, slot);
  const truth = surely ? 'true' : RUMOUR_TRUTH.roll(rumour, 'true')[0];
  const table = `${truth} ${site.kind === 'dungeon' || site.kind === 'lair' ? site.kind : 'place'} rumours`;
  const variables = factsOf(land, site, land.network.cell(town.hex!));
  rumour.done({
    about: site.id,
    true: truth === 'true',
    text: rumour.text('text', table, { variables, deck: rumour.draft.deck }),
  });
}

/** Gives each settlement a trouble, and rumours of real places nearby. Every dungeon is heard of somewhere. */
export function spreadHearsay(land: Land): void {
  const { region, network } = land;
  const { draft } = region;
  const reach = regionRule(region, 'Rumours reach');
  const towns = draft.all('settlement').filter(({ hex, fate }) => hex !== null && !fate);
  const told = new Set<Subject>();
  for (const town of towns) {
    const cell = network.cell(town.hex!);
    const gossip = draft.resume(town);
    const near = flood(cell, () => true, reach).flatMap(({ number }) =>
      draft.inHex(number, 'dungeon', 'lair', 'landmark', 'ruin'),
    );
    const subjects = near.filter((site) => site.kind !== 'ruin' || draft.children(site.id, 'dungeon').length === 0);
    const menace = subjects.find(({ kind }) => kind === 'dungeon' || kind === 'lair');
    if (town.size !== 'dwelling')
      town.details.push([{ strong: 'Trouble:' }, ' ', ...rollTrouble(land, gossip, cell, menace)]);

    // The nearer a place is, and the less has been said of it, the more likely it is to be talked about.
    const ranked = subjects.map((site, i) => ({
      site,
      rank: i * gossip.stream.between(0.5, 1.5) + (told.has(site) ? 4 : 0) + (site.kind === 'dungeon' ? 0 : 4),
    }));
    const count = gossip.look('rumours', 'Settlement Detail', town.size).amount('Rumours');
    for (const [slot, { site }] of ranked
      .sort((a, b) => a.rank - b.rank)
      .slice(0, count)
      .entries()) {
      tell(land, town, slot, site, false);
      told.add(site);
    }
  }
  for (const dungeon of draft.all('dungeon')) {
    const town = told.has(dungeon) ? undefined : nearest(land, network.cell(dungeon.hex!), towns);
    if (town) tell(land, town, dungeon.id, dungeon, true);
  }
}

function rollTrouble(land: Land, gossip: Making, cell: Cell, menace: Subject | undefined): Text {
  const nearby = menace && TROUBLE_SOURCE.roll(gossip, 'details')[0] === 'nearby';
  const { surroundings } = localeOf(land, cell);
  return lookOf(
    rollLocal(
      gossip,
      'details',
      nearby ? 'Site Troubles' : 'Troubles',
      surroundings,
      nearby ? factsOf(land, menace, cell) : {},
    ),
  );
}

/** `handicap` adds to a place's distance; `Infinity` rules it out. */
export function nearest<Place extends { hex?: string | null }>(
  { network }: Land,
  cell: Cell,
  places: readonly Place[],
  handicap: (place: Place) => number = () => 0,
): Place | undefined {
  let [best, least]: [Place | undefined, number] = [undefined, Infinity];
  for (const place of places) {
    const away = hexesApart(cell, network.cell(place.hex!)) + handicap(place);
    if (away < least) [best, least] = [place, away];
  }
  return best;
}
