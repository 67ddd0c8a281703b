import { escapeUTF8 } from 'entities/escape';

/** XML cannot hold these characters, even escaped. */
const UNWRITABLE = /[^\P{Cc}\t\n\r]|[\uFFFE\uFFFF]|\p{Cs}/gu;

/** Most text has nothing to escape or remove. */
const SUSPECT = /[^ !#-%(-;=?-~\xA0-\uD7FF]/;

/** Makes text safe between the tags, or inside the quoted attributes, of HTML and SVG. */
export function escaped(text: string): string {
  return SUSPECT.test(text) ? escapeUTF8(text.replace(UNWRITABLE, '')) : text;
}
