import type { Area } from '../campaign/entities/dungeon.ts';
import { type Exit, exitsOf } from '../plan/exits.ts';
import { listed } from '../text/english.ts';
import { bandLine, bandName } from './cast.ts';
import { exitsLine, sizeText } from './exits.ts';
import { hoardItem } from './treasure.ts';
import {
  type Block,
  bullets,
  columns,
  type Item,
  labelled,
  type Line,
  mapAnchor,
  paragraph,
  type Section,
} from './tree.ts';
import type { Voice } from './voice.ts';

/** The bullets for the monsters and treasure of any place. */
export function occupants(voice: Voice, id: string): (Line | Item)[] {
  return voice.lookup.children(id, 'monsters').map((band) => bandLine(voice, band));
}

export function hoards(voice: Voice, id: string): Item[] {
  return voice.lookup.children(id, 'hoard').map((hoard) => hoardItem(voice, hoard));
}

export function postedLine(voice: Voice, { posted = [] }: Area): Line {
  const present = posted.map(({ who, count }): Line => {
    const entity = voice.lookup.get(who, 'person', 'monsters');
    return entity.kind === 'person'
      ? [voice.name(entity), entity.role === 'master' ? '' : ` the ${entity.role}`]
      : [{ strong: count === 1 ? `1 ${bandName(voice, entity, 1)}` : bandName(voice, entity, count) }];
  });
  return present.length > 0 ? ['Usually here: ', ...listed(present).flat(), '.'] : [];
}

function mapNotes({ notes = [] }: Area): Line | Item {
  const label = { em: 'On the map:' };
  if (notes.length > 1) return { line: [label], items: notes.map((note) => ({ line: [note] })) };
  return notes.flatMap((note) => [label, ` ${note}`]);
}

/** First what the party notices, then a bullet for each thing to deal with, and the exits last. */
export function areaEntry(voice: Voice, area: Area, onMap?: { size: string; exits: readonly Exit[] }): Section {
  const number = `${area.number}.`;
  const things = [
    postedLine(voice, area),
    ...occupants(voice, area.id),
    voice.line(area.feature),
    ...[...area.details, area.clue?.text, area.tie?.text].map((text) => voice.line(text)),
    mapNotes(area),
    ...hoards(voice, area.id),
    labelled('Note', area.note ? [area.note] : []),
    labelled('Exits', exitsLine(voice, onMap?.exits ?? [])),
  ];
  return {
    kind: 'section',
    rank: 'entry',
    anchor: area.id,
    title: [onMap ? { link: mapAnchor(area.id), text: number } : number, ` ${area.name}`],
    aside: [[onMap?.size, area.boss && 'the boss'].filter(Boolean).join(' · ')],
    blocks: [...paragraph(voice.line(area.look)), ...bullets(things)],
  };
}

/** Each floor of a site beside its key. A map on paper has only the key. */
export function floorsAndKey(voice: Voice, siteId: string): Block[] {
  const areas = voice.lookup.children(siteId, 'area').sort((a, b) => a.number - b.number);
  const floors = voice.lookup.children(siteId, 'floor');
  if (floors.length === 0) return columns(areas.map((area) => areaEntry(voice, area)));
  const byFloor = Map.groupBy(areas, ({ floor }) => floor);
  return floors.map(({ id, number, plan }) => {
    const exits = exitsOf(plan);
    const spaces = new Map(plan.spaces.map((space) => [space.area, space]));
    const keyed = byFloor.get(number) ?? [];
    const key = keyed.map((area) =>
      areaEntry(voice, area, { size: sizeText(spaces.get(area.id)!, plan), exits: exits.get(area.id)! }),
    );
    return { kind: 'map', of: id, anchors: keyed.map((area) => mapAnchor(area.id)), key };
  });
}
