import { type Found, isRule, listAt, nextFilled, pipeTableAt } from './blocks.ts';
import { diceIn, headsRolls } from './die.ts';
import type { Grid } from './grid.ts';
import { inlineText } from './inline.ts';
import { keyedLine } from './keys.ts';
import { type Block, type Section, shelve } from './naming.ts';
import { alignedAt, headerCells, keyedRunAt, oneLineTable } from './pasted.ts';
import { isForumTitle, type PlainList, plainListsIn, type TextLine, wholeFileLists } from './plain-lists.ts';
import type { Shelf } from './shelf.ts';
import { captionIn, headingOf, isLabelled, isOrder, titleText } from './titles.ts';

/** The lines that Marchwarden's own Markdown adds around a table. */
export const NOTES = { exact: '<!-- read exactly -->', alias: 'Also called: ', after: 'After each roll: ' } as const;

/** Reads Markdown, pasted text, or any mixture of the two, and returns the title. */
export function readDocument(text: string, shelf: Shelf): string | undefined {
  const { lines, name } = visibleLines(text, shelf);
  const reader = new DocumentReader(lines, name, shelf);
  reader.read();
  shelve(reader.sections, shelf);
  return reader.title ?? name;
}

/** Blanks front matter, fenced code, comments and drawn borders, so that line numbers hold, and unwraps quotations. */
function visibleLines(text: string, shelf: Shelf): { lines: string[]; name: string | undefined } {
  const lines = text
    .split('\n')
    .map((line) =>
      /^> ?\d+\s|^>=/.test(line) ? line : line.replace(/^(?:> ?){1,9}(?:\[!\w+\][+-]? ?)?|^\+[-=][-=+:]+$/, ''),
    );
  const top = nextFilled(lines, 0);
  const hasMatter = lines[top]?.trim() === '---' && /^[\w-]+ ?:/.test(lines[top + 1] ?? '');
  const end = hasMatter ? lines.findIndex((line, at) => at > top && line.trim() === '---') + 1 : 0;
  const named = lines.slice(0, end).find((line) => /^(?:name|title): *\S/.test(line));
  lines.fill('', 0, end);
  let hidden: { closer: string; line: number } | undefined;
  for (const [at, line] of lines.entries()) {
    const opener =
      hidden || line.trim() === NOTES.exact
        ? undefined
        : /^\s{0,9}(`{3,}(?=[^`]*$)|~{3,}(?=[^~]*$)|<!--)/.exec(line)?.[1];
    if (opener) hidden = { closer: opener === '<!--' ? '-->' : opener, line: at + 1 };
    if (!hidden) continue;
    lines[at] = '';
    if (hidden.closer === '-->' ? line.includes('-->') : !opener && line.trimStart().startsWith(hidden.closer))
      hidden = undefined;
  }
  if (hidden)
    shelf.warn(
      hidden.line,
      `This block is never closed, so the rest of the file is skipped. End it with ${hidden.closer}.`,
    );
  const name = named?.slice(named.indexOf(':') + 1).trim();
  return { lines, name: name?.replace(/^(["'])(.*)\1$/, '$2') };
}

class DocumentReader {
  readonly sections: Section[];
  title: string | undefined;
  readonly #lines: readonly string[];
  readonly #shelf: Shelf;
  /** The headings that the present one stands under, outermost first. */
  #outline: { level: number; text: string }[] = [];
  /** What has been passed over since the last heading or table. */
  #prose: TextLine[] = [];
  /** The position in `#prose` of its last line with words in it. */
  #lastSaid = -1;
  #exact = false;

  constructor(lines: readonly string[], name: string | undefined, shelf: Shelf) {
    this.#lines = lines;
    this.#shelf = shelf;
    this.sections = [{ heading: name, parent: undefined, isTitle: true, blocks: [] }];
  }

  read(): void {
    for (let at = 0; at < this.#lines.length;) at = this.#step(at);
    const lone = this.sections.length <= 2 && this.sections.every(({ blocks }) => blocks.length === 0);
    const prose = this.#prose;
    this.#closeSection();
    if (lone && this.sections.length === 1 && this.#section.blocks.length === 0) this.#addLists(wholeFileLists(prose));
  }

  get #section(): Section {
    return this.sections.at(-1)!;
  }

  /** Takes what starts on one line, and returns the position of the next. */
  #step(at: number): number {
    const line = this.#lines[at]!;
    if (line.trim() === '') return this.#pass(at, at + 1);
    if (line.trim() === NOTES.exact) {
      this.#exact = true;
      return at + 1;
    }
    if (line.startsWith('#!include')) {
      this.#shelf.warn(at + 1, 'An #!include line is not followed. Load that file with --tables too.');
      return at + 1;
    }
    return this.#heading(at) ?? this.#note(at) ?? this.#table(at) ?? this.#pass(at, at + 1);
  }

  #pass(from: number, to: number): number {
    for (let at = from; at < to; at++) {
      const text = isRule(this.#lines[at]!) || this.#lines[at]!.trim() === '-' ? '' : this.#lines[at]!;
      if (text.trim()) this.#lastSaid = this.#prose.length;
      this.#prose.push({ text, line: at + 1 });
    }
    return to;
  }

  #takeProse(): TextLine[] {
    const prose = this.#prose;
    [this.#prose, this.#lastSaid] = [[], -1];
    return prose;
  }

  #heading(at: number): number | undefined {
    const [line, next = ''] = [this.#lines[at]!, this.#lines[at + 1]];
    const marked = headingOf(line);
    // Foundry's Roll Table Importer puts a description between "d6 Title" and the rows.
    if (marked?.level === 3 && isForumTitle(this.#lines[at - 1] ?? '') && next.trim()) return at + 1;
    const underlined =
      /^(?:={3,}|-{3,})$/.test(next.trim()) &&
      !this.#lines[at - 1]?.trim() &&
      /^[*_]{0,3}\p{L}[^|\t]{0,99}$/u.test(line) &&
      !headerCells(line);
    const heading = marked ?? (underlined ? { level: next.includes('=') ? 1 : 2, text: titleText(line) } : undefined);
    if (!heading) return undefined;
    this.#closeSection();
    this.#outline = [...this.#outline.filter(({ level }) => level < heading.level), heading];
    const isTitle = heading.level === 1 && this.title === undefined;
    if (isTitle) this.title = heading.text;
    this.sections.push({ heading: heading.text || undefined, parent: this.#outline.at(-2)?.text, isTitle, blocks: [] });
    return at + (marked ? 1 : 2);
  }

  #closeSection(): void {
    const { heading, blocks, isTitle } = this.#section;
    const alone =
      heading !== undefined && blocks.length === 0 && (!isTitle || this.#prose.at(-1)?.line === this.#lines.length);
    this.#addLists(plainListsIn(this.#takeProse(), alone));
  }

  #addLists(lists: readonly PlainList[]): void {
    for (const { title, grid } of lists)
      this.#section.blocks.push({ grid, caption: title, prose: '', about: '', aliases: [] });
  }

  /** A line just below a table that belongs to it: a block id, another name, or an order. */
  #note(at: number): number | undefined {
    const block = this.#section.blocks.at(-1);
    const line = this.#lines[at]!.trim();
    if (!block || this.#lastSaid >= 0) return undefined;
    if (/^\^[\w-]+$/.test(line)) block.aliases.push(line.slice(1));
    else if (line.startsWith(NOTES.alias)) block.aliases.push(inlineText(line.slice(NOTES.alias.length)));
    else if (line.startsWith(NOTES.after)) block.after = inlineText(line.slice(NOTES.after.length));
    else if (isOrder(line)) block.after = block.after ? `${block.after} ${line}` : line;
    else return undefined;
    return at + 1;
  }

  #table(at: number): number | undefined {
    const lines = this.#lines;
    const piped = pipeTableAt(lines, at, this.#exact, this.#shelf.warn);
    if (piped) return this.#add(piped);
    const list = listAt(lines, at);
    if (list) return this.#isList(list.grid, at) ? this.#add(list) : this.#pass(at, list.end);
    const [header, headerStart] = this.#headerAbove(at);
    const titled = diceIn(this.#prose[this.#lastSaid]?.text ?? this.#section.heading ?? '').length > 0;
    const run = keyedRunAt(lines, at, header, titled);
    if (run?.grid) return this.#addRun(run, headerStart);
    // A header waits among the prose for the keyed rows below it.
    const below = isRule(lines[at + 1] ?? '') ? at + 2 : at + 1;
    const aligned = run || !keyedLine(lines[below] ?? '') ? alignedAt(lines, at) : undefined;
    if (aligned) return this.#add(aligned);
    const short = this.sections.length === 1 ? oneLineTable(lines[at]!, at) : undefined;
    if (!short) return run && this.#pass(at, run.end);
    this.#takeProse();
    this.#addLists([short]);
    return at + 1;
  }

  /** One bullet by itself may be a footnote, or a sentence that wraps at a minus sign. */
  #isList({ rows }: Grid, at: number): boolean {
    const { heading, blocks } = this.#section;
    const last = this.#prose[this.#lastSaid];
    if (rows.length !== 1) return rows.length > 1;
    return last?.text.trim().endsWith(':') || (heading !== undefined && blocks.length === 0 && last?.line !== at);
  }

  /** The header that ends the prose, on one line or a cell to a line, and where in the prose it starts. */
  #headerAbove(at: number): [string[] | undefined, number] {
    const last = this.#prose[this.#lastSaid];
    if (!last || at - last.line > 3) return [undefined, 0];
    if (keyedLine(this.#lines[at]!)?.rest.trim() === '') {
      const recent = this.#prose
        .slice(Math.max(0, this.#lastSaid - 16), this.#lastSaid + 1)
        .filter(({ text }) => text.trim());
      const first = recent.findLastIndex(({ text }) => headsRolls(text.trim()) && !/ .* /.test(text.trim()));
      const cells = recent.slice(first).map(({ text }) => text.trim());
      if (first >= 0 && cells.length > 1) return [cells, this.#prose.lastIndexOf(recent[first]!)];
    }
    return [headerCells(last.text), this.#lastSaid];
  }

  #addRun({ grid, end }: Found, headerStart: number): number {
    if (!grid.header) {
      // Numbered steps are not a table.
      const leadIn = this.#prose[this.#lastSaid]?.text.trim() ?? '';
      const steps =
        grid.source === 'list' &&
        leadIn.endsWith(':') &&
        /\b(?:steps|procedure)\b/.test(leadIn) &&
        diceIn(leadIn).length === 0;
      if (!steps) return this.#add({ grid, end });
      this.#takeProse();
      return end;
    }
    const [{ text, line }] = this.#prose.splice(headerStart) as [TextLine];
    const headed = { ...grid, line };
    // In the forum style, "d6 The inn is..." is die and title at once, unless a title stands just above it.
    const title = grid.header[1]!;
    const above = this.#prose.findLast((prose) => prose.text.trim())?.text ?? '';
    const isForum =
      grid.header.length === 2 &&
      /^\S+ \S/.test(text.trim()) &&
      !text.trim().includes('\t') &&
      !/^(?:results?|effects?|outcome)$/i.test(title);
    // A book sets its titles in capitals or numbers them, and its headers may have lost their tabs.
    const fromBook =
      !/\.\.|…/.test(title) && (isLabelled(above.trim()) || /^\P{Ll}*\p{Lu}{4}\P{Ll}*$/u.test(above.slice(0, 101)));
    if (!isForum || (captionIn([above]) && (fromBook || !/\s|\.\.|…/.test(title) || text.trim().includes('  '))))
      return this.#add({ grid: headed, end });
    return this.#add({ grid: { ...headed, header: [grid.header[0]!, 'Result'] }, end }, titleText(title));
  }

  #add({ grid, end }: Found, title?: string): number {
    const prose = this.#takeProse();
    const { blocks } = this.#section;
    if (title === undefined && prose.every(({ text }) => !text.trim()) && blocks.length > 0) {
      const wider = widened(blocks.at(-1)!.grid, grid);
      if (wider) {
        blocks.at(-1)!.grid = wider;
        return end;
      }
    }
    if (this.#section.heading === undefined) this.#addLists(plainListsIn(prose, false));
    const texts = prose.map(({ text }) => text);
    const caption = title === undefined ? captionIn(texts) : { text: title, about: [] };
    const block: Block = {
      grid,
      caption: this.#exact ? undefined : caption?.text,
      prose: paragraphs(texts),
      about: paragraphs(caption?.about ?? []),
      aliases: [],
    };
    blocks.push(block);
    this.#exact = false;
    return end;
  }
}

function paragraphs(lines: readonly string[]): string {
  const text = lines.map((line) => line.trim()).join('\n');
  return inlineText(text.replace(/\n+/g, (breaks) => (breaks.length > 1 ? '\n\n' : ' ')));
}

/** A table too wide for its page goes on below, with the same keys and more columns. */
function widened(left: Grid, right: Grid): Grid | undefined {
  const parts = [left, right];
  if (!parts.every(({ source, header }) => source === 'text' && header && header.length > 2 && header.length < 50))
    return undefined;
  const [more, rows] = [right.header!.slice(1), right.rows];
  const sameKeys =
    rows.length === left.rows.length && rows.every(({ cells }, i) => cells[0] === left.rows[i]!.cells[0]);
  if (!sameKeys || left.header![0] !== right.header![0] || more.some((header) => left.header!.includes(header)))
    return undefined;
  return {
    ...left,
    header: [...left.header!, ...more],
    rows: left.rows.map(({ cells, line }, i) => ({
      cells: [...left.header!.map((_, column) => cells[column] ?? ''), ...rows[i]!.cells.slice(1)],
      line,
    })),
  };
}
