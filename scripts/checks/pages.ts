import { posix } from 'node:path';

/** What slips into a key when a template or a sentence goes wrong. */
const SLIPS = new RegExp(
  [
    /\{|\}|\bundefined\b|\bNaN\b|\bnull\b(?! [a-z])|\[object|a\(n\)|\(s\)|\*\*[a-z]|[\uFDD0-\uFDEF]/,
    /\b(?:a|an|the) (?:a|an|the)\b|\ba [aeio][a-z]|\ban [b-df-gj-np-tv-z][a-z]/,
    /[a-z] [,.]|(?<!\.)\.\.(?!\.)|\b1 (?:miles|days|areas|hexes)\b/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);
const SOUNDS_RIGHT = /^a (?:on|eu|ew)/;

/** Every link of a book leads to an id on one of its pages, no id is used twice, and no text has a slip in it. */
export function* pageFaults(files: ReadonlyMap<string, string>): Generator<string> {
  const ids = new Map<string, Set<string>>();
  for (const [file, html] of files) {
    const own = ids.getOrInsert(file, new Set());
    for (const [, id] of html.matchAll(/ id="([^"]*)"/g))
      if (own.size === own.add(id!).size) yield `${file} has the id ${id} twice`;
  }
  for (const [file, html] of files) {
    if (!file.endsWith('.html')) continue;
    for (const [link, page, anchor] of html.matchAll(/(?: href="|url\((?=#))([^"#)]*)#?([^")]*)/g)) {
      const target = ids.get(page ? posix.join(posix.dirname(file), page) : file);
      if (!target || (anchor && !target.has(decodeURIComponent(anchor))))
        yield `${file} has${link}, which leads nowhere`;
    }
    const words = html
      .replace(/<(svg|style)\b[^]*?<\/\1>/g, '')
      .replace(/<(?:\/?(?:a|b|i|small)\b)[^>]*>/g, '')
      .replace(/<[^>]*>/g, '\n');
    for (const { 0: slip, index } of words.matchAll(SLIPS)) {
      if (!SOUNDS_RIGHT.test(slip))
        yield `${file} says "${words.slice(Math.max(0, index - 40), index + 40).replace(/\s+/g, ' ')}"`;
    }
  }
}
