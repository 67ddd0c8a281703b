import type { Entity } from '../campaign/model.ts';
import { rulesOfKind } from './facts.ts';
import { isPinned } from './pins.ts';

/**
 * Puts pinned facts back in what has just been made again. The stages that follow an entity's making, such as the laying
 * of clues and keys, know nothing of pins.
 */
export function restorePinned(family: readonly Entity[], made: readonly Entity[]): void {
  const areas = family.filter((entity) => entity.kind === 'area');
  const newAreas = new Map(made.flatMap((entity) => (entity.kind === 'area' ? [[entity.number, entity]] : [])));
  const successors = new Map(areas.map(({ id, number }) => [id, newAreas.get(number)?.id ?? id]));
  /** A pinned room keeps its map, so what points at an old area now points at the one in its place. */
  const repointed = <T>(value: T): T =>
    JSON.parse(JSON.stringify(value), (field, inner: unknown) =>
      field === 'ref' || field === 'about' ? (successors.get(inner as string) ?? inner) : inner,
    ) as T;

  const olds = new Map(family.map((entity) => [entity.id, entity]));
  for (const fresh of made as readonly Record<string, unknown>[]) {
    const old = olds.get(fresh.id as string);
    for (const { field } of old?.pins ? rulesOfKind(old.kind) : []) {
      if (!isPinned(old!, field)) continue;
      if (field in old!) fresh[field] = repointed(old![field as keyof Entity]);
      else delete fresh[field];
    }
  }
  // Keys and their doors are in different areas, and stand or fall together.
  if (!areas.some((area) => isPinned(area, 'details') && area.parent!.startsWith('dungeon'))) return;
  for (const { number, details } of areas) if (newAreas.has(number)) newAreas.get(number)!.details = repointed(details);
}
