import type { Block, Book, Section } from '../book/tree.ts';

export const FRONT_PAGE = 'book.html';
export const PAGES_FOLDER = 'pages';

export interface Page {
  readonly file: string;
  /** The site or volume that it is, if it is not the front page. */
  readonly section: Section | undefined;
}

/** Where each part of a book goes. With `split`, every site and volume is a page of its own. */
export function paginate(book: Book, split: boolean): { pages: Page[]; fileOf: Map<string, string> } {
  const pages: Page[] = [{ file: FRONT_PAGE, section: undefined }];
  const fileOf = new Map<string, string>();
  const visit = (block: Block, within: string): void => {
    let file = within;
    if (block.kind === 'section') {
      if (split && standsAlone(block))
        pages.push({ file: (file = `${PAGES_FOLDER}/${block.anchor}.html`), section: block });
      if (block.anchor !== undefined) fileOf.set(block.anchor, file);
    }
    if (block.kind === 'map') for (const anchor of block.anchors) fileOf.set(anchor, file);
    for (const inner of 'blocks' in block ? block.blocks : 'key' in block ? block.key : []) visit(inner, file);
  };
  for (const block of book.blocks) visit(block, FRONT_PAGE);
  return { pages, fileOf };
}

export const standsAlone = ({ rank }: Section): boolean => rank === 'site' || rank === 'volume';
