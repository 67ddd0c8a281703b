import type { Region } from '../campaign/entities/wilderness.ts';
import type { Lookup } from '../campaign/lookup.ts';
import { type Cell, hexesApart } from '../hex/atlas.ts';
import { compassOf } from '../plan/geometry.ts';
import type { Travel } from '../travel/route.ts';
import { classesOf } from './cast.ts';
import { receptionLine } from './castle.ts';
import { type Fealty, lordOf } from './fealty.ts';
import { describeSite, sitesIn } from './hexes.ts';
import { daysPhrase } from './places.ts';
import { type Block, bullets, type Line, paragraph, section, table } from './tree.ts';
import { Voice } from './voice.ts';

const MOST_POWERS = 4;
const MOST_SITES = 6;

function baseBlocks(voice: Voice, base: Cell): Block[] {
  const { lookup } = voice;
  return sitesIn(lookup, base.number).flatMap((site) => {
    if (site.kind !== 'castle' && site.kind !== 'settlement') return [];
    const [leader] = lookup.children(site.id, 'person');
    const role = leader && [leader.role, classesOf(leader)].filter(Boolean).join(', ');
    const facts: Line[] = [
      leader ? [{ strong: leader.name }, `, ${role}: `, ...voice.sentence(leader.manner)] : [],
      ...(site.kind === 'castle'
        ? [receptionLine(voice, site)]
        : site.details.slice(0, 2).map((text) => voice.line(text))),
    ];
    return [
      ...paragraph([...voice.mention(site.id), `, ${describeSite(voice, site)}. `, ...voice.line(site.look)]),
      ...bullets(facts),
    ];
  });
}

/** One page that is enough for the first evening. */
export function openingBlocks(lookup: Lookup, region: Region, fealty: Fealty, travel: Travel): Block[] {
  const base = lookup.atlas.byNumber.get(region.base ?? '');
  if (!base) return [];
  const voice = new Voice(lookup);
  const nearest = <T extends { hex?: string | null }>(places: T[], most: number): { place: T; cell: Cell }[] =>
    places
      .flatMap((place) => (place.hex ? [{ place, cell: lookup.atlas.byNumber.get(place.hex)! }] : []))
      .sort((a, b) => hexesApart(a.cell, base) - hexesApart(b.cell, base))
      .slice(0, most);

  const powers = nearest(
    lookup.all('castle').filter(({ master }) => master),
    MOST_POWERS,
  ).map(({ place }): Line => {
    const { errand, wants } = lookup.get(place.master!, 'person');
    const standing = place.liege
      ? [', vassal of ', voice.name(lookup.get(place.liege))]
      : [place.independent ? ', independent' : ''];
    return [
      ...lordOf(voice, place),
      ...standing,
      `, musters ${fealty.musterText(place)}. `,
      { em: 'Wants' },
      ' ',
      ...voice.sentence(errand ?? wants),
    ];
  });
  const search = travel.from(base);
  const sites = nearest(lookup.all('dungeon', 'lair'), MOST_SITES).map(({ place, cell }) => {
    const days = search.costTo(cell);
    const way = `${days === Infinity ? 'by boat' : daysPhrase(days)} ${compassOf([cell.x - base.x, cell.y - base.y])}`;
    return [voice.mention(place.id), describeSite(voice, place), cell === base ? 'here' : way];
  });
  const blocks = [
    ...section('topic', 'The base', baseBlocks(voice, base)),
    ...section('topic', 'Work on offer', bullets(region.hooks.map((hook) => voice.line(hook)))),
    ...section('topic', 'The nearest powers', bullets(powers)),
    ...section('topic', 'The nearest adventure', table(['Site', 'What it is', 'Way'], sites)),
  ];
  return [{ kind: 'columns', blocks }];
}
