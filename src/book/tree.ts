/** No string anywhere in a book is markup. Each format escapes them as it writes them. */
export type Inline =
  | string
  | { readonly strong: string }
  | { readonly em: string }
  /** Numbers that the eye should be able to skip, such as a stat line. */
  | { readonly quiet: string }
  /** `link` is the anchor of a section, or of a place on a map. */
  | { readonly link: string; readonly text: string; readonly bold?: boolean };

export type Line = readonly Inline[];

export interface Item {
  readonly line: Line;
  readonly items?: readonly Item[];
}

export interface Section {
  readonly kind: 'section';
  /** A chapter is in the contents, a site or volume may be a page of its own, and an entry is one item of a key. */
  readonly rank: 'chapter' | 'site' | 'volume' | 'topic' | 'entry';
  readonly anchor?: string;
  readonly title: Line;
  /** Set beside the title: a room's size, or what kind of place it is. */
  readonly aside?: Line;
  readonly blocks: readonly Block[];
}

export type Block =
  | Section
  | { readonly kind: 'paragraph'; readonly line: Line }
  /** A chart is a list whose nesting is the point, and may be drawn as a tree. */
  | { readonly kind: 'list'; readonly chart?: boolean; readonly items: readonly Item[] }
  | { readonly kind: 'table'; readonly header: readonly Line[]; readonly rows: readonly (readonly Line[])[] }
  /** The map of a region or a floor, with the blocks that should stay in sight of it and the anchors that it holds. */
  | { readonly kind: 'map'; readonly of: string; readonly anchors: readonly string[]; readonly key: readonly Block[] }
  /** Short blocks that can flow in columns. */
  | { readonly kind: 'columns'; readonly narrow?: boolean; readonly blocks: readonly Block[] };

export interface Book {
  readonly title: string;
  readonly subtitle: string;
  readonly blocks: readonly Block[];
}

export const hexAnchor = (hex: string): string => `hex-${hex}`;

/** Where a hex or an area is on its map. */
export const mapAnchor = (idOrHex: string): string => `map-${idOrHex}`;

/** These give nothing for nothing, so that a caller need not ask whether a field is empty. */
export const paragraph = (line: Line): Block[] => (line.length > 0 ? [{ kind: 'paragraph', line }] : []);

export function bullets(lines: readonly (Line | Item)[]): Block[] {
  const items = lines
    .map((each): Item => ('line' in each ? each : { line: each }))
    .filter(({ line }) => line.length > 0);
  return items.length > 0 ? [{ kind: 'list', items }] : [];
}

export const columns = (blocks: readonly Block[]): Block[] => (blocks.length > 0 ? [{ kind: 'columns', blocks }] : []);

export function table(header: readonly (string | Line)[], rows: readonly (readonly (string | Line)[])[]): Block[] {
  const cells = (row: readonly (string | Line)[]): Line[] =>
    row.map((cell) => (typeof cell === 'string' ? [cell] : cell));
  return rows.length > 0 ? [{ kind: 'table', header: cells(header), rows: rows.map(cells) }] : [];
}

export function section(rank: Section['rank'], title: string, blocks: readonly Block[], anchor?: string): Section[] {
  return blocks.length > 0 ? [{ kind: 'section', rank, title: [title], blocks, anchor }] : [];
}

/** A bold label and what follows it. */
export const labelled = (label: string, line: Line): Line =>
  line.length > 0 ? [{ strong: `${label}:` }, ' ', ...line] : [];

export function joined(lines: readonly Line[], separator: string): Line {
  return lines.filter((line) => line.length > 0).flatMap((line, i) => (i === 0 ? line : [separator, ...line]));
}

export function wordsOf(line: Line): string {
  return line
    .map((inline) => (typeof inline === 'string' ? inline : 'link' in inline ? inline.text : Object.values(inline)[0]))
    .join('');
}
