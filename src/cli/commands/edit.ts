import { paragraph, table } from '../../book/tree.ts';
import { findHex } from '../../campaign/find.ts';
import type { Lookup } from '../../campaign/lookup.ts';
import type { Campaign } from '../../campaign/model.ts';
import type { PathClass } from '../../campaign/vocabulary.ts';
import { entityAt, landNamed } from '../../edit/address.ts';
import { applyEdit } from '../../edit/apply.ts';
import type { Addable, Edit } from '../../edit/edits.ts';
import { whyOf } from '../../edit/why.ts';
import { InputError } from '../../input/error.ts';
import { amend } from '../amend.ts';
import type { Shared } from '../arguments.ts';
import { loadHouseRules, warnOfFaults } from '../house-rules.ts';
import { openCampaign } from '../open.ts';
import { blocksText, print, report } from '../terminal.ts';

/** Makes one edit to a saved campaign, after taking in any tables that came with it, and reports what changed. */
async function edit(path: string, options: Shared, wanted: (lookup: Lookup<Campaign>) => Edit): Promise<void> {
  const rules = await loadHouseRules({ tables: options.tables });
  await warnOfFaults(rules);
  const told: string[] = [];
  let added: string | undefined;
  await amend(path, (lookup) => {
    const { tables } = rules;
    const edits = [...(tables.length > 0 ? [{ do: 'useTables', tables } as const] : []), wanted(lookup)];
    return edits.reduce((campaign, each) => {
      const outcome = applyEdit(campaign, each);
      told.push(...outcome.report);
      ({ added } = outcome);
      return outcome.campaign;
    }, lookup.campaign);
  });
  await report(options.json, [{ report: told, added }], () => told.join('\n'));
}

export const set = (path: string, typed: string, field: string, value: string, options: Shared): Promise<void> =>
  edit(path, options, (lookup) => {
    const cell = findHex(lookup, typed);
    const isBare = cell && lookup.inHex(cell.number).every(({ kind }) => kind === 'waypoint');
    const id = cell && (isBare || /^(?:terrain|label)$/i.test(field)) ? cell.number : entityAt(lookup, typed, field).id;
    // A shell has no easy way to type a line break between bullets.
    return { do: 'set', id, field, value: value.replaceAll('\\n', '\n') };
  });

const aimed =
  (verb: 'pin' | 'unpin' | 'reroll') =>
  (path: string, typed: string, field: string | undefined, options: Shared): Promise<void> =>
    edit(path, options, (lookup) =>
      /^(?:hoard|monsters|master)$/i.test(field ?? '')
        ? { do: verb, id: entityAt(lookup, `${typed}/${field}`).id }
        : { do: verb, id: entityAt(lookup, typed, field).id, field },
    );
export const pin = aimed('pin');
export const unpin = aimed('unpin');
export const reroll = aimed('reroll');

export const undo = (path: string, options: Shared): Promise<void> =>
  edit(path, { ...options, tables: undefined }, () => ({ do: 'undo' }));

export const add = (path: string, kind: Addable, hex: string, options: Shared & { name?: string }): Promise<void> =>
  edit(path, options, () => ({ do: 'add', kind, hex, name: options.name }));

export const move = (path: string, typed: string, hex: string, options: Shared): Promise<void> =>
  edit(path, options, (lookup) => ({ do: 'move', id: entityAt(lookup, typed).id, hex }));

export const remove = (path: string, typed: string, options: Shared): Promise<void> =>
  edit(path, options, (lookup) => ({ do: 'remove', id: entityAt(lookup, typed).id }));

export const draw = (path: string, places: string[], options: Shared & { class?: PathClass }): Promise<void> =>
  edit(path, options, (lookup) => ({
    do: 'draw',
    hexes: places.map((place) => landNamed(lookup, place).number),
    class: options.class ?? 'road',
  }));

export const erase = (path: string, places: string[], options: Shared): Promise<void> =>
  edit(path, options, (lookup) => ({ do: 'erase', hexes: places.map((place) => landNamed(lookup, place).number) }));

export const moveHoard = (path: string, from: string, to: string, options: Shared): Promise<void> =>
  edit(path, options, (lookup) => ({ do: 'moveHoard', from: entityAt(lookup, from).id, to: entityAt(lookup, to).id }));

export const evenHoards = (path: string, areas: string[], options: Shared): Promise<void> =>
  edit(path, options, (lookup) => ({ do: 'evenHoards', areas: areas.map((area) => entityAt(lookup, area).id) }));

export const restock = (path: string, typed: string | undefined, options: Shared): Promise<void> =>
  edit(path, options, (lookup) => {
    const site = typed === undefined ? lookup.root : entityAt(lookup, typed);
    const [dungeon] = lookup.family(site).filter((each) => each.kind === 'dungeon');
    const { party, level } = dungeon ?? lookup.campaign.settings;
    return { do: 'restock', id: site.id, party: options.party ?? party, level: options.level ?? level };
  });

export async function choose(
  path: string,
  typed: string,
  number: number,
  options: Shared & { row?: number; dice?: number },
): Promise<void> {
  const { row, dice } = options;
  const roll = number - 1;
  if (row !== undefined && dice !== undefined) throw new InputError('Give either --row or --dice, not both.');
  if (dice !== undefined)
    return edit(path, options, (lookup) => ({ do: 'type', id: entityAt(lookup, typed).id, roll, shown: dice }));
  if (row !== undefined)
    return edit(path, options, (lookup) => ({ do: 'choose', id: entityAt(lookup, typed).id, roll, row: row - 1 }));
  const lookup = await openCampaign(path);
  const why = whyOf(lookup, entityAt(lookup, typed).id).find((each) => each.roll === roll);
  if (!why) throw new InputError(`It has no roll ${number}. List its rolls with "show --why".`);
  if (options.json) return print([JSON.stringify(why)]);
  const rows = why.rows.map(({ range, text, current }, i) => [`${i + 1}${current ? ' *' : ''}`, range, text]);
  const heading = paragraph([
    `${why.table}: ${why.dice} came to ${why.total}. ${why.changeable ? `Change it with ${rows.length > 0 ? '--row or ' : ''}--dice.` : 'It cannot be changed on its own.'}`,
  ]);
  await print([blocksText([...heading, ...table(['Row', why.dice, 'Result'], rows)])]);
}
