import type { Making } from '../../campaign/draft.ts';
import type { Settlement } from '../../campaign/entities/wilderness.ts';
import type { SettlementSize } from '../../campaign/vocabulary.ts';
import { freshName } from '../../cast/names.ts';
import { makePerson } from '../../cast/people.ts';
import { capitalised, plural } from '../../text/english.ts';
import { nameOf, type Text } from '../../text/spans.ts';
import { SETTLEMENT } from '../roads/orders.ts';
import { detailsOf, type Locale, lookOf, rollLocal, rollScene, sceneFields } from './scene.ts';
import { haunt } from './wild.ts';

export interface Founding {
  readonly size: SettlementSize;
  /** Rolled by the road procedure's table if it is not given. */
  readonly population?: number | undefined;
  readonly fate?: Settlement['fate'];
  /** The party will sleep here, so it has an inn however small it is. */
  readonly isBase?: boolean | undefined;
}

/** A place that is not on a map has no hex. */
export type Whereabouts = Omit<Locale, 'hex'> & { readonly hex: string | null };

export function makeSettlement(
  town: Making<'settlement'>,
  locale: Whereabouts,
  { size, fate, ...given }: Founding,
): Settlement {
  const { hex, surroundings } = locale;
  const Size = capitalised(size);
  if (fate) {
    const creatures = fate === 'monster' ? haunt(town, 'Lair', locale) : undefined;
    const row = rollLocal(town, 'look', creatures ? 'Overrun Settlements' : 'Deserted Settlements', surroundings, {
      creatures,
    });
    return town.done({
      name: locale.name ?? freshName(town, 'Place'),
      hex,
      size,
      fate,
      population: 0,
      look: lookOf(row),
      details: detailsOf(row),
    });
  }

  const population = given.population ?? SETTLEMENT.rowFor(town, 'population', size)?.amount(1) ?? 1;
  const leader = makePerson(town.child('person', 'leader'), { role: { table: `${Size} Leaders` } });
  if (size === 'dwelling') {
    const scene = rollScene(town, 'Dwellings', { ...locale, hex: '' }, { leader: nameOf(leader) });
    return town.done({ ...sceneFields(scene), hex, size, population });
  }

  const name = locale.name ?? freshName(town, 'Place');
  const proportion = town.look('details', 'Settlement Detail', size);
  const local = (field: string, table: string, variables = {}): Text =>
    lookOf(rollLocal(town, field, table, surroundings, variables));
  const details: Text[] = [[{ strong: 'For sale:' }, ' ', ...local('details', `${Size} Wares`)]];
  for (let i = Math.max(proportion.amount('Inns'), given.isBase ? 1 : 0); i > 0; i--) {
    const inn = freshName(town, 'Inn');
    details.push(local('details', 'Inns', { inn }));
    const keeper = town.child('person', `keeper ${i}`);
    makePerson(keeper, { role: keeper.roll('role', 'Inn Keepers', { variables: { inn } }).plain() });
  }
  for (let i = proportion.amount('Locals'); i > 0; i--)
    makePerson(town.child('person', `local ${i}`), { role: { table: 'Locals' } });
  return town.done({ name, hex, size, population, look: local('look', plural(Size)), details });
}
