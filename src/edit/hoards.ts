import type { Area } from '../campaign/entities/dungeon.ts';
import { settle } from '../campaign/settings.ts';
import { InputError } from '../input/error.ts';
import { apportion } from '../stocking/quotas.ts';
import { merged } from '../stocking/valuables.ts';
import { ruleFor } from './facts.ts';
import { isPinned, pin, refuseToLose } from './pins.ts';
import { remake } from './remake.ts';
import type { Session } from './session.ts';
import { setFact } from './set.ts';

function areasOfOneSite(session: Session, ids: readonly string[]): Area[] {
  const areas = [...new Set(ids)].map((id) => session.get(id, 'area'));
  if (areas.length < 2) throw new InputError('That needs two different areas or more.');
  if (areas.some(({ parent }) => parent !== areas[0]!.parent))
    throw new InputError('Treasure can move only within one site, so that its ledger stays true.');
  return areas;
}

export function moveHoard(session: Session, fromId: string, toId: string): void {
  const { draft } = session;
  const [from, to] = areasOfOneSite(session, [fromId, toId]) as [Area, Area];
  const [[hoard], [there]] = [draft.children(from.id, 'hoard'), draft.children(to.id, 'hoard')];
  if (!hoard) throw new InputError(`Area ${from.number} has no hoard to move.`);
  if (there) refuseToLose(draft, [hoard]);
  draft.remove(hoard);
  [from.treasureGp, to.treasureGp] = [0, to.treasureGp + from.treasureGp];
  if (there)
    Object.assign(there, {
      valuables: merged([...there.valuables, ...hoard.valuables]),
      magic: [...there.magic, ...hoard.magic],
    });
  else draft.add(Object.assign(hoard, { parent: to.id }));
  for (const area of [from, to]) pin(area, 'treasureGp');
  // The new room has its own hiding place, and more treasure may need a larger one.
  const target = there ?? hoard;
  if (!isPinned(target, 'hiding')) remake(session, { target, rule: ruleFor(draft, target, 'hiding') });
}

export function evenHoards(session: Session, ids: readonly string[]): void {
  const { draft } = session;
  const areas = areasOfOneSite(session, ids);
  const shares = apportion(
    areas.reduce((sum, { treasureGp }) => sum + treasureGp, 0),
    areas.map(() => 1),
  );
  areas.forEach((area, i) => setFact(session, area, ruleFor(draft, area, 'treasureGp'), String(shares[i])));
}

export function restock(session: Session, id: string, party: number, level: number): void {
  const { draft } = session;
  const named = session.get(id, 'dungeon', 'ruin', 'castle');
  const target = named.kind === 'dungeon' ? named : draft.children(id, 'dungeon')[0];
  if (!target) throw new InputError(`${named.name} has no dungeon to restock.`);
  draft.settings = settle({ ...draft.settings, party, level });
  Object.assign(target, { party, level });
  remake(session, { target, rule: ruleFor(draft, target, 'stocking') });
  draft.settings = draft.campaign.settings;
}
