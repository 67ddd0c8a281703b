import { bestiaryBlocks, indexBlocks } from '../../book/appendices.ts';
import { distantCastles, powerBlocks } from '../../book/book.ts';
import { Fealty } from '../../book/fealty.ts';
import { describeSite, hexEntries } from '../../book/hexes.ts';
import { noteBlocks } from '../../book/notes.ts';
import { openingBlocks } from '../../book/opening.ts';
import { encounterBlocks, travelBlocks } from '../../book/travel.ts';
import { type Block, bullets, paragraph, type Section } from '../../book/tree.ts';
import { Voice } from '../../book/voice.ts';
import type { Castle } from '../../campaign/entities/castle.ts';
import type { Dungeon } from '../../campaign/entities/dungeon.ts';
import type { Region } from '../../campaign/entities/wilderness.ts';
import type { Lookup } from '../../campaign/lookup.ts';
import type { Cell } from '../../hex/atlas.ts';
import { Travel } from '../../travel/route.ts';

/** A chapter of the book, which is built only when it is turned to. */
export interface Chapter {
  readonly slug: string;
  readonly title: string;
  blocks(): Block[];
}

const keys = new WeakMap<Lookup, Map<Cell, Section>>();

export const hexKey = (lookup: Lookup): Map<Cell, Section> => keys.getOrInsertComputed(lookup, hexEntries);

/** The sites on the map, by hex. Each has a page of its own. */
function gazetteer(lookup: Lookup, sites: readonly (Castle | Dungeon)[]): Block[] {
  const voice = new Voice(lookup);
  const place = ({ hex }: Castle | Dungeon): number => lookup.atlas.byNumber.get(hex!)!.index;
  const mapped = sites.filter(({ hex }) => hex).sort((a, b) => place(a) - place(b));
  return bullets(mapped.map((site) => [...voice.mention(site.id), `, ${describeSite(voice, site)}`]));
}

/** Each table gains its entity's id as an anchor, so that it can be edited and found. */
function encounters(lookup: Lookup, region: Region): Block[] {
  const ids = lookup.children(region.id, 'encounters').values();
  const anchored = (block: Block): Block =>
    block.kind === 'columns'
      ? { ...block, blocks: block.blocks.map(anchored) }
      : block.kind === 'section'
        ? { ...block, anchor: ids.next().value?.id }
        : block;
  return encounterBlocks(lookup, region).map(anchored);
}

function chapter(title: string, build: () => Block[]): Chapter {
  const blocks = (): Block[] => {
    const built = build();
    return built.length > 0 ? built : paragraph(['This campaign has nothing for this chapter.']);
  };
  return { slug: title.toLowerCase().replaceAll(' ', '-'), title, blocks };
}

export function chaptersOf(lookup: Lookup): Chapter[] {
  const { root } = lookup;
  const noted = noteBlocks(lookup);
  const notes = noted.length > 0 ? [chapter('Notes', () => noted)] : [];
  const bestiary = chapter('Bestiary', () => bestiaryBlocks(lookup));
  if (root.kind !== 'region')
    return [
      ...(lookup.all('castle').length > 1 ? [chapter('Tied castles', () => distantCastles(lookup))] : []),
      ...notes,
      bestiary,
    ];
  const apart = ({ parent }: Dungeon): boolean => lookup.get(parent!).kind !== 'castle';
  return [
    chapter('First evening', () => openingBlocks(lookup, root, new Fealty(lookup), new Travel(lookup, root))),
    chapter('Powers', () => powerBlocks(lookup)),
    chapter('Travel', () => travelBlocks(lookup, root, new Travel(lookup, root))),
    chapter('Encounters', () => encounters(lookup, root)),
    chapter('Hexes', () => [...hexKey(lookup).values()]),
    chapter('Castles', () => gazetteer(lookup, lookup.all('castle'))),
    chapter('Dungeons', () => gazetteer(lookup, lookup.all('dungeon').filter(apart))),
    ...notes,
    bestiary,
    chapter('Index', () => indexBlocks(lookup)),
  ];
}
