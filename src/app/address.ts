import { hexAnchor, mapAnchor } from '../book/tree.ts';
import type { Lookup } from '../campaign/lookup.ts';

export const TOOLS = {
  tables: 'Table workshop',
  theme: 'Theme workshop',
  stocking: 'Stocking calculator',
  brush: 'Terrain brush',
} as const;
export type Tool = keyof typeof TOOLS;

const PAGES = ['', 'at', 'edit', 'book', 'route', 'campaigns', 'play', ...(Object.keys(TOOLS) as Tool[])] as const;

/** Where the user is: `#/at/0407`, `#/edit/ID`, `#/book/travel`, `#/route/0407/0912`, `#/tables`. */
export interface Address {
  readonly page: (typeof PAGES)[number];
  readonly parts: readonly string[];
}

export const hrefOf = (page: Address['page'], ...parts: string[]): string =>
  `#/${[page, ...parts].map(encodeURIComponent).join('/')}`;

/** An address that means nothing is the front page's. */
export function addressOf(hash: string): Address {
  const [, first, ...rest] = hash.split('/');
  const page = PAGES.find((known) => known === first);
  try {
    return page ? { page, parts: rest.map(decodeURIComponent) } : { page: '', parts: [] };
  } catch {
    return { page: '', parts: [] };
  }
}

export const exists = ({ campaign }: Lookup, idOrHex: string): boolean =>
  Object.hasOwn(campaign.hexes, idOrHex) || Object.hasOwn(campaign.entities, idOrHex);

/** The entity or hex that an anchor of the book stands for. A chapter's stands for none. */
export function subjectOf(lookup: Lookup, anchor: string | undefined): string | undefined {
  const prefix = [hexAnchor(''), mapAnchor('')].find((each) => anchor?.startsWith(each)) ?? '';
  const subject = anchor?.slice(prefix.length);
  return subject !== undefined && exists(lookup, subject) ? subject : undefined;
}
