import type { Making } from '../../campaign/draft.ts';
import type { Dungeon } from '../../campaign/entities/dungeon.ts';
import { InputError } from '../../input/error.ts';
import { LIMITS, refuseOver } from '../../input/limits.ts';
import { eveningsFor, partsOf } from '../../stocking/budget.ts';
import { Dealer } from '../../theme/dealer.ts';
import { layClues } from '../clues.ts';
import { explainDoors } from '../doors.ts';
import { type Commission, foundDungeon } from '../dungeon.ts';
import { Escalation } from '../encounters.ts';
import { storeFloors } from '../floors.ts';
import { dungeonRule } from '../rooms.ts';
import { waysOf } from '../ways.ts';
import { firstChamber } from './chamber.ts';
import { fillPurse } from './purse.ts';
import { checkOrders, delveRule } from './rolls.ts';
import type { Delve, Lead } from './state.ts';
import { keepOpen, stepDelve } from './step.ts';

/** Rolls a delve's story and its first chamber. */
export function startDelve(
  dungeon: Making<'dungeon'>,
  commission: Commission,
  targetAreas = commission.theme.targetAreas,
): Delve {
  const { theme, level } = commission;
  refuseOver('areas', targetAreas);
  if (!Number.isInteger(targetAreas) || targetAreas < 1)
    throw new InputError(`A delve cannot aim at ${targetAreas} areas. Give a whole number, 1 or more.`);
  checkOrders(dungeon.tables, theme);
  const dealer = new Dealer(theme);
  const parts = partsOf(dungeon, targetAreas, level);
  const grace = Math.floor((targetAreas * delveRule(dungeon, 'Percent past the target that the boss may wait')) / 100);
  const delve: Delve = {
    dungeon,
    entity: foundDungeon(dungeon, dealer, commission, parts, 'delved'),
    commission,
    dealer,
    escalation: new Escalation(theme),
    targetAreas,
    lastArea: Math.min(targetAreas + Math.max(0, grace), LIMITS.areas.most),
    floors: [],
    areas: [],
    leads: [],
    purse: fillPurse(dungeon, parts),
    chambers: 0,
    encounters: 0,
    bossMet: false,
  };
  firstChamber(delve, theme.layout === 'caves');
  keepOpen(delve);
  return delve;
}

/** Adds what needs the whole map: keys and clues. */
export function explainDelve({ dungeon, entity, dealer, floors, areas: keyed }: Delve): void {
  const areas = keyed.map(([area]) => area);
  const makings = areas.map((area) => dungeon.draft.resume(area));
  const plans = floors.map(({ plan }) => plan);
  const ways = waysOf({ floors: plans, areas: areas.map(({ id }) => id) });
  explainDoors(dealer, ways, areas, makings);
  layClues(dungeon, dealer, areas, makings, ways);
  entity.evenings = eveningsFor(dungeon, areas.length);
}

export function finishDelve(delve: Delve): Dungeon {
  const { dungeon, entity, escalation, floors, areas } = delve;
  explainDelve(delve);
  storeFloors(
    dungeon,
    floors.map(({ plan }) => plan),
    new Map(areas.map((entry) => [entry[0].id, entry])),
  );
  escalation.wandering(dungeon, dungeonRule(dungeon, 'Wandering monsters'), entity.level);
  return entity;
}

/** A corridor is followed to its end, and then the oldest door is tried, so that the map stays compact. Stairs come last. */
export function nextLead({ leads }: Delve): Lead {
  return leads.findLast((lead) => 'door' in lead && lead.undoored) ?? leads.find((lead) => 'door' in lead) ?? leads[0]!;
}

/** Grows a whole dungeon roll by roll. It has `targetAreas` areas, or up to a quarter more if its boss is slow to come. */
export function delveDungeon(dungeon: Making<'dungeon'>, commission: Commission, targetAreas?: number): Dungeon {
  const delve = startDelve(dungeon, commission, targetAreas);
  while (delve.leads.length > 0) stepDelve(delve, nextLead(delve));
  return finishDelve(delve);
}
