import { siteSection } from '../../book/book.ts';
import { statLine } from '../../book/cast.ts';
import { sitesIn } from '../../book/hexes.ts';
import {
  type Block,
  hexAnchor,
  joined,
  labelled,
  type Line,
  mapAnchor,
  paragraph,
  type Section,
  section,
  bullets,
} from '../../book/tree.ts';
import { nameOf, Voice } from '../../book/voice.ts';
import type { Castle } from '../../campaign/entities/castle.ts';
import type { Dungeon, Floor } from '../../campaign/entities/dungeon.ts';
import type { Lookup } from '../../campaign/lookup.ts';
import type { Entity } from '../../campaign/model.ts';
import { type Cell, directionName } from '../../hex/atlas.ts';
import { capitalised } from '../../text/english.ts';
import { type Address, exists } from '../address.ts';
import { chaptersOf, hexKey } from './chapters.ts';
import { journeyOf } from './journey.ts';

/** What lies open at one address: a part of the book, and what its map should show. */
export interface Spread {
  readonly blocks: readonly Block[];
  /** The slug of the chapter that it is. */
  readonly chapter?: string;
  /** The hexes and entities that lead to it from the root, itself last. */
  readonly trail?: readonly string[];
  /** The anchor of the entry to turn to. */
  readonly entry?: string;
  /** The floors of a site, and the one on show. Without one, the map is the region's. */
  readonly floors?: readonly Floor[];
  readonly floor?: Floor | undefined;
  /** Hexes to light up, and hexes to draw a line through. */
  readonly hexes?: readonly string[];
  readonly way?: readonly string[];
}

export function titleOf(lookup: Lookup, idOrHex: string): string {
  const cell = lookup.atlas.byNumber.get(idOrHex);
  if (cell) return `${idOrHex} ${sitesIn(lookup, idOrHex)[0]?.name ?? cell.hex.label ?? cell.hex.terrain}`;
  const entity = lookup.get(idOrHex);
  return entity.kind === 'area' ? `${entity.number}. ${entity.name}` : capitalised(nameOf(entity));
}

function hexSpread(lookup: Lookup, cell: Cell): Spread {
  const { number, hex, neighbours } = cell;
  const features = lookup.all('tract', 'river').filter(({ hexes }) => hexes.includes(number));
  const entry: Section = hexKey(lookup).get(cell) ?? {
    kind: 'section',
    rank: 'entry',
    anchor: hexAnchor(number),
    title: [{ link: mapAnchor(number), text: number }, ` ${capitalised(hex.terrain)}`],
    aside: [hex.cover ?? ''],
    blocks: paragraph(['Nothing is keyed here.']),
  };
  const around = neighbours.flatMap((next, side): Line[] =>
    next
      ? [
          [
            `${capitalised(directionName(lookup.atlas.grid, side))}: `,
            { link: next.number, text: titleOf(lookup, next.number) },
          ],
        ]
      : [],
  );
  const named = joined(
    features.map((feature) => [{ link: feature.id, text: nameOf(feature) }]),
    ', ',
  );
  const blocks = [
    entry,
    ...section('topic', 'Around', [...paragraph(labelled('Lie of the land', named)), ...bullets(around)]),
  ];
  return { blocks, trail: [number], hexes: [number] };
}

/** A site's overview, and the key to one floor of it: that of `subject`, or else the first. */
function siteSpread(lookup: Lookup, site: Castle | Dungeon, subject: Entity): Spread {
  const whole = siteSection(lookup, site);
  const maps = whole.blocks.filter((block) => block.kind === 'map');
  const floors = maps.map(({ of }) => lookup.get(of, 'floor'));
  const wanted = subject.kind === 'area' ? subject.floor : subject.kind === 'floor' ? subject.number : undefined;
  const floor = floors.find(({ number }) => number === wanted) ?? floors[0];
  const blocks = whole.blocks.flatMap((block): Block[] => {
    if (block.kind !== 'map') return [block];
    return block.of === floor?.id
      ? section('topic', floors.length > 1 ? floor.name : 'The key', block.key, floor.id)
      : [];
  });
  const within = wanted === undefined ? [] : [subject.id];
  const hexes = site.hex ? [site.hex] : [];
  return {
    blocks: [{ ...whole, blocks }],
    trail: [...hexes, site.id, ...within],
    entry: within[0],
    floors,
    floor,
    hexes,
  };
}

function chapterSpread(lookup: Lookup, slug: string | undefined): Spread {
  const chapters = chaptersOf(lookup);
  const chapter = chapters.find((each) => each.slug === slug) ?? chapters[0]!;
  return { blocks: section('chapter', chapter.title, chapter.blocks()), chapter: chapter.slug };
}

/** For rivers, roads, creatures and the like, which have no entry of their own in the book. */
function looseSpread(lookup: Lookup, entity: Entity): Spread {
  const hexes = 'hexes' in entity ? entity.hexes : [];
  const stats = entity.kind === 'creature' && entity.stats ? [{ quiet: statLine(entity.stats) }] : [];
  const blocks = [
    ...paragraph(entity.kind === 'creature' ? [...new Voice(lookup).line(entity.look), ' ', ...stats] : []),
    ...paragraph(labelled('Note', entity.note ? [entity.note] : [])),
    ...paragraph(
      labelled(
        'Hexes',
        joined(
          hexes.map((hex) => [{ link: hex, text: hex }]),
          ', ',
        ),
      ),
    ),
  ];
  const title = [titleOf(lookup, entity.id)];
  const aside = [entity.kind === 'path' ? entity.class : entity.kind];
  return {
    blocks: [{ kind: 'section', rank: 'entry', anchor: entity.id, title, aside, blocks }],
    trail: [entity.id],
    hexes,
  };
}

function subjectSpread(lookup: Lookup, idOrHex: string): Spread {
  const cell = lookup.atlas.byNumber.get(idOrHex);
  if (cell) return hexSpread(lookup, cell);
  const entity = lookup.get(idOrHex);
  const parent = entity.parent === undefined ? undefined : lookup.get(entity.parent);
  if (entity.kind === 'region') return chapterSpread(lookup, undefined);
  if (entity.kind === 'encounters' && parent?.kind === 'region')
    return { ...chapterSpread(lookup, 'encounters'), entry: entity.id };
  if (['castle', 'dungeon', 'floor', 'area'].includes(entity.kind)) {
    const holder =
      entity.kind === 'castle' || entity.kind === 'dungeon' ? entity : lookup.get(entity.parent!, 'castle', 'dungeon');
    // The dungeon in a ruined castle is told with the castle.
    return siteSpread(lookup, lookup.get(new Voice(lookup).anchorOf(holder)!, 'castle', 'dungeon'), entity);
  }
  if ('hex' in entity && entity.hex) return subjectSpread(lookup, entity.hex);
  return parent && parent.kind !== 'region' && entity.kind !== 'creature'
    ? subjectSpread(lookup, parent.id)
    : looseSpread(lookup, entity);
}

export function spreadAt(lookup: Lookup, { page, parts }: Address): Spread {
  const { root } = lookup;
  if (page === 'route' && root.kind === 'region') return { ...journeyOf(lookup, root, parts), chapter: 'route' };
  if (page === 'book') return chapterSpread(lookup, parts[0]);
  const subject = (page === 'at' || page === 'edit' ? parts[0] : undefined) ?? root.id;
  if (exists(lookup, subject)) return subjectSpread(lookup, subject);
  const back = { link: root.id, text: `Turn to ${nameOf(root)}` };
  return { blocks: paragraph(['That has been removed, or belongs to another campaign. ', back, '.']) };
}
