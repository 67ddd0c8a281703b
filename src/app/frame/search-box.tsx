import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { go } from '../navigation.ts';
import { telling } from '../notices.ts';
import { inTurn, opened } from '../session.ts';
import { work } from '../work/client.ts';
import type { Hit } from '../work/search.ts';

export function SearchBox(): ComponentChildren {
  const field = useRef<HTMLInputElement>(null);
  const [hits, setHits] = useState<readonly Hit[]>();
  const [active, setActive] = useState(0);
  const searching = useRef<Promise<readonly Hit[] | undefined> | undefined>(undefined);
  useLayoutEffect(() => document.getElementById(`hit-${active}`)?.scrollIntoView({ block: 'nearest' }), [active]);

  /** An empty search still has the worker make its index, while the user thinks what to type. */
  async function search(): Promise<void> {
    const query = field.current!.value;
    const current = (): boolean => field.current!.value === query && document.activeElement === field.current;
    searching.current = telling(() =>
      inTurn(async () => (current() ? work('Indexing the book', 'search', query, opened.value!.campaign) : undefined)),
    );
    const found = await searching.current;
    if (!current()) return;
    searching.current = undefined;
    setHits(query.trim() === '' ? undefined : found);
    setActive(0);
  }

  function choose(hit: Hit | undefined): void {
    if (!hit) return;
    field.current!.blur();
    go('at', hit.id);
  }

  async function press(event: KeyboardEvent): Promise<void> {
    const step = event.key === 'ArrowDown' ? 1 : event.key === 'ArrowUp' ? -1 : 0;
    if (step !== 0 && hits?.length) {
      event.preventDefault();
      setActive((active + step + hits.length) % hits.length);
    }
    if (event.key === 'Escape') setHits(undefined);
    if (event.key === 'Enter') choose(searching.current ? (await searching.current)?.[0] : hits?.[active]);
  }

  const listed = hits !== undefined && hits.length > 0;
  return (
    <div class="search" role="search">
      <input
        ref={field}
        id="search"
        type="search"
        role="combobox"
        list={undefined}
        aria-label="Search names and text"
        aria-expanded={listed}
        aria-controls="hits"
        aria-activedescendant={listed ? `hit-${active}` : undefined}
        placeholder="Search"
        autocomplete="off"
        disabled={!opened.value}
        onFocus={(event) => (event.currentTarget.select(), search())}
        onInput={search}
        onBlur={() => setHits(undefined)}
        onKeyDown={press}
      />
      <ul
        id="hits"
        class="hits"
        role="listbox"
        aria-label="Results"
        hidden={!listed}
        onMouseDown={(event) => event.preventDefault()}
      >
        {hits?.map((hit, i) => (
          <li id={`hit-${i}`} role="option" aria-selected={i === active} onClick={() => choose(hit)}>
            <b>{hit.title}</b>{' '}
            <small>
              <i>{hit.where}</i>
            </small>
            {hit.excerpt && <p>{hit.excerpt}</p>}
          </li>
        ))}
      </ul>
      {hits?.length === 0 && (
        <p class="hits" role="status">
          Nothing in this campaign matches.
        </p>
      )}
    </div>
  );
}
