import { article, capitalised, plural } from '../../text/english.ts';
import type { Reference, Span, Text } from '../../text/spans.ts';

/**
 * While a template runs, its result is a string, and what is not plain text travels in it as Unicode noncharacters.
 * They are stripped from everything that comes in, so only the template parser can make one.
 */
export const MARK = {
  strong: '\uFDD0',
  em: '\uFDD1',
  reference: '\uFDD2',
  article: '\uFDD3',
  capitalArticle: '\uFDD4',
  plural: '\uFDD5',
} as const;

const ANY_MARK = /[\uFDD0-\uFDD5]/;
const MARKS = /[\uFDD0-\uFDD5]/g;
const REFERENCE = /(\uFDD2[^\uFDD2]*\uFDD2)/;

export const withoutMarks = (text: string): string => text.replace(MARKS, '');

export function spansToMarked(text: Text): string {
  const marked = text.map((span) => {
    if (typeof span === 'string') return withoutMarks(span);
    if ('strong' in span) return MARK.strong + withoutMarks(span.strong) + MARK.strong;
    if ('em' in span) return MARK.em + withoutMarks(span.em) + MARK.em;
    return `${MARK.reference}${span.ref} ${span.field ?? ''}${MARK.reference}`;
  });
  return marked.join('');
}

/** Changes the words of a result and leaves its references whole. */
export function outsideReferences(marked: string, change: (words: string) => string): string {
  return marked
    .split(REFERENCE)
    .map((part, i) => (i % 2 === 0 ? change(part) : part))
    .join('');
}

/** Settles each "a(n)" by the word after it, and each "(s)" by the last number before it. */
export function agreed(marked: string): string {
  if (!/[\uFDD3-\uFDD5]/.test(marked)) return marked;
  let count = 2;
  return marked
    .replace(/\uFDD2[^\uFDD2]*\uFDD2|(\p{L}+|\d[\d,]*)(\uFDD5?)/gu, (whole, word?: string, mark?: string) => {
      if (word === undefined) return whole;
      if (mark) return plural(word, count);
      if (/^(?:\d|one$|an?$)/i.test(word)) count = /^(?:1,?|one|an?)$/i.test(word) ? 1 : 2;
      else if (/^(?:two|three|four|five|six|seven|eight|nine|ten|no|some|several|many)$/i.test(word)) count = 2;
      return whole;
    })
    .replace(/[\uFDD3\uFDD4](?=[^\p{L}\d]{0,9}(.{0,12}))/gsu, (mark, next: string) =>
      mark === MARK.article ? article(next) : capitalised(article(next)),
    )
    .replaceAll(MARK.plural, 's');
}

/** A result as plain words. */
export function markedToPlain(marked: string): string {
  return ANY_MARK.test(marked) ? withoutMarks(agreed(marked)) : marked;
}

export function markedToSpans(marked: string): Text {
  if (!ANY_MARK.test(marked)) return marked === '' ? [] : [marked];
  const spans: Span[] = [];
  let [strong, em] = [false, false];
  for (const part of agreed(marked).split(/(\uFDD2[^\uFDD2]*\uFDD2|[\uFDD0\uFDD1])/)) {
    if (part === MARK.strong) strong = !strong;
    else if (part === MARK.em) em = !em;
    else if (part.startsWith(MARK.reference)) {
      const [ref, field] = part.slice(1, -1).split(' ') as [string, Reference['field'] | ''];
      spans.push(field ? { ref, field } : { ref });
    } else if (part !== '') spans.push(strong ? { strong: part } : em ? { em: part } : part);
  }
  return spans;
}
