import { ROCK } from '../layout/grid.ts';
import { chamberBelow, chamberBeyond } from './chamber.ts';
import { corridorBeyond } from './corridor.ts';
import { reopen } from './exits.ts';
import { delveRule, force, rollWord } from './rolls.ts';
import type { Delve, DoorLead, Lead } from './state.ts';

/** In a mixed theme, how often masonry breaks into caves, and how often caves come back to masonry. */
const CHANGE_OF_GROUND = { built: 0.2, natural: 0.08 };

function isNaturalBeyond({ commission, dungeon, floors }: Delve, lead: Lead): boolean {
  const { layout } = commission.theme;
  if (layout !== 'mixed') return layout === 'caves';
  const floor = floors[lead.floor]!;
  const natural = floor.isNatural(
    'door' in lead ? floor.plan.doors[lead.door]!.from : floor.plan.stairs[lead.stair]!.space,
  );
  return natural !== dungeon.stream.chance(CHANGE_OF_GROUND[natural ? 'natural' : 'built']);
}

function goThrough(delve: Delve, lead: DoorLead, natural: boolean): void {
  const {
    dungeon,
    commission: { theme },
  } = delve;
  delve.floors[lead.floor]!.mark(lead, ROCK);
  const mayRun = lead.corridors < delveRule(dungeon, 'Most corridors in a row');
  const beyond = mayRun ? rollWord(dungeon, theme, 'beyond', 'Corridor or Chamber') : undefined;
  if (beyond === 'corridor' && corridorBeyond(delve, lead, natural)) return;
  if (beyond !== 'chamber') force(dungeon, theme, 'beyond', 'Corridor or Chamber', 'chamber');
  chamberBeyond(delve, lead, natural);
}

/** A map never closes before its boss, or short of its target. */
export function keepOpen(delve: Delve): void {
  if (delve.leads.length === 0 && (!delve.bossMet || delve.areas.length < delve.targetAreas)) reopen(delve);
}

/** Takes one of the delve's leads, and rolls and draws what lies there. Leads may be taken in any order. */
export function stepDelve(delve: Delve, lead: Lead): void {
  delve.leads.splice(delve.leads.indexOf(lead), 1);
  const natural = isNaturalBeyond(delve, lead);
  if ('door' in lead) goThrough(delve, lead, natural);
  else chamberBelow(delve, lead, natural);
  keepOpen(delve);
}
