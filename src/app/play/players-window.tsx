import { effect } from '@preact/signals';
import { type ComponentChildren, render } from 'preact';
import type { Lookup } from '../../campaign/lookup.ts';
import type { Campaign } from '../../campaign/model.ts';
import { dark } from '../frame/bar.tsx';
import { warn } from '../notices.ts';
import { opened } from '../session.ts';
import { GameMap, useTableau } from './game-map.tsx';
import { Tallies } from './tallies.tsx';

let second: Window | null = null;
let stopFollowing: (() => void) | undefined;

/** The campaign is used only to ask for the players' scene, which is all that is drawn. */
function PlayersScene({ lookup }: { lookup: Lookup<Campaign> }): ComponentChildren {
  const tableau = useTableau(lookup, 'players');
  if (!tableau) return null;
  const { title, look, ways, tallies, map } = tableau;
  return (
    <main class="play players">
      <section class="map-pane" aria-label="Map">
        <div class="side">{map && <GameMap key={map.of} picture={map.picture} label="The party’s map" />}</div>
      </section>
      <section class="told" aria-live="polite" tabIndex={0}>
        <Tallies tallies={tallies} />
        <h1>{title}</h1>
        <p>{look}</p>
        <ul>
          {ways.map((way) => (
            <li>{way}</li>
          ))}
        </ul>
      </section>
    </main>
  );
}

function Following(): ComponentChildren {
  const lookup = opened.value!;
  if (second?.closed) return null;
  return lookup.all('game').length > 0 ? (
    <PlayersScene lookup={lookup} />
  ) : (
    <p class="blank">No game is being played.</p>
  );
}

/** The window is a blank page that this one writes into. It has no script, no address and no campaign of its own. */
export function openPlayersWindow(): void {
  if (second && !second.closed) return second.focus();
  stopFollowing?.();
  second = open('', '_blank', 'popup,width=1100,height=720');
  if (!second) return warn(['The browser blocked the players’ window. Allow pop-ups for this page, and try again.']);
  const page = second.document;
  page.title = 'Marchwarden: the players’ view';
  page.documentElement.lang = 'en';
  for (const style of document.head.querySelectorAll('style')) page.head.append(style.cloneNode(true));
  render(<Following />, page.body);
  const stopShading = effect(() => void page.documentElement.toggleAttribute('data-dark', dark.value));
  stopFollowing = () => (stopShading(), render(null, page.body));
}

// It could not follow any longer, and would show a stale scene as if it were the latest.
addEventListener('pagehide', () => second?.close());
