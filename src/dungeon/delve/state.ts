import type { Making } from '../../campaign/draft.ts';
import type { Dungeon } from '../../campaign/entities/dungeon.ts';
import type { Dealer } from '../../theme/dealer.ts';
import type { Commission } from '../dungeon.ts';
import type { Escalation } from '../encounters.ts';
import type { Keyed } from '../floors.ts';
import type { Purse } from './purse.ts';
import type { Doorway, Opening, Workings } from './workings.ts';

interface Unexplored {
  /** From 0. */
  readonly floor: number;
  /** The areas of the target that are kept for what lies beyond it. */
  readonly owed: number;
}

export interface DoorLead extends Unexplored, Opening {
  /** Its position in its floor's doors. */
  readonly door: number;
  /** The corridors passed since the last chamber. */
  readonly corridors: number;
  /** It comes out of a corridor, so a door is rolled for it only if a chamber follows. */
  readonly undoored: boolean;
  /** A lock or a secret door lies between it and the last chamber. */
  readonly barred: boolean;
}

export interface StairLead extends Unexplored, Doorway {
  /** Its position in its floor's stairs. */
  readonly stair: number;
}

/** A door or stair whose `to` is still `null`. */
export type Lead = DoorLead | StairLead;

/** A delve between steps. */
export interface Delve {
  readonly dungeon: Making<'dungeon'>;
  readonly entity: Dungeon;
  readonly commission: Commission;
  readonly dealer: Dealer;
  readonly escalation: Escalation;
  readonly targetAreas: number;
  /** The area that holds the boss if the dice have not brought it sooner. */
  readonly lastArea: number;
  readonly floors: Workings[];
  /** In the order found. */
  readonly areas: Keyed[];
  readonly leads: Lead[];
  readonly purse: Purse;
  chambers: number;
  encounters: number;
  bossMet: boolean;
}

/** How many areas of the target are neither found nor kept for an unexplored exit. */
export const spareAreas = ({ targetAreas, areas, leads }: Delve): number =>
  leads.reduce((spare, { owed }) => spare - owed, targetAreas - areas.length);

export const areasOn = ({ areas }: Delve, floor: number): number =>
  areas.length - 1 - areas.findLastIndex(([area]) => area.floor <= floor);
