import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Lookup } from '../../campaign/lookup.ts';
import type { Picture } from '../../maps/picture.ts';
import { telling } from '../notices.ts';
import { inTurn, opened } from '../session.ts';
import { styles } from '../store/preferences.ts';
import { work } from '../work/client.ts';

/** The objects that a map is drawn from. An edit leaves the others as they were, so identity tells what has changed. */
function sourcesOf(lookup: Lookup, id: string): unknown[] {
  const subject = lookup.get(id);
  const { mapStyle, planStyle, fealty } = styles.value;
  if (subject.kind === 'floor') {
    const numbers = lookup.children(subject.parent!, 'area').map(({ number }) => number);
    return [subject, lookup.get(subject.parent!), numbers.join(), planStyle];
  }
  const placed = Object.values(lookup.campaign.entities).filter((entity) => 'hex' in entity || 'hexes' in entity);
  return [subject, lookup.campaign.hexes, mapStyle, fealty, ...placed];
}

interface Props {
  readonly lookup: Lookup;
  /** A region or a floor. The component should be keyed by it. */
  readonly id: string;
  readonly children: (picture: Picture) => ComponentChildren;
}

/** Has the worker draw a map, and draw it again when something on it changes. The old one stays up meanwhile. */
export function Drawing({ lookup, id, children }: Props): ComponentChildren {
  const [picture, setPicture] = useState<Picture>();
  const [stopped, setStopped] = useState(false);
  const asked = useRef<unknown[]>([]);
  const sources = sourcesOf(lookup, id);

  async function draw(): Promise<void> {
    asked.current = sources;
    setStopped(false);
    const finished = await telling(() =>
      inTurn(async () => {
        const now = opened.value!;
        if (asked.current === sources && now.has(id))
          setPicture(await work('Drawing the map', 'draw', { id, styles: styles.value }, now.campaign));
        return true;
      }),
    );
    setStopped(!finished);
  }

  useLayoutEffect(() => {
    const same = sources.length === asked.current.length && sources.every((source, i) => source === asked.current[i]);
    if (!same) void draw();
  });
  useLayoutEffect(() => () => void (asked.current = []), []);

  return (
    <>
      {picture && children(picture)}
      {stopped && (
        <button class="redraw primary" onClick={draw}>
          Draw the map
        </button>
      )}
    </>
  );
}
