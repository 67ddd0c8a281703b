import type { Castle } from '../campaign/entities/castle.ts';
import type { Dungeon } from '../campaign/entities/dungeon.ts';
import type { Region } from '../campaign/entities/wilderness.ts';
import type { Lookup } from '../campaign/lookup.ts';
import type { Cell } from '../hex/atlas.ts';
import { counted } from '../text/english.ts';
import { Travel } from '../travel/route.ts';
import { bestiaryBlocks, indexBlocks } from './appendices.ts';
import { floorsAndKey } from './areas.ts';
import { castleSection, distantEntry } from './castle.ts';
import { dungeonSection } from './dungeon.ts';
import { Fealty } from './fealty.ts';
import { hexEntries } from './hexes.ts';
import { noteBlocks } from './notes.ts';
import { openingBlocks } from './opening.ts';
import { encounterBlocks, travelBlocks } from './travel.ts';
import { type Block, type Book, bullets, columns, mapAnchor, type Section, section, wordsOf } from './tree.ts';
import { Voice } from './voice.ts';

/** A region with more hexes than this is too much for one page. */
export const MOST_HEXES_ON_A_PAGE = 2000;
const ENTRIES_IN_A_SPREAD = 20;
const ENTRIES_IN_A_VOLUME = 240;

const chapter = (title: string, blocks: readonly Block[]): Section[] =>
  section('chapter', title, blocks, title.toLowerCase().replaceAll(' ', '-'));

/** The whole book of a campaign. The players' view, which has no settings, gives a handout. */
export function buildBook(lookup: Lookup): Book {
  const { seed, settings } = lookup.campaign;
  const root = lookup.get(lookup.campaign.root, 'region', 'castle', 'dungeon');
  const subtitle = settings
    ? `For ${counted(settings.party, 'character')} of level ${settings.level} · seed ${seed}`
    : 'Players’ handout';
  const blocks =
    root.kind === 'region'
      ? regionChapters(lookup, root)
      : settings
        ? siteChapters(lookup, root)
        : floorsAndKey(new Voice(lookup), root.id);
  return { title: root.name, subtitle, blocks };
}

export function siteSection(lookup: Lookup, site: Castle | Dungeon, fealty: Fealty = new Fealty(lookup)): Section {
  if (site.kind === 'dungeon') return dungeonSection(lookup, site);
  const distant = site.hex === null && site.id !== lookup.campaign.root;
  return distant ? distantEntry(lookup, fealty, site) : castleSection(lookup, fealty, site);
}

/** The castles that are known only by their ties. */
export function distantCastles(lookup: Lookup, fealty: Fealty = new Fealty(lookup)): Block[] {
  const distant = lookup.all('castle').filter(({ id, hex }) => hex === null && id !== lookup.campaign.root);
  return columns(distant.map((castle) => siteSection(lookup, castle, fealty)));
}

export function powerBlocks(lookup: Lookup, fealty: Fealty = new Fealty(lookup)): Block[] {
  const voice = new Voice(lookup);
  const items = fealty.under(null).map((castle) => fealty.chart(voice, castle));
  return [
    ...section('topic', 'Chart of fealty', items.length > 0 ? [{ kind: 'list', chart: true, items }] : []),
    ...section('topic', 'Off the map', distantCastles(lookup, fealty)),
  ];
}

function siteChapters(lookup: Lookup, site: Castle | Dungeon): Block[] {
  const fealty = new Fealty(lookup);
  return [
    { ...siteSection(lookup, site, fealty), rank: 'chapter' },
    ...chapter('Tied castles', distantCastles(lookup, fealty)),
    ...chapter('Notes', noteBlocks(lookup)),
    ...chapter('Bestiary', bestiaryBlocks(lookup)),
  ];
}

/** A list of sites to turn to, and then the sites. */
function gazetteer(sites: readonly Section[]): Block[] {
  const lines = sites.map(({ anchor, title, aside = [] }) => [
    { link: anchor!, text: wordsOf(title), bold: true },
    ' ',
    ...aside,
  ]);
  return [...columns(bullets(lines)), ...sites];
}

const runsOf = <T>(items: readonly T[], length: number): T[][] =>
  Array.from({ length: Math.ceil(items.length / length) }, (_, i) => items.slice(i * length, (i + 1) * length));

/** Columns that start afresh every so often, so that hexes with near numbers are near each other on the page. */
const inSpreads = (entries: readonly Section[]): Block[] => runsOf(entries, ENTRIES_IN_A_SPREAD).flatMap(columns);

function hexKey(lookup: Lookup, entries: ReadonlyMap<Cell, Section>): Block[] {
  if (lookup.atlas.cells.length <= MOST_HEXES_ON_A_PAGE) return inSpreads([...entries.values()]);
  const all = [...entries];
  const volumes = runsOf(all, ENTRIES_IN_A_VOLUME).map((part, i) => {
    const title = `Hexes ${part[0]![0].number} to ${part.at(-1)![0].number}`;
    return section('volume', title, inSpreads(part.map(([, entry]) => entry)), `hexes-${i + 1}`);
  });
  return gazetteer(volumes.flat());
}

function regionChapters(lookup: Lookup, region: Region): Block[] {
  const fealty = new Fealty(lookup);
  const travel = new Travel(lookup, region);
  const entries = hexEntries(lookup);
  const refereeOnly = (blocks: () => Block[]): Block[] => (lookup.campaign.settings ? blocks() : []);
  const order = ({ hex }: Castle | Dungeon): number => lookup.atlas.byNumber.get(hex ?? '')?.index ?? 0;
  const sections = (sites: (Castle | Dungeon)[]): Section[] =>
    sites.sort((a, b) => order(a) - order(b)).map((site) => siteSection(lookup, site, fealty));
  const castles = lookup.all('castle');
  const large = lookup.atlas.cells.length > MOST_HEXES_ON_A_PAGE;
  const index = (): Block[] =>
    large ? gazetteer(section('volume', 'Places and people', indexBlocks(lookup), 'names')) : indexBlocks(lookup);
  const anchors = entries
    .keys()
    .map(({ number }) => mapAnchor(number))
    .toArray();
  return [
    ...chapter(
      'First evening',
      refereeOnly(() => openingBlocks(lookup, region, fealty, travel)),
    ),
    ...chapter('Map', [{ kind: 'map', of: region.id, anchors, key: [] }]),
    ...chapter(
      'Powers',
      refereeOnly(() => powerBlocks(lookup, fealty)),
    ),
    ...chapter('Travel', travelBlocks(lookup, region, travel)),
    ...chapter('Encounters', encounterBlocks(lookup, region)),
    ...chapter('Hexes', hexKey(lookup, entries)),
    ...chapter(
      'Castles',
      refereeOnly(() => gazetteer(sections(castles.filter(({ hex }) => hex !== null)))),
    ),
    ...chapter(
      'Dungeons',
      gazetteer(sections(lookup.all('dungeon').filter(({ parent }) => lookup.get(parent!).kind !== 'castle'))),
    ),
    ...chapter('Notes', noteBlocks(lookup)),
    ...chapter('Bestiary', bestiaryBlocks(lookup)),
    ...chapter('Index', refereeOnly(index)),
  ];
}
