import { decodeHTMLStrict } from 'entities/decode';
import { betweenBars, matchBraces } from '../template/braces.ts';
import { rollable } from './die.ts';

const ROLLER = /`(?:dice(?:[+-]|-mod)?|rdm): ?([^`\n]{1,300})`/g;
const TABLE_LINK = /^([^[]{0,40})\[\[([^[\]|]+)(?:\|([^[\]]*))?\]\](?:\|(.*))?$/;
const WIKI_LINK = /\[\[(?!\s*["[]|\d+,)([^[\]{}\n]{1,300})\]\]/g;
const LINK =
  /(?<!\\)!?\[([^[\]\n]{1,300})\]\((?!e?s\)|n\))(?:[^()\s]|\([^()\s]{0,80}\)){1,500}(?: "[^"\n]{0,200}")?\)/g;
const FLAGS = /\|(?:no(?:dice|render|form)|render|form|avg|none|round|floor|ceil|text\([^)]*\))/g;

/** A Dice Roller formula as a template. A table is called by its block id, or else by its heading or note. */
function rollerAsTemplate(written: string, formula: string): string {
  const text = formula.replaceAll('\\|', '|').replace(FLAGS, '').trim();
  const [, count, target, inside, outside] = TABLE_LINK.exec(text) ?? [];
  if (target === undefined) return rollable(text) ? `{${text}}` : written;
  const name = target.split(/[#^/]/).at(-1)!.trim();
  const column = (outside ?? inside)?.trim();
  // Dice Roller takes "1d[[…]]" and "3d[[…]]" as counts too.
  const times = count!.trim().replace(/^(\d*)d$/, '$1');
  const parts = [
    `name:${JSON.stringify(name)}`,
    column && `cols:${JSON.stringify(column)}`,
    times !== '1' && rollable(times) && `count:${/^\d+$/.test(times) ? times : `{${times}}`}`,
  ];
  return `{{roll_chart ${parts.filter(Boolean).join(' ')}}}`;
}

/** Obsidian's own markup, which may hold bars, and so is settled before a row is cut into cells. */
export function withoutObsidian(text: string): string {
  if (!/`|\[\[/.test(text)) return text;
  return text
    .replace(ROLLER, rollerAsTemplate)
    .replace(WIKI_LINK, (_, link: string) => (rollable(link)?.count ? `{${link}}` : link.split(/[|#]/).at(-1)!));
}

/** Outside braces a bar means nothing to a template, so it needs no backslash once the row has been cut. */
function withBareBars(text: string): string {
  const closes = matchBraces(text);
  let bracedTo = -1;
  return text.replace(/\\.|\{/gs, (found, at: number) => {
    if (found === '{') bracedTo = Math.max(bracedTo, closes.get(at) ?? -1);
    return found === '\\|' && at > bracedTo ? '|' : found;
  });
}

/** A cell without what only Markdown needs: links, `<br>`, entities, and backslashes that a template would print. */
export function inlineText(written: string): string {
  const text = written.trim();
  if (!/[\\[<&]/.test(text)) return text;
  const plain = withBareBars(text)
    .replace(LINK, '$1')
    .replace(/\\(.)|<br ?\/?>/gi, (found, escaped?: string) =>
      escaped ? (/[-#.+!&>$~']/.test(escaped) ? escaped : found) : '\n',
    );
  return decodeHTMLStrict(plain.trim());
}

/** The cells of a pipe row. A bar inside braces belongs to a list. */
export function pipeCells(line: string): string[] {
  const text = withoutObsidian(line).trim();
  const cells = betweenBars(text, matchBraces(text)).map((stretch) => text.slice(...stretch));
  return cells.slice(cells[0] === '' ? 1 : 0, cells.length > 1 && cells.at(-1) === '' ? -1 : undefined).map(inlineText);
}
