import { isDeepStrictEqual } from 'node:util';
import { Lookup } from '../../src/campaign/lookup.ts';
import type { Campaign, Entity } from '../../src/campaign/model.ts';
import { serialiseCampaign } from '../../src/campaign/store.ts';
import type { Stream } from '../../src/dice/stream.ts';
import { applyEdit } from '../../src/edit/apply.ts';
import { dossierOf } from '../../src/edit/dossier.ts';
import type { Edit } from '../../src/edit/edits.ts';
import { InputError } from '../../src/input/error.ts';
import { campaignFaults } from './campaign.ts';
import { randomEdit } from './random-edits.ts';

/** A referee who erases a road, floods a hex or sets a castle's type may leave things so. */
const THEIR_CHOICE = /is cut off|cannot command|not true allies|too far from/;
/** Pinned words stay, but a name in them follows its place. */
const withoutNames = (value: string): string => value.replace(/\[\[[^\]]+\]\]/g, '[[]]');

function isAimedAt(lookup: Lookup, entity: Entity, edit: Edit): boolean {
  if (edit.do === 'moveHoard' || edit.do === 'evenHoards')
    return Object.values(edit)
      .flat()
      .some((id) => id === entity.id || id === entity.parent);
  if (edit.do === 'erase' || edit.do === 'draw') return entity.kind === 'path';
  if (!('id' in edit) || edit.do === 'reroll' || edit.do === 'restock') return false;
  return edit.id === entity.id || lookup.get(edit.id).parent === entity.id;
}

/** Each pinned fact and note that an edit changed without being aimed at it. */
function* lostPins(before: Lookup<Campaign>, after: Lookup<Campaign>, edit: Edit): Generator<string> {
  for (const entity of Object.values(before.campaign.entities)) {
    if ((!entity.pins && !entity.note) || isAimedAt(before, entity, edit)) continue;
    if (!after.has(entity.id)) {
      yield `pinned ${entity.id} is gone`;
      continue;
    }
    const now = dossierOf(after, entity.id).facts;
    for (const { field, value, pinned } of dossierOf(before, entity.id).facts) {
      if (!pinned && field !== 'note') continue;
      const kept = now.find((fact) => fact.field === field)?.value ?? '';
      const [start] = withoutNames(value).split('[[]]');
      const holds = value.includes('[[') ? kept.startsWith(start!) : kept === value;
      // A tie is to another lord, and ends with them.
      if (!holds && !['liege', 'allies', 'tax', 'creature'].includes(field))
        yield `pinned ${field} of ${entity.id} went from "${value}" to "${kept}"`;
    }
  }
}

const stored = (campaign: Campaign): string => serialiseCampaign({ ...campaign, revision: 0 });

/** Makes random edits and then undoes them. Returns how many could be made, and everything that went wrong. */
export function tryEdits(
  original: Campaign,
  stream: Stream,
  count: number,
  { book = false } = {},
): { made: number; faults: string[] } {
  const first = stored(original);
  const sites = new Lookup(original).all('castle', 'dungeon', 'settlement');
  const focus = sites.length > 0 ? stream.pick(sites) : undefined;
  let campaign = original;
  let cut = false;
  for (let i = 0; i < count; i++) {
    const before = new Lookup(campaign);
    const edit = randomEdit(before, stream, focus);
    const target = 'id' in edit ? before.campaign.entities[edit.id] : undefined;
    let faults: string[];
    try {
      campaign = applyEdit(campaign, edit).campaign;
      cut ||=
        edit.do === 'erase' ||
        edit.do === 'paint' ||
        target?.kind === 'path' ||
        (target?.kind === 'castle' && edit.do !== 'reroll');
      faults = [
        ...campaignFaults(campaign, { book }).filter((fault) => !cut || !THEIR_CHOICE.test(fault)),
        ...lostPins(before, new Lookup(campaign), edit),
      ];
    } catch (error) {
      const refused = error instanceof InputError && !/would break|cannot be saved/.test(error.message);
      faults = refused ? [] : [(error as Error).stack!];
    }
    if (faults.length > 0) return { made: i, faults: [`edit ${i}: ${JSON.stringify(edit)}`, ...faults] };
  }
  const made = campaign.history.length;
  while (campaign.history.length > 0) campaign = applyEdit(campaign, { do: 'undo' }).campaign;
  const restored = isDeepStrictEqual(JSON.parse(stored(campaign)), JSON.parse(first));
  return {
    made,
    faults: [
      ...(restored ? [] : ['undoing every edit did not restore the campaign']),
      ...(stored(original) === first ? [] : ['an edit changed the campaign that it was given']),
    ],
  };
}
