import type { Making } from '../campaign/draft.ts';
import type { Variables } from '../tables/result.ts';
import { capitalised } from '../text/english.ts';

const MOST_TRIES = 6;

/** Marks a name as taken, and says whether it was free. */
export function claim(making: Making, name: string): boolean {
  const { names } = making.draft;
  return names.size < names.add(name.toLowerCase()).size;
}

/** Calls `make` until it gives an unused name, and failing that tells its last answer apart from the others. */
export function unused(making: Making, make: () => string): string {
  let name = make();
  for (let tries = 1; !claim(making, name); tries++) {
    name = tries < MOST_TRIES ? make() : making.roll('name', 'Name Distinctions', { variables: { name } }).plain();
    // A referee's tables may be too small to give anything new.
    if (tries > MOST_TRIES * 2) name = `${make()} ${making.draft.names.size}`;
  }
  return name;
}

function inSetting(making: Making, kind: string, variables?: Variables): string {
  return making.roll('name', `${capitalised(making.draft.settings.setting)} ${kind} Names`, { variables }).plain();
}

/** `place` and `person` for a template, each rolled only if the template asks, and then only once. */
export function nameVariables(making: Making): Variables {
  let place: string | undefined;
  let person: string | undefined;
  return {
    place: () => (place ??= freshName(making, 'Place')),
    person: () => (person ??= inSetting(making, making.roll('name', 'Gender').plain())),
  };
}

/** An unused name from the setting's table for a kind of thing, such as "River". */
export function freshName(making: Making, kind: string, variables?: Variables): string {
  return unused(making, () =>
    inSetting(making, kind, kind === 'Place' ? undefined : { ...nameVariables(making), ...variables }),
  );
}

export function personalName(making: Making, gender: 'woman' | 'man'): string {
  return unused(making, () => inSetting(making, 'Person', { name: inSetting(making, capitalised(gender)) }));
}
