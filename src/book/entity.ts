import type { Roll } from '../campaign/entities/common.ts';
import type { Lookup } from '../campaign/lookup.ts';
import type { Campaign, Entity } from '../campaign/model.ts';
import { exitsOf } from '../plan/exits.ts';
import { areaEntry } from './areas.ts';
import { siteSection } from './book.ts';
import { bandLine, personLine } from './cast.ts';
import { sizeText } from './exits.ts';
import { describePlace, placeBlocks } from './places.ts';
import { hoardItem } from './treasure.ts';
import { type Block, bullets, paragraph, section, table } from './tree.ts';
import { nameOf, Voice } from './voice.ts';

/** What the book says of one entity. */
export function entityBlocks(lookup: Lookup, entity: Entity): Block[] {
  const voice = new Voice(lookup, { site: entity.parent });
  switch (entity.kind) {
    case 'castle':
    case 'dungeon':
      return [siteSection(lookup, entity)];
    case 'area': {
      const plan = lookup.children(entity.parent!, 'floor').find(({ number }) => number === entity.floor)?.plan;
      const space = plan?.spaces.find(({ area }) => area === entity.id);
      return [
        areaEntry(
          voice,
          entity,
          plan && space && { size: sizeText(space, plan), exits: exitsOf(plan).get(entity.id)! },
        ),
      ];
    }
    case 'person':
      return paragraph(personLine(voice, entity));
    case 'monsters':
      return paragraph(bandLine(voice, entity));
    case 'hoard':
      return bullets([hoardItem(voice, entity)]);
    default:
      if (!('details' in entity))
        return paragraph([{ strong: nameOf(entity) }, 'hexes' in entity ? `: ${entity.hexes.join(' ')}` : '']);
      return section('entry', `${entity.name}, ${describePlace(voice, entity)}`, placeBlocks(voice, entity));
  }
}

/** The rolls behind an entity and behind the monsters, treasure and people in it, as they fell. */
export function whyBlocks(lookup: Lookup<Campaign>, entity: Entity): Block[] {
  const rowOf = ([field, key, total, modifier = 0, manner]: Roll, i: number): string[] => {
    const { table: name, dice, text = '' } = lookup.campaign.rows[key]!;
    const modified = modifier === 0 ? '' : `${modifier > 0 ? '+' : ''}${modifier}`;
    return [
      String(i + 1),
      field,
      dice === '' ? (manner ?? '') : `${dice}${modified} = ${total}${manner ? ` (${manner})` : ''}`,
      [name, text].filter(Boolean).join(': '),
    ];
  };
  return [entity, ...lookup.children(entity.id, 'monsters', 'hoard', 'person')].flatMap((each) =>
    section(
      'topic',
      `${nameOf(each)}: ${each.id}`,
      // A table of one row decides nothing.
      table(
        ['No.', 'For', 'Roll', 'Table and row'],
        (each.rolls ?? []).map(rowOf).filter(([, , roll]) => !roll!.startsWith('1d1 ')),
      ),
    ),
  );
}
