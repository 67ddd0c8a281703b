/** A tag, a comment, or one of the elements whose content is not for reading. */
const TAG = /<!--|-->|<!doctype[^<>]{0,200}>|<(\/?)([a-z][a-z\d]{0,12})(?:[\s/][^<>]{0,2000})?>/gi;
const UNREAD = new Set(['script', 'style', 'head', 'nav', 'footer', 'svg']);
const BLOCKS = new Set(['p', 'div', 'br', 'ul', 'ol', 'li', 'caption', 'table', 'h1', 'h2', 'h3', 'h4', 'h5', 'h6']);

const isPage = (text: string): boolean =>
  /^\s*<(?:!doctype html|(?:html|body|div|p|h[1-6]|[uo]l|table)[\s>])/i.test(text) && />\s{0,9}$/.test(text.slice(-20));

/** Forum markup and HTML tables as Markdown. Each row keeps its line number where there is room for it. */
export function webAsMarkdown(text: string): string {
  const plain = /\[\/(?:b|list|size|u)\]/i.test(text) && !/^#{1,6} /m.test(text) ? withoutForumCode(text) : text;
  const page = isPage(plain);
  return page || /^ {0,9}<table[\s>]/im.test(plain) ? new HtmlWriter(page).write(plain) : plain;
}

const withoutForumCode = (text: string): string =>
  text
    .replace(/\[\/?b\]/gi, '**')
    .replace(/^ {0,9}\[\*\] ?/gm, '- ')
    .replace(/\[\/?(?:i|u|list|size|color|font|center|spoiler|quote|url)(?:=[^[\]\n]{0,200})?\]/gi, '');

class HtmlWriter {
  /** In a page all text is HTML. In Markdown, only what stands in a table is. */
  readonly #page: boolean;
  readonly #lines: string[] = [];
  #line = '';
  #cells: string[] | undefined;
  #sourceLine = 0;
  #startLine = 0;
  /** How many rows the open table has had, or nothing outside a table. */
  #rows: number | undefined;
  #unread: string | undefined;

  constructor(page: boolean) {
    this.#page = page;
  }

  write(html: string): string {
    let from = 0;
    for (const { 0: tag, 1: slash, 2: name = tag, index } of html.matchAll(TAG)) {
      this.#text(html.slice(from, index));
      from = index + tag.length;
      const element = name.toLowerCase();
      if (!this.#page && this.#rows === undefined && element !== 'table') this.#text(tag);
      else {
        this.#tag(element, slash === '/');
        this.#sourceLine += tag.split('\n').length - 1;
      }
    }
    this.#text(html.slice(from));
    this.#endLine();
    return this.#lines.join('\n');
  }

  #text(text: string): void {
    for (const [i, piece] of text.split('\n').entries()) {
      if (i > 0) this.#sourceLine++;
      if (!this.#page && this.#rows === undefined) {
        if (i > 0) this.#endLine();
        this.#line += piece;
      } else if (this.#unread === undefined) {
        const words = `${i > 0 ? ' ' : ''}${piece}`;
        if (this.#cells?.length) this.#cells[this.#cells.length - 1] += words.replaceAll('|', '&#124;');
        else this.#line += words;
      }
    }
  }

  #tag(name: string, closes: boolean): void {
    if (this.#unread !== undefined) {
      if (this.#unread === '<!--' ? name === '-->' : closes && name === this.#unread) this.#unread = undefined;
    } else if (!closes && (UNREAD.has(name) || name === '<!--')) this.#unread = name;
    else if (name === 'td' || name === 'th') {
      if (!closes) this.#cells?.push('');
    } else if (name === 'tr') {
      this.#endLine();
      this.#cells = closes ? undefined : [];
    } else if (this.#cells && name !== 'table') {
      if (BLOCKS.has(name)) this.#text(name === 'br' ? '&#10;' : ' ');
    } else if (BLOCKS.has(name)) {
      this.#endLine();
      if (name === 'table') this.#rows = closes ? undefined : 0;
      if (!closes) this.#line = name === 'li' ? '- ' : name.startsWith('h') ? `${'#'.repeat(Number(name[1]))} ` : '';
    }
  }

  #endLine(): void {
    const cells = this.#cells;
    const written = cells?.length ? `| ${cells.join(' | ')} |` : this.#line;
    const line = this.#page || cells ? written.replace(/\s+/g, ' ').trim() : written;
    if (line.trim() !== '') {
      // A header's line of dashes takes a line of its own, which may put the next row one late.
      while (this.#lines.length < this.#startLine) this.#lines.push('');
      this.#lines.push(line);
      if (cells && this.#rows !== undefined && this.#rows++ === 0) this.#lines.push('|---|');
    }
    [this.#line, this.#cells, this.#startLine] = ['', undefined, this.#sourceLine];
  }
}
