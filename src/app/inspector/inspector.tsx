import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { dossierOf } from '../../edit/dossier.ts';
import type { Dossier } from '../../edit/edits.ts';
import { whyOf } from '../../edit/why.ts';
import { capitalised, grouped, plural } from '../../text/english.ts';
import { exists } from '../address.ts';
import type { Host } from '../host.ts';
import { go } from '../navigation.ts';
import { Chores } from './chores.tsx';
import { FactRow } from './fact.tsx';
import { Fold } from './fold.tsx';
import { IconButton } from './icons.tsx';
import './inspector.css';
import { Rolls } from './rolls.tsx';
import type { Subject } from './subject.ts';

/** A longer list of parts is folded away by kind. */
const MOST_SHOWN = 10;

interface Props {
  readonly host: Host;
  /** An entity's id or a hex's number. */
  readonly id: string;
  readonly onClose: () => void;
}

/** A panel in which to change one entity or hex, and from there its parent and its parts. */
export function Inspector({ host, id, onClose }: Props): VNode | null {
  const lookup = host.lookup.value;
  const gone = !exists(lookup, id);
  useEffect(() => {
    if (gone) onClose();
  }, [gone]);
  // Going by the address makes the map and the key follow, and lets the browser's Back return.
  const open = (next: string): void => go('edit', next);
  return gone ? null : <Page key={id} subject={{ host, lookup, id, open }} onClose={onClose} />;
}

function Page({ subject, onClose }: { readonly subject: Subject } & Pick<Props, 'onClose'>): VNode {
  const { host, lookup, id, open } = subject;
  const dossier = dossierOf(lookup, id);
  const isEntity = lookup.has(id);
  const rolls = whyOf(lookup, id);
  const few = dossier.parts.length <= MOST_SHOWN;
  const panel = useRef<HTMLElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  // The heading takes the focus on opening, and whenever an edit does away with the control that had it.
  const wantsFocus = panel.current?.contains(document.activeElement) ?? true;
  useLayoutEffect(() => {
    if (wantsFocus && !panel.current!.contains(document.activeElement)) heading.current!.focus();
  });
  const closeOnEscape = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape') return;
    event.stopPropagation();
    onClose();
  };

  return (
    <section class="inspector" ref={panel} aria-label="Inspector" onKeyDown={closeOnEscape}>
      <header>
        <div>
          {dossier.parent !== undefined && (
            <IconButton class="iconic quiet parent" icon="up" onClick={() => open(dossier.parent!)}>
              {dossierOf(lookup, dossier.parent).title}
            </IconButton>
          )}
          <h2 ref={heading} tabIndex={-1}>
            {dossier.title}
          </h2>
          <small>
            {capitalised(dossier.kind)} ·{' '}
            <button type="button" class="link" onClick={() => host.show(id)}>
              show in the key
            </button>
          </small>
        </div>
        <IconButton icon="close" label="Close the inspector" onClick={onClose} />
      </header>
      <Deeds subject={subject} dossier={dossier} />
      {dossier.facts.map((fact) => (
        <FactRow key={fact.field} subject={subject} fact={fact} pinnable={isEntity && fact.field !== 'note'} />
      ))}
      {few ? <Links subject={subject} parts={dossier.parts} /> : <Parts subject={subject} dossier={dossier} />}
      <Chores subject={subject} />
      {rolls.length > 0 && (
        <Fold title={`Every roll behind this (${rolls.length})`}>
          <Rolls subject={subject} rolls={rolls} />
        </Fold>
      )}
    </section>
  );
}

interface PartProps {
  readonly subject: Subject;
  readonly dossier: Dossier;
}

/** What can be done to the whole entity. */
function Deeds({ subject: { host, id }, dossier: { can, pinned, title } }: PartProps): VNode {
  const move = async (): Promise<void> => {
    const [hex] = await host.pickHexes(`Choose a hex for ${title}.`, false);
    if (hex !== undefined) await host.edit({ do: 'move', id, hex });
  };
  return (
    <div class="deeds">
      {can.reroll && (
        <IconButton
          icon="reroll"
          title="Roll it all again, but for what is pinned"
          onClick={() => host.edit({ do: 'reroll', id })}
        >
          Reroll all
        </IconButton>
      )}
      {can.pin && (
        <IconButton
          icon="pin"
          title="Keep it as it is through every reroll"
          aria-pressed={pinned}
          onClick={() => host.edit({ do: pinned ? 'unpin' : 'pin', id })}
        >
          Pin all
        </IconButton>
      )}
      {can.move && (
        <IconButton icon="move" onClick={move}>
          Move
        </IconButton>
      )}
      {can.remove && (
        <IconButton icon="remove" onClick={() => host.edit({ do: 'remove', id })}>
          Remove
        </IconButton>
      )}
    </div>
  );
}

function Links({ subject, parts }: { readonly subject: Subject } & Pick<Dossier, 'parts'>): VNode | null {
  if (parts.length === 0) return null;
  return (
    <ul class="parts" aria-label="What is in it">
      {parts.map(({ id, title, kind }) => (
        <li key={id}>
          <button type="button" class="link" onClick={() => subject.open(id)}>
            {capitalised(title)}
          </button>{' '}
          {!title.includes(kind) && <small>{kind}</small>}
        </li>
      ))}
    </ul>
  );
}

function Parts({ subject, dossier }: PartProps): VNode {
  const groups = Map.groupBy(dossier.parts, ({ kind }) => capitalised(plural(kind)));
  return (
    <>
      {Array.from(groups, ([title, parts]) => (
        <Fold key={title} title={`${title} (${grouped(parts.length)})`}>
          <Links subject={subject} parts={parts} />
        </Fold>
      ))}
    </>
  );
}
