import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { sitesIn } from '../../book/hexes.ts';
import { nameOf } from '../../book/voice.ts';
import type { Lookup } from '../../campaign/lookup.ts';
import type { Campaign } from '../../campaign/model.ts';
import { counted } from '../../text/english.ts';
import { type Address, hrefOf } from '../address.ts';
import { Blocks, EditLink } from './blocks.tsx';
import { chaptersOf } from './chapters.ts';
import './key.css';
import { RouteForm } from './route-form.tsx';
import { type Spread, titleOf } from './spread.ts';

interface Props {
  readonly lookup: Lookup<Campaign>;
  readonly address: Address;
  readonly spread: Spread;
}

function Contents({ lookup, spread: { chapter, trail = [] } }: Omit<Props, 'address'>): ComponentChildren {
  const { root } = lookup;
  const links = [
    ...(root.kind === 'region' ? [] : [{ title: 'Map and key', href: hrefOf(''), current: trail[0] === root.id }]),
    ...chaptersOf(lookup).map(({ title, slug }) => ({ title, href: hrefOf('book', slug), current: slug === chapter })),
    ...(root.kind === 'region' ? [{ title: 'Routes', href: hrefOf('route'), current: chapter === 'route' }] : []),
  ];
  return (
    <nav class="contents" aria-label="Chapters">
      {links.map(({ title, href, current }) => (
        <a href={href} aria-current={current ? 'page' : undefined}>
          {title}
        </a>
      ))}
    </nav>
  );
}

function Breadcrumbs({ lookup, trail }: { lookup: Lookup; trail: readonly string[] }): ComponentChildren {
  const steps = [...new Set([lookup.campaign.root, ...trail])];
  const title = (step: string): string => (lookup.atlas.byNumber.has(step) ? `Hex ${step}` : titleOf(lookup, step));
  return (
    <nav class="breadcrumbs" aria-label="Breadcrumbs">
      {steps.map((step) => (
        <a href={hrefOf('at', step)} aria-current={step === steps.at(-1) ? 'page' : undefined}>
          {title(step)}
        </a>
      ))}
    </nav>
  );
}

/** What can be done with a hex, besides editing its chief site. */
function HexActions({ lookup, hex }: { lookup: Lookup; hex: string }): ComponentChildren {
  const sites = sitesIn(lookup, hex);
  return (
    <p class="actions">
      <a href={hrefOf('route', hex)}>Route from here</a>
      {sites.slice(1).map(({ id, name }) => (
        <a href={hrefOf('edit', id)}>Edit {name}</a>
      ))}
      <a href={hrefOf('edit', hex)}>{sites.length > 0 ? 'Edit the hex itself' : 'Add a place or a note'}</a>
    </p>
  );
}

/** How far down each page had been read, for when Back returns to it. */
const scrolled = new Map<string, number>();

/** The book's side of the spread. */
export function Key({ lookup, address, spread }: Props): ComponentChildren {
  const { blocks, chapter, trail = [], entry } = spread;
  const { root, campaign } = lookup;
  const scroller = useRef<HTMLDivElement>(null);
  const leaf = `${root.id} ${chapter ?? spread.floor?.id ?? trail.at(-1)}`;
  const lastLeaf = useRef('');

  useLayoutEffect(() => {
    const pane = scroller.current!;
    const turned = lastLeaf.current !== leaf;
    lastLeaf.current = leaf;
    const target = entry === undefined ? null : document.getElementById(entry);
    if (!target) pane.scrollTop = chapter ? (scrolled.get(leaf) ?? 0) : 0;
    else {
      const top = target.offsetTop - pane.scrollTop;
      if (turned || top < 0 || top + target.offsetHeight > pane.clientHeight) pane.scrollTop = target.offsetTop - 8;
    }
    // The link that was followed has gone with its page, and the keyboard should not have to start again from the top.
    if (document.activeElement === document.body && address.page !== 'edit') pane.focus({ preventScroll: true });
  }, [address, leaf]);

  const hex = trail.length === 1 && lookup.atlas.byNumber.has(trail[0]!) ? trail[0] : undefined;
  const place = { lookup, entry, depth: 2 };
  const { party, level } = campaign.settings;
  return (
    <div class="key">
      <div class="masthead">
        <h1>{nameOf(root)}</h1>
        <small>
          For {counted(party, 'character')} of level {level} · seed {campaign.seed}
        </small>
        {root.kind === 'region' && <EditLink id={root.id} title="the region" />}
      </div>
      <Contents lookup={lookup} spread={spread} />
      {trail.some((step) => step !== root.id) && <Breadcrumbs lookup={lookup} trail={trail} />}
      <div
        class="leaf"
        role="region"
        aria-label="Key"
        tabIndex={0}
        ref={scroller}
        onScroll={(event) => scrolled.set(leaf, event.currentTarget.scrollTop)}
      >
        {chapter === 'route' && <RouteForm lookup={lookup} ends={address.parts} />}
        <Blocks key={leaf} {...place} blocks={hex ? blocks.slice(0, 1) : blocks} />
        {hex && <HexActions lookup={lookup} hex={hex} />}
        {hex && <Blocks {...place} blocks={blocks.slice(1)} />}
      </div>
    </div>
  );
}
