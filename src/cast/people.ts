import type { Fields, Making } from '../campaign/draft.ts';
import type { Person } from '../campaign/entities/cast.ts';
import { Orders } from '../tables/orders.ts';
import { personalName } from './names.ts';

export const GENDER = Orders.of('Gender', ['woman', 'man']);

interface Calling extends Pick<Fields<'person'>, 'classes' | 'rank' | 'stats' | 'hitPoints'> {
  /** The role itself, or the table to roll it on. */
  readonly role: string | { readonly table: string };
  /** Puts a title on the name. */
  readonly styled?: (name: string, gender: Person['gender']) => string;
}

export function makePerson(person: Making<'person'>, { role, styled, ...fields }: Calling): Person {
  const { deck } = person.draft;
  const [gender] = GENDER.roll(person, 'gender');
  const name = personalName(person, gender);
  return person.done({
    name: styled?.(name, gender) ?? name,
    gender,
    role: typeof role === 'string' ? role : person.roll('role', role.table, { deck }).plain(),
    manner: person.text('manner', 'Manners', { deck }),
    wants: person.text('wants', 'Wants', { deck }),
    ...fields,
  });
}
