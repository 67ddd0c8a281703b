import type { Making } from '../campaign/draft.ts';
import type { Monsters, Person } from '../campaign/entities/cast.ts';
import type { Castle } from '../campaign/entities/castle.ts';
import type { Settlement } from '../campaign/entities/wilderness.ts';
import { freshName } from '../cast/names.ts';
import { Orders } from '../tables/orders.ts';
import type { Roller } from '../tables/roller.ts';
import { capitalised } from '../text/english.ts';
import { kindOf, nameOf } from '../text/spans.ts';
import { lookOf, rollLocal } from '../wilderness/sites/scene.ts';
import { type Founding, makeSettlement, type Whereabouts } from '../wilderness/sites/settlements.ts';
import { makeGarrison, makeHenchmen, makeHumans, makeMaster, type Posted } from './court.ts';
import { type CastleFacts, type Charter, rollCastleFacts } from './facts.ts';
import { castleRule } from './position.ts';

const RECEPTION = Orders.of('Castle Reception', ['hostile', 'neutral', 'friendly']);
const RELATION = Orders.of('Castle and Settlement', ['ruled', 'protected', 'contested']);
export const COURT_ORDERS = [RECEPTION, RELATION];

/** A castle that has its facts and its people, but not yet its ties or its rooms. */
export interface Seat {
  readonly making: Making<'castle'>;
  readonly castle: Castle;
  readonly facts: CastleFacts;
  readonly locale: Whereabouts;
  readonly people: readonly Posted<Person>[];
  readonly soldiers: readonly Posted<Monsters>[];
  /** It lies off the map, or beside a castle that was rolled alone, and is told of only in brief. */
  readonly distant: boolean;
}

export interface Founded {
  /** A settlement that is already in the hex, in place of the one that the castle would roll; `null` for none. */
  readonly town?: (Founding & { readonly name?: string | undefined }) | null | undefined;
  readonly distant?: boolean;
}

export function foundCastle(
  making: Making<'castle'>,
  locale: Whereabouts,
  charter: Charter,
  { town, distant = false }: Founded = {},
): Seat {
  const facts = rollCastleFacts(making, charter);
  const { deck } = making.draft;
  const master = facts.master && makeMaster(making.child('person', 'master'), facts.master);
  const soldiers = master ? makeGarrison(making) : facts.inhabitants === 'humans' ? [makeHumans(making)] : [];
  const people =
    facts.master && master
      ? [{ who: master, posts: ['great hall'] }, ...(distant ? [] : makeHenchmen(making, facts.master))]
      : [];

  const founding = town !== undefined ? town : facts.settlement && { ...facts.settlement, size: facts.settlement.kind };
  const settlement =
    founding && !distant
      ? makeSettlement(
          making.child('settlement', 'town'),
          { ...locale, name: town?.name },
          { ...founding, isBase: charter.settled },
        )
      : undefined;
  const population = settlement?.population ?? founding?.population ?? 0;
  const creatures = soldiers[0] && kindOf(soldiers[0].who);
  const approach = master ? 'Castle Approaches' : creatures ? 'Camp Approaches' : 'Ruin Approaches';
  const castle = making.done({
    name: locale.name ?? freshName(making, 'Castle', { type: facts.defences.type }),
    hex: locale.hex,
    ...facts.defences,
    form: facts.form,
    land: charter.land,
    coast: charter.coast,
    inhabitants: facts.inhabitants,
    master: master?.id ?? null,
    look: distant ? [] : lookOf(rollLocal(making, 'look', approach, locale.surroundings, { creatures })),
    details: [],
    moatLife: facts.defences.moat && !distant ? making.text('moatLife', 'Moat Life', { deck }) : undefined,
    reception: master && !distant ? rollReception(making, facts, charter.settled) : undefined,
    relation: master && settlement && !settlement.fate ? rollRelation(making, settlement) : undefined,
    levy: master ? levyOf(making, population) : undefined,
    independent: facts.position?.independent || undefined,
    liege: null,
    allies: [],
  });
  return { making, castle, facts, locale, people, soldiers, distant };
}

export const levyOf = (roller: Roller, population: number): number =>
  Math.floor((population * castleRule(roller, 'Percent of a settlement in the levy')) / 100);

function rollReception(making: Making, { position }: CastleFacts, isBase = false): Castle['reception'] {
  const modifier = position?.independent ? castleRule(making, 'Reception by an independent castle') : 0;
  // A base whose lord seized every stranger would be no base.
  const [temper] = RECEPTION.roll(
    making,
    'reception',
    isBase ? { modifier, only: (temper) => temper !== 'hostile' } : { modifier },
  );
  return { temper, terms: making.text('reception', `${capitalised(temper)} Receptions`, { deck: making.draft.deck }) };
}

function rollRelation(making: Making, settlement: Settlement): Castle['relation'] {
  const modifier = making.find('relation', 'Castle Settlements', settlement.size)?.amount('Relation modifier') ?? 0;
  const [kind] = RELATION.roll(making, 'relation', { modifier });
  const variables = { home: nameOf(settlement) };
  return {
    kind,
    text: making.text('relation', `${capitalised(kind)} Settlements`, { variables, deck: making.draft.deck }),
  };
}
