import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Lookup } from '../../campaign/lookup.ts';
import type { Campaign } from '../../campaign/model.ts';
import type { Point } from '../../plan/point.ts';
import type { Scene } from '../../play/moves.ts';
import { hrefOf } from '../address.ts';
import { telling } from '../notices.ts';
import { GameMap, useTableau } from './game-map.tsx';
import { play } from './moving.ts';
import { moveAt, placeNumbered } from './places.ts';
import { openPlayersWindow } from './players-window.tsx';

interface Props {
  readonly lookup: Lookup<Campaign>;
  readonly scene: Scene;
}

function RefereesControls({ lookup, scene }: Props): ComponentChildren {
  const submit = (event: SubmitEvent & { currentTarget: HTMLFormElement }): void => {
    event.preventDefault();
    const form = new FormData(event.currentTarget, event.submitter);
    const verb = form.has('hide') ? 'hide' : 'reveal';
    void telling(() => play({ do: verb, id: placeNumbered(lookup, form.get('place') as string) }));
  };
  return (
    <form class="map-bar" onSubmit={submit}>
      <input name="place" aria-label="Hex or area number" placeholder="Hex or area" autocomplete="off" required />
      <button>Reveal</button>
      <button name="hide">Hide</button>
      <small>or click the map. What is shaded is hidden.</small>
      {scene.unfinished && (
        <button type="button" class="apart" onClick={() => play({ do: 'finish' })}>
          Roll the rest of the map
        </button>
      )}
    </form>
  );
}

/** The party's map, or the referee's with the controls for the fog. */
export function Board({ lookup, scene }: Props): ComponentChildren {
  const [full, setFull] = useState(false);
  const map = useTableau(lookup, full ? 'referee' : 'party')?.map;
  const click = (point: Point): void => {
    const move = moveAt(lookup, map!.of, point, full);
    if (move) void play(move);
  };
  return (
    <section class="map-pane" aria-label="Map">
      <div class="side">
        <div class="map-bar">
          <button aria-pressed={full} onClick={() => setFull(!full)}>
            Referee’s map
          </button>
          <button onClick={openPlayersWindow}>Players’ window</button>
          <a class="apart" href={hrefOf('at', scene.at)}>
            Key
          </a>
          <a href={hrefOf('play', 'new')}>New game</a>
        </div>
        {full && <RefereesControls lookup={lookup} scene={scene} />}
        {map ? (
          <GameMap
            key={map.of}
            picture={map.picture}
            label={full ? 'The referee’s map' : 'The party’s map'}
            onPoint={click}
          />
        ) : (
          <div class="stage" />
        )}
      </div>
    </section>
  );
}
