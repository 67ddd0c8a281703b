import { buildBook, MOST_HEXES_ON_A_PAGE, siteSection } from '../book/book.ts';
import {
  type Block,
  type Book,
  hexAnchor,
  type Inline,
  type Item,
  type Line,
  mapAnchor,
  type Section,
  wordsOf,
} from '../book/tree.ts';
import type { Lookup } from '../campaign/lookup.ts';
import { escaped } from '../text/markup.ts';
import { FRONT_PAGE, type Page, PAGES_FOLDER, paginate, standsAlone } from './pages.ts';
import { drawMap, type Styles } from './pictures.ts';
import { STYLESHEET } from './stylesheet.ts';

export interface HtmlOptions extends Styles {
  /** The id of the one castle or dungeon to make a book of. */
  readonly only?: string | undefined;
  /** `@font-face` rules for Alegreya. Without them the reader's own serif is used. */
  readonly fontFaces?: string;
}

/** No script runs and nothing is fetched, even if some text were ever to slip its escaping. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline' 'self' file:; font-src data:; img-src data:";
const SHARED_STYLES = `${PAGES_FOLDER}/book.css`;
/** A map wider than this, in pixels, could not be read if it were shrunk to fit. */
const WIDEST_FITTED_MAP = 3200;

/** A book as HTML, by file name: `book.html` alone, or for a large region `book.html` and a page for each site. */
export function htmlFiles(lookup: Lookup, options: HtmlOptions = {}): Map<string, string> {
  return new Map(
    htmlWriters(lookup, options)
      .entries()
      .map(([file, write]) => [file, write()]),
  );
}

/** The same files, each written only when it is called for, so that a large book need not all be held at once. */
export function htmlWriters(lookup: Lookup, options: HtmlOptions = {}): Map<string, () => string> {
  const site =
    options.only === undefined || options.only === lookup.campaign.root
      ? undefined
      : lookup.get(options.only, 'castle', 'dungeon');
  const book: Book = site
    ? { title: site.name, subtitle: '', blocks: [{ ...siteSection(lookup, site), rank: 'chapter' }] }
    : buildBook(lookup);
  const split = !site && lookup.atlas.cells.length > MOST_HEXES_ON_A_PAGE;
  const { pages, fileOf } = paginate(book, split);
  const styles = (options.fontFaces ?? '') + STYLESHEET;
  const files = new Map(
    pages.map((page) => [
      page.file,
      () => new PageWriter({ lookup, book, options, fileOf, split, styles }, page).write(),
    ]),
  );
  return split ? files.set(SHARED_STYLES, () => styles) : files;
}

interface Edition {
  readonly lookup: Lookup;
  readonly book: Book;
  readonly options: HtmlOptions;
  readonly fileOf: ReadonlyMap<string, string>;
  readonly split: boolean;
  readonly styles: string;
}

class PageWriter {
  readonly #edition: Edition;
  readonly #page: Page;
  #maps = 0;

  constructor(edition: Edition, page: Page) {
    this.#edition = edition;
    this.#page = page;
  }

  write(): string {
    const { book, styles } = this.#edition;
    const { section } = this.#page;
    const chapters = book.blocks.filter(
      (block): block is Section => block.kind === 'section' && wordsOf(block.title) !== book.title,
    );
    const contents = chapters.map(({ anchor, title }) => this.#inline({ link: anchor!, text: wordsOf(title) }));
    const title = escaped(book.title);
    return [
      '<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">',
      `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
      `<title>${section ? `${escaped(wordsOf(section.title))} · ` : ''}${title}</title>`,
      section ? `<link rel="stylesheet" href="../${SHARED_STYLES}">` : `<style>${styles}</style>`,
      `<nav><a href="${section ? `../${FRONT_PAGE}` : '#top'}">${title}</a>${contents.join('')}</nav>`,
      section ? '' : `<header id="top"><h1>${title}</h1><p>${escaped(book.subtitle)}</p></header>`,
      `<main>${section ? this.#section(section, 1) : this.#blocks(book.blocks, 2)}</main>`,
      '<footer>Made with Marchwarden.</footer></html>\n',
    ].join('\n');
  }

  /** Nothing for a place that this book leaves out, whose name is then plain text. */
  #href(anchor: string): string | undefined {
    const file = this.#edition.fileOf.get(anchor);
    if (file === undefined) return undefined;
    const page = file === this.#page.file ? '' : this.#page.section ? `../${file}` : file;
    return `${page}#${encodeURIComponent(anchor)}`;
  }

  #inline(inline: Inline): string {
    if (typeof inline === 'string') return escaped(inline).replaceAll('\n', '<br>');
    if ('strong' in inline) return `<b>${escaped(inline.strong)}</b>`;
    if ('em' in inline) return `<i>${escaped(inline.em)}</i>`;
    if ('quiet' in inline) return `<small>${escaped(inline.quiet)}</small>`;
    const href = this.#href(inline.link);
    const text = inline.bold ? `<b>${escaped(inline.text)}</b>` : escaped(inline.text);
    return href === undefined ? text : `<a href="${escaped(href)}">${text}</a>`;
  }

  #line(line: Line): string {
    let html = '';
    for (const inline of line) html += this.#inline(inline);
    return html;
  }

  #items(items: readonly Item[] = []): string {
    return items.length > 0
      ? `<ul>${items.map((item) => `<li>${this.#line(item.line)}${this.#items(item.items)}`).join('')}</ul>`
      : '';
  }

  #chart(items: readonly Item[] = []): string {
    const boxes = items.map((item) => `<li><p>${this.#line(item.line)}</p>${this.#chart(item.items)}`);
    return items.length > 0 ? `<ul>${boxes.join('')}</ul>` : '';
  }

  #blocks(blocks: readonly Block[], depth: number): string {
    // `join` would copy each map again at every depth.
    return blocks.reduce((html, block) => html + this.#block(block, depth), '');
  }

  #block(block: Block, depth: number): string {
    switch (block.kind) {
      case 'paragraph':
        return `<p>${this.#line(block.line)}</p>`;
      case 'list':
        return block.chart ? `<div class="chart scroll">${this.#chart(block.items)}</div>` : this.#items(block.items);
      case 'table':
        return this.#table(block.header, block.rows);
      case 'columns':
        return `<div class="flow${block.narrow ? ' narrow' : ''}">${this.#blocks(block.blocks, depth)}</div>`;
      case 'map':
        return this.#map(block.of, block.key, depth);
      case 'section':
        return this.#edition.split && standsAlone(block) ? '' : this.#section(block, depth);
    }
  }

  #section({ rank, anchor, title, aside = [], blocks }: Section, depth: number): string {
    const id = anchor === undefined ? '' : ` id="${escaped(anchor)}"`;
    const beside = wordsOf(aside) === '' ? '' : ` <span>${this.#line(aside)}</span>`;
    const heading = `<h${depth} class="title">${this.#line(title)}${beside}</h${depth}>`;
    return `\n<section class="${rank}"${id}>${heading}${this.#blocks(blocks, depth + 1)}</section>`;
  }

  #table(header: readonly Line[], rows: readonly (readonly Line[])[]): string {
    const numeric = header.map((_, i) => rows.every((row) => /^(?:[\d,¼½¾–+]*|boat)$/.test(wordsOf(row[i] ?? []))));
    const cells = (row: readonly Line[], tag: string): string =>
      `<tr>${row.map((cell, i) => `<${tag}${numeric[i] ? ' class="number"' : ''}>${this.#line(cell)}`).join('')}`;
    return `<div class="scroll"><table><thead>${cells(header, 'th')}<tbody>${rows.map((row) => cells(row, 'td')).join('')}</table></div>`;
  }

  #map(id: string, key: readonly Block[], depth: number): string {
    const { lookup, options, fileOf } = this.#edition;
    const isRegion = lookup.get(id).kind === 'region';
    const fealty = isRegion && lookup.all('castle').some(({ liege, allies }) => liege !== null || allies.length > 0);
    const { svg, width } = drawMap(lookup, id, {
      ...options,
      fealty,
      prefix: `m${this.#maps++}`,
      href: (place) => this.#href(isRegion ? hexAnchor(place) : place),
      anchor: (place) => (fileOf.has(mapAnchor(place)) ? mapAnchor(place) : undefined),
    });
    if (!isRegion)
      return key.length > 0
        ? `<div class="keyed"><figure>${svg}</figure><div>${this.#blocks(key, depth)}</div></div>`
        : `<figure>${svg}</figure>`;
    const vast = width > WIDEST_FITTED_MAP;
    const toggle = (name: string, label: string, on: boolean): string =>
      `<input type="checkbox" id="${name}"${on ? ' checked' : ''}><label for="${name}">${label}</label>`;
    return [
      toggle('zoom', 'Enlarge', vast),
      fealty ? toggle('fealty', 'Show fealty', options.fealty === true) : '',
      `<figure class="region" style="--full:${Math.max(width, 2200)}px">${svg}</figure>`,
    ].join('');
  }
}
