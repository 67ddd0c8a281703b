import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Lookup } from '../../campaign/lookup.ts';
import type { Campaign } from '../../campaign/model.ts';
import { journalOf, type Logged } from '../../play/journal.ts';
import { download } from '../files.ts';

const MOVES_AT_ONCE = 100;

const spanOf = (span: Logged['lines'][number][number]): ComponentChildren =>
  typeof span === 'string' ? span : 'strong' in span ? <b>{span.strong}</b> : <i>{span.em}</i>;

export function Journal({ lookup }: { lookup: Lookup<Campaign> }): ComponentChildren {
  const [shown, setShown] = useState(MOVES_AT_ONCE);
  const moves = journalOf(lookup).toReversed();
  return (
    <section class="journal leaf" aria-label="Journal" tabIndex={0}>
      <header>
        <h1>Journal</h1>
        <button onClick={() => download({ what: 'journal' })}>Download as Markdown</button>
      </header>
      {moves.slice(0, shown).map(({ id, title, lines, rolls, note }, i) => (
        <article key={id}>
          <h2>
            <small>{moves.length - i}.</small> {title}
          </h2>
          {lines.map((line) => (
            <p>{line.map(spanOf)}</p>
          ))}
          {note && <blockquote>{note}</blockquote>}
          {rolls.length > 0 && (
            <ul>
              {rolls.map((roll) => (
                <li>{roll}</li>
              ))}
            </ul>
          )}
        </article>
      ))}
      {moves.length > shown && (
        <button class="more" onClick={() => setShown(shown + MOVES_AT_ONCE)}>
          Show earlier moves ({moves.length - shown} to go)
        </button>
      )}
    </section>
  );
}
