import type { Lookup } from '../campaign/lookup.ts';
import type { Entity } from '../campaign/model.ts';
import { InputError } from '../input/error.ts';
import { factName } from './facts.ts';
import { placedTitle } from '../book/titles.ts';

/** The pin on a whole entity and all that is in it. */
export const WHOLE = '*';

export const isPinned = ({ pins }: Entity, field: string): boolean =>
  pins?.some((pin) => pin === field || pin === WHOLE) ?? false;

/** A note is the referee's own work too. */
export const hasPins = ({ pins, note }: Entity): boolean => pins !== undefined || note !== undefined;

export function pin(entity: Entity, field: string): void {
  if (!entity.pins?.includes(field)) entity.pins = [...(entity.pins ?? []), field];
}

export function unpin(entity: Entity, field: string | undefined): void {
  entity.pins = entity.pins?.filter((each) => field !== undefined && each !== field);
  if (!entity.pins?.length) delete entity.pins;
}

/** The entity, or the ancestor of it, that is pinned whole. */
export function pinnedAbove(lookup: Lookup, entity: Entity): Entity | undefined {
  if (entity.pins?.includes(WHOLE)) return entity;
  return entity.parent === undefined ? undefined : pinnedAbove(lookup, lookup.get(entity.parent));
}

/** Refuses a change, naming the pin that stands in its way. */
export function refusal(lookup: Lookup, entity: Entity, field: string | undefined = entity.pins?.[0]): InputError {
  const place = placedTitle(lookup, entity);
  if (field === undefined) return new InputError(`That would lose your note on ${place}. Clear the note first.`);
  const what = field === WHOLE ? place : `the ${factName({ field })} of ${place}`;
  return new InputError(`That cannot keep the pin on ${what}. Unpin it first (${entity.id}).`);
}

/** Throws unless nothing in these entities is pinned. */
export function refuseToLose(lookup: Lookup, entities: readonly Entity[]): void {
  const pinned = entities.find(hasPins);
  if (pinned) throw refusal(lookup, pinned);
}
