import { type Block, type Inline, type Item, type Line, wordsOf } from '../book/tree.ts';

export interface Terminal {
  readonly columns: number;
  readonly bold: (text: string) => string;
}

/** A terminal would obey control characters in a referee's text, so they are shown as blanks. */
export const printable = (text: string): string => text.replace(/[^\P{Cc}\n\t]/gu, ' ');

/** Breaks a line between words. Bold is applied word by word, so that its codes do not count towards the width. */
function wrapped(line: Line, { columns, bold }: Terminal, first: string, rest: string): string {
  const isBold = (inline: Inline): boolean => typeof inline !== 'string' && ('strong' in inline || 'bold' in inline);
  const words: { shown: string; length: number }[] = [{ shown: '', length: 0 }];
  for (const inline of line) {
    printable(wordsOf([inline]))
      .split(/[ \n\t]/)
      .forEach((part, i) => {
        if (i > 0) words.push({ shown: '', length: 0 });
        const word = words.at(-1)!;
        word.shown += part && isBold(inline) ? bold(part) : part;
        word.length += part.length;
      });
  }
  let [text, used, fresh] = [first, first.length, true];
  for (const { shown, length } of words.filter((word) => word.length > 0)) {
    if (!fresh && used + 1 + length > columns) [text, used, fresh] = [`${text}\n${rest}`, rest.length, true];
    text += (fresh ? '' : ' ') + shown;
    used += length + (fresh ? 0 : 1);
    fresh = false;
  }
  return text.replaceAll('\u00a0', ' ');
}

function itemLines(items: readonly Item[], terminal: Terminal, indent: string): string[] {
  return items.flatMap((item) => [
    wrapped(item.line, terminal, `${indent}- `, `${indent}  `),
    ...itemLines(item.items ?? [], terminal, `${indent}  `),
  ]);
}

/** Every column but the last is as wide as its widest cell, and the last wraps. */
function tableLines(rows: readonly (readonly Line[])[], terminal: Terminal): string[] {
  const words = rows.map((row) => row.slice(0, -1).map((cell) => printable(wordsOf(cell))));
  const widths = words[0]!.map((_, i) => words.reduce((widest, row) => Math.max(widest, row[i]?.length ?? 0), 0));
  return rows.map((row, r) => {
    const start = words[r]!.map((cell, i) => cell.padEnd(widths[i]! + 2)).join('');
    return wrapped(row.at(-1)!, terminal, start, ' '.repeat(start.length)).trimEnd();
  });
}

function blockLines(block: Block, terminal: Terminal): string[] {
  const within = (blocks: readonly Block[]): string[] => blocks.flatMap((inner) => blockLines(inner, terminal));
  switch (block.kind) {
    case 'paragraph':
      return [wrapped(block.line, terminal, '', '')];
    case 'list':
      return itemLines(block.items, terminal, '');
    case 'table':
      return tableLines([block.header, ...block.rows], terminal);
    case 'columns':
      return within(block.blocks);
    case 'map':
      return within(block.key);
    case 'section': {
      const aside = wordsOf(block.aside ?? []);
      return [
        '',
        wrapped([{ strong: wordsOf(block.title) }, aside && ` (${aside})`], terminal, '', ''),
        ...within(block.blocks),
      ];
    }
  }
}

/** Blocks of a book as text for a terminal, without their maps. */
export function terminalText(
  blocks: readonly Block[],
  terminal: Terminal = { columns: 100, bold: (text) => text },
): string {
  return blocks
    .flatMap((block) => blockLines(block, terminal))
    .join('\n')
    .replace(/^\n/, '');
}
