import { capitalised } from '../../text/english.ts';
import { startsWithDie } from './die.ts';
import { unstressed } from './grid.ts';
import { inlineText, withoutObsidian } from './inline.ts';

/** "Table 4", "Table III.A.:" or "Table-". */
const LABEL = /^[*_]{0,3}table(?:[:–—-]| (?:[IVX]{1,6}|\d{1,3}|[A-Z])\b)/i;
const LONE_LABEL = /^table (?:[IVX]{1,6}|\d{1,3}|[A-Z])(?:[.-][A-Z\d]{1,3}){0,3}[.*:]{0,3}$/i;
const LEAD_IN = /^roll .{0,40}\b(?:for|to determine|to find|to see) (?:the |an? )?([^.,:]{1,60})[:.]$/i;

/** A title without its markup. */
export function titleText(written: string): string {
  const text = unstressed(written.trim().replace(/ \{#[\w-]+\}$/, '')).replace(/(?<=\S):$/, '');
  return inlineText(withoutObsidian(text));
}

/** A `#` heading. One with no space after its marks must not look like a tag. */
export function headingOf(line: string): { level: number; text: string } | undefined {
  const marks = /^ {0,3}(#{1,6})(?:\s|(?<=##)(?=\p{L})|(?=\p{Lu}[^#]*$))/u.exec(line);
  if (!marks) return undefined;
  const text = line.slice(marks[0].length).trim();
  return { level: marks[1]!.length, text: titleText(text.replace(/ #{1,6}$/, '')) };
}

/** Whether a line reads as a title and not as a sentence. */
export function isCaption(line: string): boolean {
  const written = line.trim();
  if (written.length > 100) return false;
  const text = unstressed(written);
  if (LONE_LABEL.test(text) || (startsWithDie(text) && !/^roll/i.test(text))) return true;
  if (/[,;]$|\w\.[a-z]{2,4}$|(?<!\.\.)\.["”)]?$|^(?:roll|see|use|if|when|for|to) (?!table)|^[*†#^<>|]|\t/i.test(text))
    return false;
  if (LABEL.test(text)) return !/^table \S+ \p{Ll}/iu.test(text) || /^\S+ \S+ \p{Lu}/u.test(text);
  return /^[\p{L}\d("“]/u.test(text) && text.split(' ').length <= (text === written ? 9 : 16);
}

/** A caption that names a table more surely than the heading above it does. */
export const isLabelled = (caption: string): boolean => LABEL.test(caption);

/** An order below a table that sends the referee to another. */
export const isOrder = (line: string): boolean =>
  /^(?:(?:Then|Also|And) roll|Roll) (?:[a-z ]{1,30} )?on (?:(?:TABLE|Table) [A-Z\d][A-Z\d.-]{0,12}|"[^"]{1,200}"\.?)$/.test(
    line.trim(),
  );

/** The title in the prose above a table, which may run over two or three lines, and the prose that follows it. */
export function captionIn(prose: readonly string[]): { text: string; about: string[] } | undefined {
  const last = prose.findLastIndex((line) => line.trim() !== '');
  const opens = (at: number): boolean => !prose[at - 1]?.trim() || /[.!?:)”"]$/.test(prose[at - 1]!.trim());
  // Amid prose, a title starts a paragraph and the next line starts a sentence.
  const stands = (at: number): boolean =>
    at === last
      ? opens(at) || isCaption(prose[at - 1]!) || /^[*_]*\p{Lu}/u.test(prose[at]!.trim())
      : opens(at) &&
        !/^\s*\p{Ll}/u.test(prose[at]!) &&
        !/^\s*\p{Ll}/u.test(prose[at + 1]!) &&
        !prose[at]!.trim().endsWith(':');
  const end = prose.findLastIndex(
    (line, at) => at <= last && isCaption(line) && (stands(at) || LABEL.test(line.trim())),
  );
  if (end < 0) {
    const subject = LEAD_IN.exec(prose[last]?.trim() ?? '')?.[1];
    return subject === undefined ? undefined : { text: capitalised(subject), about: [prose[last]!] };
  }
  const filled = [];
  for (let at = end; at >= 0 && filled.length < 3 && at > end - 6; at--) {
    if (isCaption(prose[at]!)) filled.unshift(titleText(prose[at]!));
    else if (prose[at]!.trim() || !LONE_LABEL.test(prose[at - 1]?.trim() ?? '')) break;
  }
  let first = filled.findLastIndex((line) => LABEL.test(line));
  if (first < 0) {
    first = filled.length - 1;
    while (
      first > 0 &&
      (/^[(\p{Ll}]/u.test(filled[first]!) || / (?:of|the|and|by|for|in|to)$/.test(filled[first - 1]!))
    )
      first--;
  }
  const [head, ...tail] = filled.slice(first) as [string, ...string[]];
  const lead = tail.length > 0 && LONE_LABEL.test(head) ? `${head.replace(/[*:]{1,3}$/, '')}:` : head;
  return { text: [lead, ...tail].join(' '), about: prose.slice(end + 1) };
}
