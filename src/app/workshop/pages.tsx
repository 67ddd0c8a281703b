import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { type Block, wordsOf } from '../../book/tree.ts';
import { Lookup } from '../../campaign/lookup.ts';
import { addressOf } from '../address.ts';
import { Blocks } from '../key/blocks.tsx';
import '../key/key.css';
import type { Preview } from './preview.ts';

/** Fewer than `Blocks` would hold back, since a key must print whole. */
const ENTRIES_AT_ONCE = 200;

function inLots(block: Block): Block[] {
  if (block.kind !== 'columns') return [block];
  const lots = Map.groupBy(block.blocks, (_, i) => Math.floor(i / ENTRIES_AT_ONCE));
  return [...lots.values()].map((blocks) => ({ ...block, blocks }));
}

/** The dungeon is not the open campaign, so its links must not lead away into that. */
function followWithin(event: MouseEvent): void {
  const href = (event.target as Element).closest('a')?.getAttribute('href');
  if (!href) return;
  event.preventDefault();
  const [id = ''] = addressOf(href).parts;
  const entry = (event.currentTarget as Element).querySelector<HTMLElement>(`section[id="${CSS.escape(id)}"]`);
  entry?.querySelector('a')?.focus({ preventScroll: true });
  entry?.scrollIntoView({ block: 'nearest' });
}

/** Brings the first passage that is not among those `before` into sight, and gives them all. */
function showChange(pane: HTMLElement, before: ReadonlySet<string>): Set<string> {
  const passages = [...pane.querySelectorAll('.leaf :is(p, td, header)')];
  const changed = passages.filter(({ textContent }) => !before.has(textContent));
  // When most of it is new it is another dungeon, with nothing to point at.
  if (changed.length > 0 && changed.length < passages.length / 3) {
    const frame = pane.getBoundingClientRect();
    const boxes = changed.map((passage) => passage.getBoundingClientRect());
    if (!boxes.some(({ top, bottom }) => top >= frame.top && bottom <= frame.bottom))
      pane.scrollBy(0, boxes[0]!.top - frame.top - frame.height / 4);
    for (const passage of changed)
      passage.animate({ backgroundColor: ['var(--glow)', 'transparent'] }, { duration: 2500, easing: 'ease-in' });
  }
  return new Set(passages.map(({ textContent }) => textContent));
}

/** A dungeon's name and maps, then `children`, and then its key. */
export function Pages({ preview, children }: { preview: Preview; children: ComponentChildren }): JSX.Element {
  const { campaign, section, maps } = preview;
  // The same elements are not compared again, which keeps typing beside a long key quick.
  const key = useMemo(
    () => <Blocks lookup={new Lookup(campaign)} entry={undefined} depth={3} blocks={section.blocks.flatMap(inLots)} />,
    [preview],
  );
  const pane = useRef<HTMLDivElement>(null);
  const passages = useRef(new Set<string>());
  useLayoutEffect(() => {
    passages.current = showChange(pane.current!, passages.current);
  }, [preview]);
  return (
    <div class="pages" onClick={followWithin}>
      <h2>
        {wordsOf(section.title)} <small>{wordsOf(section.aside ?? [])}</small>
      </h2>
      <div class="plans">
        {maps.map((svg) => (
          <figure dangerouslySetInnerHTML={{ __html: svg }} />
        ))}
      </div>
      <div class="reading" ref={pane}>
        {children}
        <div class="leaf">{key}</div>
      </div>
    </div>
  );
}
