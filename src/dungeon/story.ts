import type { Fields, Making } from '../campaign/draft.ts';
import { nameVariables, unused } from '../cast/names.ts';
import type { Result, Variables } from '../tables/result.ts';
import type { Dealer } from '../theme/dealer.ts';

type Story = Pick<Fields<'dungeon'>, 'name' | 'builder' | 'fall' | 'atmosphere'>;

/** A dungeon's name, who built it, what went wrong, and what it is like inside. A past that is `told` already is not rolled. */
export function rollStory(
  dungeon: Making,
  dealer: Dealer,
  { name, story, told }: { name?: string | undefined; story?: string; told?: boolean },
): Story {
  const variables = nameVariables(dungeon);
  const [builder, fall] = told ? [] : rollPast(dungeon, dealer, story, variables);
  return {
    name: name ?? unused(dungeon, () => dealer.deal(dungeon, 'name', 'Names', { variables }).plain()),
    builder: builder?.text() ?? [],
    fall: fall?.text() ?? [],
    atmosphere: story ? [] : dealer.deal(dungeon, 'atmosphere', 'Atmosphere', { variables }).text(),
  };
}

function rollPast(dungeon: Making, dealer: Dealer, story: string | undefined, variables: Variables): [Result, Result] {
  const builder = story
    ? dealer.any(dungeon, 'builder', `${story} Builders`, { variables })
    : dealer.deal(dungeon, 'builder', 'Builders', { variables });
  const falls = story ? `${story} Falls` : dealer.theme.tables('Falls')[0]!;
  const paired = dungeon.tables.get(falls).table.rows.length === builder.table.table.rows.length;
  const fall = paired
    ? dungeon.take('fall', falls, 'forced', (row) => row.index === builder.index, variables)!
    : dealer.any(dungeon, 'fall', falls, { variables });
  return [builder, fall];
}
