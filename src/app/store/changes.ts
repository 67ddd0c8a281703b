import type { Campaign, Patch } from '../../campaign/model.ts';

/** One edit as it passes between the worker, the page, storage and other tabs: only what it touched. */
export interface Change {
  /** The campaign's revision after it. */
  readonly revision: number;
  readonly patch: Patch;
  /** How many steps of the history stay, and those that follow them. */
  readonly kept: number;
  readonly steps: Campaign['history'];
}

export function changeBetween(before: Campaign, after: Campaign, patch: Patch): Change {
  const kept = Math.min(before.history.length, after.history.length);
  return { revision: after.revision, patch, kept, steps: after.history.slice(kept) };
}

/** A record is copied once however many changes there are, and not at all if none touches it. */
function merged<T>(record: Record<string, T>, changes: (Record<string, T | null> | undefined)[]): Record<string, T> {
  const entries = changes.flatMap((change) => Object.entries(change ?? {}));
  if (entries.length === 0) return record;
  const copy = { ...record };
  for (const [key, value] of entries) {
    if (value === null) delete copy[key];
    else copy[key] = value;
  }
  return copy;
}

/** Replays changes that the library has already checked. */
export function withChanges(campaign: Campaign, changes: readonly Change[]): Campaign {
  const patches = changes.map(({ patch }) => patch);
  const history = [...campaign.history];
  for (const { kept, steps } of changes) history.splice(kept, Infinity, ...steps);
  return {
    ...campaign,
    revision: changes.at(-1)?.revision ?? campaign.revision,
    hexes: merged(
      campaign.hexes,
      patches.map(({ hexes }) => hexes),
    ),
    entities: merged(
      campaign.entities,
      patches.map(({ entities }) => entities),
    ),
    rows: merged(
      campaign.rows,
      patches.map(({ rows }) => rows),
    ),
    tables: patches.findLast(({ tables }) => tables)?.tables ?? campaign.tables,
    history,
  };
}
