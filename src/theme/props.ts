import { PROP_KINDS, type PropKind } from '../plan/vocabulary.ts';
import { singular } from '../text/english.ts';

/** One item of a Props cell, such as "4 beds", in lower case. It has no `kind` if it cannot be drawn. */
export function readProp(item: string): { word: string; kind: PropKind | undefined; count: number | undefined } {
  const [, count, word = ''] = /^(?:(\d{1,2}) +)?(.*)$/s.exec(item)!;
  const named = (name: string): PropKind | undefined => PROP_KINDS.find((kind) => kind === name);
  return { word, kind: named(word) ?? named(singular(word)), count: count ? Number(count) : undefined };
}
