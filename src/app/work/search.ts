import MiniSearch from 'minisearch';
import { buildBook } from '../../book/book.ts';
import { type Block, type Item, wordsOf } from '../../book/tree.ts';
import { nameOf, Voice } from '../../book/voice.ts';
import { findHex } from '../../campaign/find.ts';
import type { Lookup } from '../../campaign/lookup.ts';
import type { Entity } from '../../campaign/model.ts';
import { subjectOf } from '../address.ts';

/** An entry of the book, or a named thing. `id` is an entity's or a hex's number. */
interface Document {
  readonly id: string;
  readonly title: string;
  readonly where: string;
  text: string;
}

export interface Hit extends Omit<Document, 'text'> {
  /** The words around the match, if that is not in the title. */
  readonly excerpt: string;
}

const MOST_HITS = 30;
const NAMED = ['person', 'monsters', 'creature', 'river', 'tract', 'path'] as const;

/** Case and accents make no difference to a search. */
const plain = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

const itemsText = (items: readonly Item[] = []): string =>
  items.map((item) => `${wordsOf(item.line)} ${itemsText(item.items)}`).join('');

function documentsOf(lookup: Lookup): Map<string, Document> {
  const documents = new Map<string, Document>();
  const voice = new Voice(lookup);
  const whereIs = (entity: Entity): string =>
    [entity.parent && entity.parent !== lookup.campaign.root && nameOf(lookup.get(entity.parent)), voice.hexOf(entity)]
      .filter(Boolean)
      .join(', ');
  const visit = (block: Block, within: Document | undefined): void => {
    let document = within;
    const id = block.kind === 'section' ? subjectOf(lookup, block.anchor) : undefined;
    if (block.kind === 'section' && id !== undefined) {
      const area = lookup.campaign.entities[id];
      const where = area?.kind === 'area' ? whereIs(area) : wordsOf(block.aside ?? []);
      documents.set(id, (document = { id, title: wordsOf(block.title), where, text: '' }));
    }
    if (document && block.kind === 'paragraph') document.text += `${wordsOf(block.line)} `;
    if (document && block.kind === 'list') document.text += itemsText(block.items);
    if (document && block.kind === 'table') document.text += `${block.rows.flat().map(wordsOf).join(' ')} `;
    for (const inner of 'blocks' in block ? block.blocks : 'key' in block ? block.key : []) visit(inner, document);
  };
  for (const block of buildBook(lookup).blocks) visit(block, undefined);
  for (const entity of lookup.all(...NAMED)) {
    const where = [entity.kind === 'person' ? entity.role : entity.kind, whereIs(entity)].filter(Boolean).join(', ');
    if (entity.name) documents.set(entity.id, { id: entity.id, title: entity.name, where, text: entity.note ?? '' });
  }
  return documents;
}

function excerptOf({ title, text }: Document, terms: readonly string[]): string {
  const term = terms.find((each) => !plain(title).includes(each));
  const at = term === undefined ? -1 : plain(text).indexOf(term);
  if (at < 0) return '';
  const start = text.lastIndexOf(' ', at - 30) + 1;
  return `${start > 0 ? '…' : ''}${text.slice(start, start + 110).replace(/ \S*$/, '')}…`;
}

/** Searches names and text. After an edit, only the entries that read differently are indexed again. */
class Finder {
  readonly #index = new MiniSearch<Document>({
    fields: ['title', 'where', 'text'],
    processTerm: plain,
    searchOptions: { boost: { title: 8, where: 1.5 }, prefix: true, combineWith: 'AND' },
  });
  #documents = new Map<string, Document>();
  #lookup: Lookup | undefined;

  find(lookup: Lookup, query: string): Hit[] {
    if (lookup !== this.#lookup) this.#learn(lookup);
    const exact = this.#index.search(query);
    const found = exact.length > 0 ? exact : this.#index.search(query, { fuzzy: 0.25 });
    const hits = found.slice(0, MOST_HITS).map(({ id, terms }): Hit => {
      const document = this.#documents.get(id)!;
      return { id, title: document.title, where: document.where, excerpt: excerptOf(document, terms) };
    });
    const cell = findHex(lookup, query);
    if (!cell) return hits;
    const { title = cell.number, where = cell.hex.terrain } = this.#documents.get(cell.number) ?? {};
    return [{ id: cell.number, title, where, excerpt: '' }, ...hits.filter(({ id }) => id !== cell.number)];
  }

  #learn(lookup: Lookup): void {
    const documents = documentsOf(lookup);
    for (const old of this.#documents.values()) {
      const now = documents.get(old.id);
      if (now?.title !== old.title || now.where !== old.where || now.text !== old.text) this.#index.remove(old);
    }
    this.#index.addAll([...documents.values()].filter(({ id }) => !this.#index.has(id)));
    [this.#documents, this.#lookup] = [documents, lookup];
  }
}

export const finder = new Finder();
