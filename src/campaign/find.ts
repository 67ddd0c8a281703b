import type { Cell } from '../hex/atlas.ts';
import { InputError, quoted } from '../input/error.ts';
import { didYouMean } from '../input/suggest.ts';
import type { Lookup } from './lookup.ts';
import type { Entity } from './model.ts';

/** A hex by its printed number, or by column and row however they are padded: "407", "04.07" and "4,7" are 0407. */
export function findHex({ atlas }: Lookup, typed: string): Cell | undefined {
  const text = typed.trim();
  const [, column, row] = /^(-?\d+)[.,](-?\d+)$/.exec(text) ?? /^(\d{1,2})(\d\d)$/.exec(text) ?? [];
  return (
    atlas.byNumber.get(text) ?? atlas.cells.find(({ hex }) => hex.column === Number(column) && hex.row === Number(row))
  );
}

const plainName = (name: string): string =>
  name.normalize('NFC').toLowerCase().replaceAll('’', "'").replace(/^the /, '').trim();

/** An entity by its id or name, or in a campaign of one site an area by its number. */
export function findEntity(lookup: Lookup, typed: string): Entity {
  const { entities, hexes } = lookup.campaign;
  if (Object.hasOwn(entities, typed)) return entities[typed]!;
  const all = Object.values(entities);
  const numbered =
    Object.keys(hexes).length === 0 ? lookup.all('area').filter(({ number }) => String(number) === typed) : [];
  const named = all.filter((entity) => 'name' in entity && entity.name && plainName(entity.name) === plainName(typed));
  // A ruin's dungeon has the ruin's name.
  const matches = [...numbered, ...named.filter(({ parent }) => !named.some(({ id }) => id === parent))];
  if (matches.length === 1) return matches[0]!;
  if (matches.length > 1) {
    const ids = matches
      .slice(0, 5)
      .map(({ id }) => id)
      .join(', ');
    throw new InputError(`${matches.length} things are called ${quoted(typed)}. Give an id, such as ${ids}.`);
  }
  const names = all.flatMap((entity) => ('name' in entity && entity.name ? [entity.name] : []));
  throw new InputError(
    `Nothing in this campaign is called ${quoted(typed)}.${didYouMean(typed, names) || ' Give a hex number, a name or an id.'}`,
  );
}
