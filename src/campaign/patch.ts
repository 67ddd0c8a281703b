import { InputError } from '../input/error.ts';
import { faultsOf } from './integrity.ts';
import type { Campaign, Entity, Patch } from './model.ts';

type Changes<T> = Readonly<Record<string, T | null>> | undefined;

/** A record with changes made, and the changes that would put it back. */
function changed<T>(record: Readonly<Record<string, T>>, changes: Changes<T>): [Record<string, T>, Changes<T>] {
  if (!changes) return [record, undefined];
  const inverse = Object.fromEntries(
    Object.keys(changes).map((key) => [key, Object.hasOwn(record, key) ? record[key]! : null]),
  );
  const result = { ...record, ...changes };
  for (const key in changes) if (changes[key] === null) delete result[key];
  return [result as Record<string, T>, inverse];
}

function patched(campaign: Campaign, patch: Patch): [Campaign, Patch] {
  const [entities, oldEntities] = changed(campaign.entities, patch.entities);
  const [hexes, oldHexes] = changed(campaign.hexes, patch.hexes);
  const [rows, oldRows] = changed(campaign.rows, patch.rows);
  const tables = patch.tables ?? campaign.tables;
  const inverse = {
    ...(patch.tables && { tables: campaign.tables }),
    ...(oldEntities && { entities: oldEntities }),
    ...(oldHexes && { hexes: oldHexes }),
    ...(oldRows && { rows: oldRows }),
  };
  return [{ ...campaign, entities, hexes, rows, tables, revision: campaign.revision + 1 }, inverse];
}

/** What a patch could have broken. If it takes nothing away, that is only what it changes and the plans of those. */
function suspects({ entities }: Campaign, patch: Patch): ((entity: Entity) => boolean) | undefined {
  const changes = Object.entries(patch.entities ?? {});
  const removes = [patch.hexes, patch.rows].some((each) => Object.values(each ?? {}).includes(null));
  if (removes || changes.some(([id, entity]) => !entity || (id in entities && entities[id]!.kind !== entity.kind)))
    return undefined;
  const changed = new Set<Entity | null>(changes.map(([, entity]) => entity));
  const sites = new Set(changes.map(([, entity]) => entity!.parent));
  return (entity) => changed.has(entity) || (entity.kind === 'floor' && sites.has(entity.parent));
}

/** A new campaign with the patch applied and its inverse in the history. A patch that would leave it broken is refused. */
export function applyPatch(campaign: Campaign, patch: Patch, label: string): Campaign {
  const [next, inverse] = patched(campaign, patch);
  const [fault] = faultsOf(next, suspects(campaign, patch));
  if (fault) throw new InputError(`That change would break the campaign: ${fault}.`);
  return { ...next, history: [...campaign.history, { label, inverse }] };
}

export function undo(campaign: Campaign): Campaign {
  const last = campaign.history.at(-1);
  if (!last) throw new InputError('There is nothing to undo.');
  return { ...patched(campaign, last.inverse)[0], history: campaign.history.slice(0, -1) };
}
