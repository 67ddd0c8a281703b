import type { Lookup } from '../campaign/lookup.ts';
import { capitalised } from '../text/english.ts';
import { statLine } from './cast.ts';
import { type Block, columns, hexAnchor, type Line, paragraph } from './tree.ts';
import { Voice } from './voice.ts';

/** An order that is the same on every machine, with accented letters beside their plain ones. */
function alphabetical<T>(items: readonly T[], nameOf: (item: T) => string): T[] {
  const keyed = items.map((item) => ({
    item,
    key: nameOf(item).normalize('NFD').replace(/\p{M}/gu, '').toLowerCase(),
  }));
  return keyed.sort((a, b) => (a.key < b.key ? -1 : a.key > b.key ? 1 : 0)).map(({ item }) => item);
}

/** What each creature of the campaign looks like. */
export function bestiaryBlocks(lookup: Lookup): Block[] {
  const voice = new Voice(lookup);
  const blocks = alphabetical(lookup.all('creature'), ({ name }) => name).flatMap(({ name, look, stats }) =>
    stats
      ? paragraph([{ strong: `${capitalised(name)}.` }, ' ', ...voice.line(look), ' ', { quiet: statLine(stats) }])
      : [],
  );
  return columns(blocks);
}

/** Every named place and person, with the hex to find it in. */
export function indexBlocks(lookup: Lookup): Block[] {
  const voice = new Voice(lookup);
  const named = lookup
    .all('settlement', 'castle', 'dungeon', 'ruin', 'lair', 'landmark', 'obstacle', 'crossing', 'person', 'monsters')
    .filter((entity) => entity.name && (entity.kind !== 'dungeon' || entity.parent === lookup.campaign.root));
  const blocks = alphabetical(named, ({ name }) => name!).flatMap((entity) => {
    const hex = voice.hexOf(entity);
    const where: Line = hex === undefined ? [] : [' ', { link: hexAnchor(hex), text: hex }];
    return paragraph([{ link: voice.anchorOf(entity)!, text: entity.name! }, ...where]);
  });
  return blocks.length > 0 ? [{ kind: 'columns', narrow: true, blocks }] : [];
}
