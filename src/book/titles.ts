import type { Lookup } from '../campaign/lookup.ts';
import type { Entity } from '../campaign/model.ts';
import { counted } from '../text/english.ts';

/** What an entity is called in a list of its parent's parts. */
export function titleOf(lookup: Lookup, entity: Entity): string {
  switch (entity.kind) {
    case 'area':
      return `${entity.number}. ${entity.name}`;
    case 'monsters':
      return entity.name ?? counted(entity.count, lookup.get(entity.creature, 'creature').name);
    case 'rumour':
      return `a rumour${lookup.has(entity.about) ? ` of ${titleOf(lookup, lookup.get(entity.about))}` : ''}`;
    case 'path':
      return entity.name ?? `the ${entity.class} from ${entity.hexes[0]} to ${entity.hexes.at(-1)}`;
    case 'encounters':
      return entity.around
        ? `encounters around ${titleOf(lookup, lookup.get(entity.around))}`
        : `encounters: ${entity.name}`;
    default:
      return ('name' in entity && entity.name) || `the ${entity.kind}`;
  }
}

/** What an entity is called in a message, with enough of where it is to find it. */
export function placedTitle(lookup: Lookup, entity: Entity): string {
  const title = entity.kind === 'area' ? `area ${entity.number}` : titleOf(lookup, entity);
  if ('hex' in entity && entity.hex) return `${title} (${entity.hex})`;
  const parent = entity.parent === undefined ? undefined : lookup.get(entity.parent);
  return parent && parent.kind !== 'region'
    ? `${title} ${entity.kind === 'area' ? 'of' : 'in'} ${placedTitle(lookup, parent)}`
    : title;
}
