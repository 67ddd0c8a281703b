import type { Castle } from '../campaign/entities/castle.ts';
import type { Dungeon } from '../campaign/entities/dungeon.ts';
import type { Lookup } from '../campaign/lookup.ts';
import type { Cell } from '../hex/atlas.ts';
import type { Hex } from '../hex/model.ts';
import type { Cover } from '../hex/terrain.ts';
import { capitalised } from '../text/english.ts';
import { personLine } from './cast.ts';
import { castleSummary } from './castle.ts';
import { dungeonSummary, holderLine } from './dungeon.ts';
import { describePlace, type Place, placeBlocks } from './places.ts';
import { type Block, bullets, hexAnchor, labelled, type Line, mapAnchor, paragraph, type Section } from './tree.ts';
import { Voice } from './voice.ts';
import { type Way, waysByHex, waysLine } from './ways.ts';

type Site = Place | Castle | Dungeon;

/** The order in which the things of one hex are told. */
const KINDS = [
  'castle',
  'settlement',
  'ruin',
  'dungeon',
  'lair',
  'landmark',
  'obstacle',
  'ambush',
  'deadEnd',
  'landing',
  'crossing',
] as const;

const COVERS: Partial<Record<Cover, string>> = {
  conifer: 'pine',
  scrub: 'scrubby',
  fields: 'farmed',
  rock: 'rocky',
  snow: 'snowy',
  volcano: 'volcanic',
};

export function terrainText({ terrain, cover }: Hex): string {
  if (cover === 'lake' || cover === 'shallows') return cover;
  const wooded = cover === 'broadleaf' || cover === 'conifer';
  const adjective = wooded && terrain !== 'forest' && terrain !== 'jungle' ? 'wooded' : cover && COVERS[cover];
  return adjective ? `${adjective} ${terrain}` : terrain;
}

export function describeSite(voice: Voice, site: Site): string {
  if (site.kind === 'castle') return castleSummary(voice.lookup, site);
  return site.kind === 'dungeon' ? `dungeon of ${dungeonSummary(voice.lookup, site)}` : describePlace(voice, site);
}

/** A dungeon under a ruin or in a castle is told with it. */
export function sitesIn(lookup: Lookup, hex: string): Site[] {
  return lookup
    .inHex(hex, ...KINDS)
    .filter((site) => site.kind !== 'dungeon' || site.parent === lookup.campaign.root)
    .sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
}

function siteBlocks(voice: Voice, site: Site): Block[] {
  const { lookup } = voice;
  const inside = (dungeon: Dungeon): Line => {
    if (voice.unspoilt) return [];
    const holder = holderLine(voice, dungeon);
    const link = { link: voice.anchorOf(dungeon)!, text: 'Map and key', bold: true };
    return [link, `: ${dungeonSummary(lookup, dungeon)}`, ...(holder.length > 0 ? ['; held by ', ...holder] : []), '.'];
  };
  const below = lookup.children(site.id, 'dungeon').map(inside);
  if (site.kind === 'dungeon') return [...paragraph(voice.line(site.look)), ...bullets([inside(site)])];
  if (site.kind !== 'castle') return placeBlocks(voice, site, below);
  if (voice.unspoilt) {
    const master = site.master ? personLine(voice, lookup.get(site.master, 'person')) : [];
    return [
      ...paragraph(voice.line(site.look)),
      ...bullets([master, labelled('Reception', voice.line(site.reception?.terms))]),
    ];
  }
  const plans: Line =
    lookup.children(site.id, 'floor').length > 0
      ? [
          { link: site.id, text: 'Court, garrison, plans and key', bold: true },
          site.reception ? `. The master is ${site.reception.temper} to strangers.` : '.',
        ]
      : [];
  return [...paragraph(voice.line(site.look)), ...bullets([plans, ...below])];
}

export function hexEntry(
  voice: Voice,
  cell: Cell,
  ways: readonly Way[],
  tract: string | undefined,
): Section | undefined {
  const { lookup } = voice;
  const { number, hex } = cell;
  const sites = sitesIn(lookup, number);
  if (sites.length === 0 && ways.length === 0 && !hex.label && !hex.notes && !hex.note) return undefined;
  const [first, ...others] = sites;
  const terrain = terrainText(hex);
  const ground = !tract ? terrain : tract.toLowerCase().endsWith(terrain) ? tract : `${terrain}, ${tract}`;
  const label = hex.label !== undefined && !sites.some(({ name }) => name === hex.label) ? [hex.label] : [];
  const title =
    first?.name ??
    label.shift() ??
    (ways.length > 2 ? (ways.length > 3 ? 'Crossroads' : 'Fork') : capitalised(terrain));
  const written = [...label, ...(hex.notes ?? [])];
  return {
    kind: 'section',
    rank: 'entry',
    anchor: hexAnchor(number),
    title: [{ link: mapAnchor(number), text: number }, ` ${title}`],
    aside: [
      first ? `${describeSite(voice, first)} · ${ground}` : title === capitalised(terrain) ? (tract ?? '') : ground,
    ],
    blocks: [
      ...(first ? siteBlocks(voice, first) : []),
      ...others.flatMap((site) => [
        ...paragraph([{ strong: site.name }, ', ', { em: describeSite(voice, site) }]),
        ...siteBlocks(voice, site),
      ]),
      ...bullets([
        labelled('On your map', written.length > 0 ? [written.join('; ')] : []),
        labelled('Note', hex.note ? [hex.note] : []),
        labelled('Ways', waysLine(voice, cell, ways)),
      ]),
    ],
  };
}

/** An entry for every hex that has a site, a path or a word from the referee, in the order of their numbers. */
export function hexEntries(lookup: Lookup): Map<Cell, Section> {
  const ways = waysByHex(lookup);
  const tracts = new Map(lookup.all('tract').flatMap(({ hexes, name }) => hexes.map((hex) => [hex, name] as const)));
  const entries = new Map<Cell, Section>();
  for (const cell of lookup.atlas.cells) {
    const entry = hexEntry(
      new Voice(lookup, { hex: cell.number }),
      cell,
      ways.get(cell) ?? [],
      tracts.get(cell.number),
    );
    if (entry) entries.set(cell, entry);
  }
  return entries;
}
