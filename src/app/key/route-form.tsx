import type { ComponentChildren } from 'preact';
import type { Lookup } from '../../campaign/lookup.ts';
import { go } from '../navigation.ts';

/** The two ends of a route. They live in the address, so that Back and reloading keep them. */
export function RouteForm({ lookup, ends }: { lookup: Lookup; ends: readonly string[] }): ComponentChildren {
  const names = new Set(lookup.all('settlement', 'castle', 'dungeon').flatMap(({ hex, name }) => (hex ? [name] : [])));
  const find = (event: SubmitEvent & { currentTarget: HTMLFormElement }): void => {
    event.preventDefault();
    go('route', ...(new FormData(event.currentTarget).getAll('end') as string[]).map((end) => end.trim()));
  };
  return (
    <form class="route-form" onSubmit={find} key={ends.join()}>
      {['From', 'To'].map((label, i) => (
        <label>
          {label}
          <input name="end" list="places" defaultValue={ends[i] ?? ''} placeholder="hex or name" autocomplete="off" />
        </label>
      ))}
      <button class="primary">Find the way</button>
      <datalist id="places">
        {[...names].sort().map((name) => (
          <option value={name} />
        ))}
      </datalist>
    </form>
  );
}
