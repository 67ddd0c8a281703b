import type { Entity, Patch } from '../campaign/model.ts';
import { listed } from '../text/english.ts';
import { same, type Session } from './session.ts';
import { placedTitle } from './titles.ts';

const MOST_SENTENCES = 12;
/** These change as a matter of course, and a referee would not miss the news. */
const UNTOLD_KINDS = new Set<Entity['kind']>(['creature', 'waypoint', 'floor']);
const UNTOLD_FIELDS = new Set(['rolls', 'rerolls', 'order', 'end', 'path']);

/** A sentence for each change outside the entities that an edit was aimed at. */
export function consequences({ before, draft }: Session, patch: Patch, aims: readonly string[]): string[] {
  const changes = patch.entities ?? {};
  const isWithin = (entity: Entity | undefined): boolean =>
    entity !== undefined &&
    entity.kind !== 'region' &&
    (aims.includes(entity.id) ||
      isWithin(draft.campaign.entities[entity.parent ?? ''] ?? before.campaign.entities[entity.parent ?? '']));
  const sentences = Object.entries(changes).flatMap(([id, now]) => {
    const old = before.campaign.entities[id];
    const entity = (now ?? old)!;
    const parent = entity.parent ?? '';
    // What came or went with its parent goes without saying.
    const followsParent = Object.hasOwn(changes, parent) && (!before.has(parent) || !draft.has(parent));
    if (UNTOLD_KINDS.has(entity.kind) || isWithin(entity) || aims.includes(id) || followsParent) return [];
    if (!now || !old) return [`${now ? 'Added' : 'Removed'} ${placedTitle(now ? draft : before, entity)}.`];
    const fields = [...new Set([...Object.keys(old), ...Object.keys(now)])].filter(
      (field) => !UNTOLD_FIELDS.has(field) && !same(old[field as keyof Entity], now[field as keyof Entity]),
    );
    return fields.length > 0 ? [`Changed the ${listed(fields).join('')} of ${placedTitle(draft, now)}.`] : [];
  });
  if (sentences.length <= MOST_SENTENCES) return sentences;
  return [...sentences.slice(0, MOST_SENTENCES - 1), `And ${sentences.length - MOST_SENTENCES + 1} other changes.`];
}
