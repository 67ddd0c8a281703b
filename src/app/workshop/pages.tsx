import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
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

/** A dungeon's name and maps, then `children`, and then its key. */
export function Pages({ preview, children }: { preview: Preview; children: ComponentChildren }): JSX.Element {
  const { campaign, section, maps } = preview;
  // The same elements are not compared again, which keeps typing beside a long key quick.
  const key = useMemo(
    () => <Blocks lookup={new Lookup(campaign)} entry={undefined} depth={3} blocks={section.blocks.flatMap(inLots)} />,
    [preview],
  );
  return (
    <div class="pages" onClick={followWithin}>
      <h2>
        {wordsOf(section.title)} <small>{wordsOf(section.aside ?? [])}</small>
      </h2>
      {maps.map((svg) => (
        <figure dangerouslySetInnerHTML={{ __html: svg }} />
      ))}
      {children}
      <div class="leaf">{key}</div>
    </div>
  );
}
