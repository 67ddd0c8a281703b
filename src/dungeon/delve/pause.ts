import type { Draft } from '../../campaign/draft.ts';
import type { Dungeon } from '../../campaign/entities/dungeon.ts';
import type { Digging } from '../../campaign/entities/play.ts';
import { exitsOf } from '../../plan/exits.ts';
import { Dealer } from '../../theme/dealer.ts';
import { themeNamed } from '../../theme/theme.ts';
import { Escalation } from '../encounters.ts';
import { furnished, type Keyed } from '../floors.ts';
import type { Delve } from './state.ts';
import { Workings } from './workings.ts';

/** Stores a delve between two moves of play, with its new areas furnished. One with no lead left needs nothing more. */
export function pauseDelve(delve: Delve): void {
  const { dungeon, floors, leads, purse, targetAreas, lastArea, chambers, encounters, bossMet } = delve;
  const { draft } = dungeon;
  const wanted = new Map(delve.areas.flatMap(([{ id }, props]) => (props.length > 0 ? [[id, props]] : [])));
  const stored = draft.children(dungeon.id, 'floor');
  for (const [i, workings] of floors.entries()) {
    const plan = furnished(workings.plan, wanted, dungeon.stream);
    const floor = stored[i] ?? dungeon.child('floor', i + 1).done({ name: `Level ${i + 1}`, number: i + 1, plan });
    floor.plan = plan;
    for (const [id, exits] of exitsOf(plan)) draft.get(id, 'area').exits = exits.map(({ to, kind }) => ({ to, kind }));
    const [old] = draft.children(floor.id, 'groundwork');
    if (leads.length === 0 && old) draft.remove(old);
    else if (old) Object.assign(old, workings.groundwork());
    else if (leads.length > 0) draft.begin('groundwork', floor.id, '').done(workings.groundwork());
  }
  const state = { targetAreas, lastArea, chambers, encounters, bossMet, purse: [...purse], leads };
  const [digging] = draft.children(dungeon.id, 'digging');
  if (leads.length === 0 && digging) draft.remove(digging);
  else if (digging) Object.assign(digging, state);
  else if (leads.length > 0) dungeon.child('digging', '').done(state);
}

/** Takes up a stored delve. It depends on nothing but what is stored, so it goes on even if the tables have changed. */
export function resumeDelve(draft: Draft, entity: Dungeon, digging: Digging): Delve {
  const theme = themeNamed(draft.tables, entity.theme);
  const dungeon = draft.resume(entity) as Delve['dungeon'];
  const { targetAreas, lastArea, chambers, encounters, bossMet, purse, leads } = structuredClone(digging);
  return {
    dungeon,
    entity,
    commission: { theme, level: entity.level },
    dealer: new Dealer(theme, draft.deck),
    escalation: new Escalation(theme),
    floors: draft.children(entity.id, 'floor').map(({ id, plan }, i) => {
      const workings = new Workings(dungeon, i, structuredClone(plan));
      workings.restore(draft.children(id, 'groundwork')[0]!);
      return workings;
    }),
    areas: draft.children(entity.id, 'area').map((area): Keyed => [area, []]),
    targetAreas,
    lastArea,
    chambers,
    encounters,
    bossMet,
    purse,
    leads,
  };
}
