import type { Fields, Making } from '../campaign/draft.ts';
import { nameVariables, unused } from '../cast/names.ts';
import type { Dealer } from '../theme/dealer.ts';

/** A dungeon's name, who built it, what went wrong, and what it is like inside. */
export function rollStory(
  dungeon: Making,
  dealer: Dealer,
  { name, story }: { name?: string | undefined; story?: string },
): Pick<Fields<'dungeon'>, 'name' | 'builder' | 'fall' | 'atmosphere'> {
  const variables = nameVariables(dungeon);
  const { theme } = dealer;
  const builder = story
    ? dealer.any(dungeon, 'builder', `${story} Builders`, { variables })
    : dealer.deal(dungeon, 'builder', 'Builders', { variables });
  const falls = story ? `${story} Falls` : theme.tables('Falls')[0]!;
  const paired = dungeon.tables.get(falls).table.rows.length === builder.table.table.rows.length;
  const fall = paired
    ? dungeon.take('fall', falls, 'forced', (row) => row.index === builder.index, variables)!
    : dealer.any(dungeon, 'fall', falls, { variables });
  return {
    name: name ?? unused(dungeon, () => dealer.deal(dungeon, 'name', 'Names', { variables }).plain()),
    builder: builder.text(),
    fall: fall.text(),
    atmosphere: story ? [] : dealer.deal(dungeon, 'atmosphere', 'Atmosphere', { variables }).text(),
  };
}
