import type { Lookup } from '../../src/campaign/lookup.ts';
import type { Campaign, Entity } from '../../src/campaign/model.ts';
import { PATH_CLASSES } from '../../src/campaign/vocabulary.ts';
import type { Stream } from '../../src/dice/stream.ts';
import { dossierOf } from '../../src/edit/dossier.ts';
import { ADDABLE, type Edit, type Fact } from '../../src/edit/edits.ts';
import { whyOf } from '../../src/edit/why.ts';
import { TERRAINS } from '../../src/hex/terrain.ts';

const TYPED: Readonly<Record<string, readonly string[]>> = {
  creature: ['Ogre', 'Goblin', 'Marsh king (AC 4, HD 5, ML 9)'],
  stats: ['AC 3, HD 4+1, Attacks 1 bite (1d8), ML 9'],
  towers: ['4', '0', '6, 4'],
  tunnelLevels: ['0', '1', '2'],
  hitPoints: ['7'],
  liege: ['none'],
  allies: ['none'],
};

function typedFor({ field, input, choices, value }: Fact, stream: Stream): string {
  const known = choices ?? TYPED[field];
  if (known) return stream.pick(known);
  if (input === 'number') return String(stream.pick([0, 1, 3, 12, 700]));
  return input === 'line' ? `<b>${stream.int(0, 1e9)}</b>` : `${value} **And** <i>${stream.int(0, 99)}</i>.`;
}

/** Any edit that a referee might try, whether or not it can be made. It keeps near `focus`, so that pins are met again. */
export function randomEdit(lookup: Lookup<Campaign>, stream: Stream, focus: Entity | undefined): Edit {
  const near = focus && lookup.has(focus.id) && stream.chance(0.6) ? lookup.family(lookup.get(focus.id)) : undefined;
  const kinds = Map.groupBy(near ?? Object.values(lookup.campaign.entities), ({ kind }) => kind);
  const { id, parent } = stream.pick(stream.pick([...kinds.values()]));
  const fact = stream.pick(dossierOf(lookup, id).facts);
  const { field } = fact;
  const some = <T>(items: readonly T[]): T | undefined => (items.length > 0 ? stream.pick(items) : undefined);
  const hex = (): string => some(lookup.atlas.cells)?.number ?? '0101';
  const area = some(lookup.all('area').filter(({ treasureGp }) => treasureGp > 0));
  const other = area && stream.pick(lookup.children(area.parent!, 'area'));
  const why = some(whyOf(lookup, id).filter(({ changeable }) => changeable));
  const edits: (Edit | undefined)[] = [
    ...Array.from({ length: 4 }, (): Edit => ({ do: 'set', id, field, value: typedFor(fact, stream) })),
    ...Array.from({ length: 3 }, (): Edit => ({ do: 'reroll', id, field })),
    ...Array.from({ length: 2 }, (): Edit => ({ do: 'reroll', id })),
    { do: 'reroll', id: parent ?? id },
    { do: 'reroll', id: focus?.id ?? id },
    { do: 'reroll', id: lookup.campaign.root, field: stream.chance(0.7) ? 'roads' : undefined },
    { do: 'pin', id, field },
    { do: 'pin', id },
    { do: 'unpin', id },
    { do: 'remove', id },
    { do: 'move', id: focus?.id ?? id, hex: hex() },
    { do: 'add', kind: stream.pick(ADDABLE), hex: hex() },
    { do: 'draw', hexes: [hex(), hex()], class: stream.pick(PATH_CLASSES) },
    { do: 'erase', hexes: some(lookup.all('path'))?.hexes.slice(0, stream.int(1, 3)) ?? [hex()] },
    { do: 'paint', hexes: [hex(), hex()], terrain: stream.pick(TERRAINS) },
    { do: 'restock', id: some(lookup.all('dungeon'))?.id ?? id, party: stream.int(1, 8), level: stream.int(1, 14) },
    other && { do: 'moveHoard', from: area.id, to: other.id },
    other && { do: 'evenHoards', areas: [area.id, other.id] },
    why && { do: 'choose', id, roll: why.roll, row: stream.int(0, Math.max(0, why.rows.length - 1)) },
    why && { do: 'type', id, roll: why.roll, shown: stream.int(1, 6) },
  ];
  return stream.pick(edits.filter((edit) => edit !== undefined));
}
