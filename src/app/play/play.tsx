import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { nameOf } from '../../book/voice.ts';
import type { Lookup } from '../../campaign/lookup.ts';
import type { Campaign } from '../../campaign/model.ts';
import { sceneOf } from '../../play/scene.ts';
import { Blocks } from '../key/blocks.tsx';
import { address } from '../navigation.ts';
import { edit } from '../session.ts';
import { ownDice } from '../store/preferences.ts';
import { Board } from './board.tsx';
import { Choices } from './choices.tsx';
import { Journal } from './journal.tsx';
import { Lobby } from './lobby.tsx';
import { asking } from './moving.ts';
import './play.css';
import { Tallies } from './tallies.tsx';

function Game({ lookup }: { lookup: Lookup<Campaign> }): ComponentChildren {
  const scene = useMemo(() => sceneOf(lookup), [lookup]);
  const [reading, setReading] = useState(false);
  const [story, heading] = [useRef<HTMLDivElement>(null), useRef<HTMLHeadingElement>(null)];
  const asked = asking.value !== undefined;
  const lastMove = lookup.campaign.history.at(-1)?.label;
  const place = { lookup, entry: undefined, depth: 2 };

  useLayoutEffect(() => {
    for (const scrolled of [story.current!, story.current!.parentElement!]) scrolled.scrollTop = 0;
  }, [lookup]);
  // The button that made the move is often gone with the scene that it was in.
  useLayoutEffect(() => {
    if (asked) setReading(false);
    else if (!document.activeElement?.matches('#app :not(:disabled)')) heading.current!.focus({ preventScroll: true });
  }, [lookup, asked]);

  return (
    <div class="play">
      <Board lookup={lookup} scene={scene} />
      <div class="sheet">
        <div class="tools">
          <button aria-pressed={reading} onClick={() => setReading(!reading)}>
            Journal
          </button>
          <label>
            <input
              type="checkbox"
              role="switch"
              checked={ownDice.value}
              onChange={({ currentTarget }) => (ownDice.value = currentTarget.checked)}
            />{' '}
            I roll my own dice
          </label>
          <button disabled={!lastMove} title={lastMove && `Undo: ${lastMove}`} onClick={() => edit({ do: 'undo' })}>
            Undo
          </button>
        </div>
        <Tallies tallies={scene.tallies} />
        {reading && <Journal lookup={lookup} />}
        <section class="scene" aria-label="Scene" hidden={reading && !asked}>
          <div class="leaf" ref={story} tabIndex={0}>
            <div aria-live="polite" aria-atomic="true">
              <div class="news" key={lookup.all('entry').length}>
                <Blocks {...place} blocks={scene.news} />
              </div>
              <h1 ref={heading} tabIndex={-1}>
                {scene.title}
              </h1>
            </div>
            <Blocks {...place} blocks={scene.blocks} />
          </div>
          <Choices scene={scene} />
        </section>
      </div>
    </div>
  );
}

/** The open campaign's game, or the ways to start one. */
export function Play({ lookup }: { lookup: Lookup<Campaign> }): ComponentChildren {
  const title = `Play · ${nameOf(lookup.root)} · Marchwarden`;
  useLayoutEffect(() => void (document.title = title), [title]);
  const playing = lookup.all('game').length > 0 && address.value.parts[0] !== 'new';
  return playing ? <Game lookup={lookup} /> : <Lobby lookup={lookup} />;
}
