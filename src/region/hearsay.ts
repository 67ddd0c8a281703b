import type { Making } from '../campaign/draft.ts';
import type { Monsters } from '../campaign/entities/cast.ts';
import type { Dungeon } from '../campaign/entities/dungeon.ts';
import type { Ruin, Settlement, Spot } from '../campaign/entities/wilderness.ts';
import type { Lookup } from '../campaign/lookup.ts';
import { flood } from '../hex/atlas.ts';
import { Orders } from '../tables/orders.ts';
import type { Variables } from '../tables/result.ts';
import { kindOf, mention, nameOf, type Reference, wayTo } from '../text/spans.ts';
import { regionRule } from '../wilderness/rules.ts';
import { lookOf, rollLocal } from '../wilderness/sites/scene.ts';
import { type Land, localeOf, nearest } from './land.ts';

const RUMOUR_TRUTH = Orders.of('Rumour Truth', ['true', 'false']);
const TROUBLE_SOURCE = Orders.of('Trouble Source', ['local', 'nearby']);
export const HEARSAY_ORDERS = [RUMOUR_TRUTH, TROUBLE_SOURCE];

export type Subject = Dungeon | Ruin | Spot;

/** What a template may say of a site. All of it refers to the site, so that it stays true when the site changes. */
export function factsOf(lookup: Lookup, site: Subject): Variables {
  const bandIn = (places: readonly { id: string }[]): Monsters | undefined =>
    places
      .values()
      .flatMap(({ id }) => lookup.children(id, 'monsters'))
      .next().value;
  const of = (band: Monsters | undefined, told: (band: Monsters) => Reference, otherwise: string): Reference | string =>
    band ? told(band) : otherwise;
  return {
    site: mention(site),
    way: wayTo(site),
    creatures: () => of(bandIn([site, ...lookup.children(site.id, 'area')]), kindOf, 'monsters'),
    boss: () => of(bandIn(lookup.children(site.id, 'area').filter(({ boss }) => boss)), nameOf, 'its master'),
  };
}

/** The settlements that have people to talk. */
export const livingTowns = (lookup: Lookup): Settlement[] =>
  lookup.all('settlement').filter(({ hex, fate }) => hex !== null && !fate);

/** What a settlement might talk of, nearest first. A ruin's dungeon stands for the ruin. */
function subjectsNear({ region, network }: Land, town: Settlement): Subject[] {
  const { draft } = region;
  return flood(network.cell(town.hex!), () => true, regionRule(region, 'Rumours reach'))
    .flatMap(({ number }) => draft.inHex(number, 'dungeon', 'lair', 'landmark', 'ruin'))
    .filter((site) => site.kind !== 'ruin' || draft.children(site.id, 'dungeon').length === 0);
}

/** `truth` is rolled unless it is given. */
export function tellRumour(rumour: Making<'rumour'>, site: Subject, truth?: boolean): void {
  const isTrue = truth ?? RUMOUR_TRUTH.roll(rumour, 'true')[0] === 'true';
  const table = `${isTrue} ${site.kind === 'dungeon' || site.kind === 'lair' ? site.kind : 'place'} rumours`;
  const { draft } = rumour;
  rumour.done({
    about: site.id,
    true: isTrue,
    text: rumour.text('text', table, { variables: factsOf(draft, site), deck: draft.deck }),
  });
}

export function giveTrouble(
  land: Land,
  town: Settlement,
  subjects: readonly Subject[] = subjectsNear(land, town),
): void {
  if (town.size === 'dwelling') return;
  const gossip = land.region.draft.resume(town);
  const menace = subjects.find(({ kind }) => kind === 'dungeon' || kind === 'lair');
  const nearby = menace && TROUBLE_SOURCE.roll(gossip, 'trouble')[0] === 'nearby';
  const { surroundings } = localeOf(land, land.network.cell(town.hex!));
  const variables = nearby ? factsOf(gossip.draft, menace) : {};
  town.trouble = lookOf(rollLocal(gossip, 'trouble', nearby ? 'Site Troubles' : 'Troubles', surroundings, variables));
}

/** Gives these settlements a trouble if they have none, and rumours of real places nearby up to their number. */
export function spreadHearsay(land: Land, towns: readonly Settlement[]): void {
  const { draft } = land.region;
  const told = new Set(draft.all('rumour').map(({ about }) => about));
  for (const town of towns) {
    const subjects = subjectsNear(land, town);
    if (!town.trouble) giveTrouble(land, town, subjects);
    const gossip = draft.resume(town);
    const known = draft.children(town.id, 'rumour').map(({ about }) => about);
    const wanted = gossip.look('rumours', 'Settlement Detail', town.size).amount('Rumours') - known.length;
    // The nearer a place is, and the less has been said of it, the more likely it is to be talked about.
    const ranked = subjects
      .filter(({ id }) => !known.includes(id))
      .map((site, i) => ({
        site,
        rank: i * gossip.stream.between(0.5, 1.5) + (told.has(site.id) ? 4 : 0) + (site.kind === 'dungeon' ? 0 : 4),
      }));
    for (const { site } of ranked.sort((a, b) => a.rank - b.rank).slice(0, Math.max(0, wanted))) {
      tellRumour(gossip.child('rumour', site.id), site);
      told.add(site.id);
    }
  }
}

/** Any of these dungeons that nobody speaks of gets a true rumour in the nearest settlement. */
export function makeKnown(land: Land, dungeons: readonly Dungeon[]): void {
  const { draft } = land.region;
  const told = new Set(draft.all('rumour').map(({ about }) => about));
  const towns = livingTowns(draft);
  for (const dungeon of dungeons.filter(({ id }) => !told.has(id))) {
    const town = nearest(land, dungeon, towns);
    if (town) tellRumour(draft.begin('rumour', town.id, dungeon.id), dungeon, true);
  }
}
