import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { sitesIn } from '../../book/hexes.ts';
import { type Block, type Inline, type Item, type Line, type Section, wordsOf } from '../../book/tree.ts';
import type { Lookup } from '../../campaign/lookup.ts';
import { hrefOf, subjectOf } from '../address.ts';

interface Place {
  readonly lookup: Lookup;
  /** The anchor of the entry that is selected. */
  readonly entry: string | undefined;
  /** The level of the next heading. */
  readonly depth: number;
}

/** A long chapter is set so many blocks at a time. */
const BLOCKS_AT_ONCE = 400;

function inlineOf(lookup: Lookup, inline: Inline): ComponentChildren {
  if (typeof inline === 'string') return inline;
  if ('strong' in inline) return <b>{inline.strong}</b>;
  if ('em' in inline) return <i>{inline.em}</i>;
  if ('quiet' in inline) return <small>{inline.quiet}</small>;
  const subject = subjectOf(lookup, inline.link);
  const text = inline.bold ? <b>{inline.text}</b> : inline.text;
  return subject === undefined ? text : <a href={hrefOf('at', subject)}>{text}</a>;
}

const lineOf = (lookup: Lookup, line: Line): ComponentChildren => line.map((inline) => inlineOf(lookup, inline));

function listOf(lookup: Lookup, items: readonly Item[] = [], chart = false): ComponentChildren {
  const rows = items.map((item) => (
    <li>
      <p>{lineOf(lookup, item.line)}</p>
      {listOf(lookup, item.items)}
    </li>
  ));
  return rows.length > 0 && <ul class={chart ? 'chart' : undefined}>{rows}</ul>;
}

function tableOf(lookup: Lookup, header: readonly Line[], rows: readonly (readonly Line[])[]): ComponentChildren {
  const classes = header.map((_, i) =>
    rows.every((row) => /^(?:[^\p{L}]*|boat)$/u.test(wordsOf(row[i] ?? []))) ? 'number' : undefined,
  );
  return (
    <div class="scroll" tabIndex={header.length > 4 ? 0 : undefined}>
      <table>
        <thead>
          <tr>
            {header.map((cell, i) => (
              <th class={classes[i]}>{lineOf(lookup, cell)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr>
              {row.map((cell, i) => (
                <td class={classes[i]}>{lineOf(lookup, cell)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function EditLink({ id, title }: { id: string; title: string }): ComponentChildren {
  return (
    <a class="edit" href={hrefOf('edit', id)} aria-label={`Edit ${title}`}>
      Edit
    </a>
  );
}

/** The number that leads to the map takes the name beside it into its link, to be easier to hit. */
function headingOf(lookup: Lookup, title: Line): ComponentChildren {
  const [first, ...rest] = title;
  const subject = typeof first === 'object' && 'link' in first && subjectOf(lookup, first.link);
  if (!subject) return lineOf(lookup, title);
  return (
    <a href={hrefOf('at', subject)}>
      <b>{first.text}</b>
      {wordsOf(rest)}
    </a>
  );
}

function sectionOf(place: Place, { rank, anchor, title, aside = [], blocks }: Section): ComponentChildren {
  const { lookup, entry, depth } = place;
  const Heading = `h${Math.min(depth, 6)}` as 'h2';
  const subject = subjectOf(lookup, anchor);
  // A hex's entry is named for its chief site, so that is what there is to edit.
  const edited = subject && (sitesIn(lookup, subject)[0]?.id ?? subject);
  return (
    <section class={rank} id={anchor} aria-current={anchor !== undefined && anchor === entry ? 'location' : undefined}>
      <header>
        <Heading>
          {headingOf(lookup, title)} <span>{lineOf(lookup, aside)}</span>
        </Heading>
        {edited && <EditLink id={edited} title={wordsOf(title)} />}
      </header>
      <Blocks {...place} depth={depth + 1} blocks={blocks} />
    </section>
  );
}

function blockOf(place: Place, block: Block): ComponentChildren {
  const { lookup } = place;
  switch (block.kind) {
    case 'paragraph':
      return <p>{lineOf(lookup, block.line)}</p>;
    case 'list':
      return listOf(lookup, block.items, block.chart);
    case 'table':
      return tableOf(lookup, block.header, block.rows);
    case 'columns':
      return (
        <div class={block.narrow ? 'narrow' : undefined}>
          <Blocks {...place} blocks={block.blocks} />
        </div>
      );
    case 'map':
      return <Blocks {...place} blocks={block.key} />;
    case 'section':
      return sectionOf(place, block);
  }
}

/** Part of the book's tree as elements. Its strings only ever become text. */
export function Blocks({ blocks, ...place }: Place & { blocks: readonly Block[] }): ComponentChildren {
  const [asked, setAsked] = useState(BLOCKS_AT_ONCE);
  const selected = blocks.findIndex((block) => place.entry && block.kind === 'section' && block.anchor === place.entry);
  const shown = selected < asked ? asked : selected + BLOCKS_AT_ONCE;
  return (
    <>
      {blocks.slice(0, shown).map((block) => blockOf(place, block))}
      {blocks.length > shown && (
        <button class="more" onClick={() => setAsked(shown + BLOCKS_AT_ONCE)}>
          Show more ({blocks.length - shown} to go)
        </button>
      )}
    </>
  );
}
