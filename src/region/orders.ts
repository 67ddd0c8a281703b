import { GENDER } from '../cast/people.ts';
import { COURT_ORDERS } from '../castle/castle.ts';
import { DEFENCE_ORDERS } from '../castle/defences.ts';
import { CASTLE_ORDERS } from '../castle/facts.ts';
import { AREA_CONTENTS, ROOM_HOLDS } from '../stocking/allot.ts';
import type { TableSet } from '../tables/set.ts';
import { ROAD_ORDERS } from '../wilderness/roads/orders.ts';
import { HEARSAY_ORDERS } from './hearsay.ts';
import { DUNGEON_TIES } from './ties.ts';

const ALL = [
  ...ROAD_ORDERS,
  ...CASTLE_ORDERS,
  ...DEFENCE_ORDERS,
  ...COURT_ORDERS,
  ...HEARSAY_ORDERS,
  AREA_CONTENTS,
  ROOM_HOLDS,
  DUNGEON_TIES,
  GENDER,
];

/** Refuses house rules with a row that a procedure could not act on, whether or not this seed would come to it. */
export function checkOrders(tables: TableSet): void {
  for (const orders of ALL) orders.check(tables);
}
