import type { Making } from '../../campaign/draft.ts';
import type { Contents } from '../../campaign/vocabulary.ts';
import { strengthOf } from '../../cast/bands.ts';
import { hasTreasure } from '../../stocking/allot.ts';
import type { Result } from '../../tables/result.ts';
import { type Brief, keyArea } from '../area.ts';
import { pocketFor, takeRest, takeShare } from './purse.ts';
import { force, ordersFor, overrule } from './rolls.ts';
import type { Delve } from './state.ts';

/** What the dice have put in an area. */
export interface Filling {
  readonly contents: Contents;
  readonly boss?: boolean;
  /** Its row of Contents, where that was rolled. */
  readonly row?: Result;
  /** Its row of Encounters, where that was rolled. */
  readonly creature?: Result;
}

export const beginArea = ({ dungeon, areas }: Delve): Making<'area'> => dungeon.child('area', areas.length + 1);

/** A chamber's contents and its encounter. They come before its walls, so that the boss can be given room. */
export function rollContents(delve: Delve, area: Making<'area'>): Filling {
  const {
    escalation,
    bossMet,
    commission: { theme },
  } = delve;
  const number = delve.areas.length + 1;
  const { level } = pocketFor(delve.purse, number);
  if (!bossMet && number >= delve.lastArea) {
    return { contents: force(area, theme, 'contents', 'Contents', 'monster'), boss: true };
  }
  const [contents, row] = ordersFor(theme, 'Contents')[0]!.roll(area, 'contents');
  if (contents !== 'monster') return { contents, row };
  if (bossMet) return { contents, row, creature: escalation.rollAfterBoss(area, level) };
  const { row: creature, boss } = escalation.rollRising(area, delve.encounters, level);
  return { contents, row, creature, boss };
}

function rollTreasure(delve: Delve, area: Making<'area'>, { contents, boss, row }: Filling): number {
  const number = delve.areas.length + 1;
  if (boss) return takeRest(area, delve.purse, number);
  // A plain list of contents has no chances of its own.
  const rows = ordersFor(delve.commission.theme, 'Contents')
    .values()
    .map((orders) => orders.rowFor(area, 'treasureGp', contents));
  const chance = row?.cell('Treasure') ? row : rows.find((other) => other?.cell('Treasure'));
  const rolled = chance !== undefined && hasTreasure(area, chance);
  const treasureGp = takeShare(delve.purse, number, rolled, delve.bossMet);
  if (rolled !== treasureGp > 0) overrule(area, 'treasureGp', rolled ? 'No hoard' : 'Hoard');
  return treasureGp;
}

/** Gives an area its treasure and its key, and counts it among those found. */
export function stockArea(
  delve: Delve,
  area: Making<'area'>,
  filling: Filling,
  place: Pick<Brief, 'floor' | 'squares' | 'natural' | 'room'>,
): void {
  const { escalation, commission } = delve;
  const { contents, creature, boss = false } = filling;
  const number = delve.areas.length + 1;
  const { level, sharesGp, robbed } = pocketFor(delve.purse, number);
  const treasureGp = rollTreasure(delve, area, filling);
  const deep = delve.bossMet || (creature?.index ?? 0) * 2 >= (creature?.table.table.rows.length ?? 0);
  const meet: Brief['meet'] = (band) =>
    boss
      ? escalation.boss(area, band, level, commission.holder, creature)
      : escalation.meet(band, creature!, strengthOf(band, deep ? 'Deep' : 'Shallow', level));
  const greatHoard = !robbed && sharesGp.length === 0;
  const brief = { ...place, number, contents, treasureGp, level, bare: false, boss, greatHoard, meet };
  delve.areas.push(keyArea(area, delve.dealer, brief));
  if (contents === 'monster') delve.encounters++;
  delve.bossMet ||= boss;
}
