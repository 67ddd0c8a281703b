import { InputError, quoted } from '../../input/error.ts';
import { didYouMean } from '../../input/suggest.ts';
import { singular } from '../../text/english.ts';
import type { MapLine, MapSite } from '../model.ts';
import { TERRAINS, type Cover, type Terrain } from '../terrain.ts';
import { VOCABULARY, type Meaning } from './vocabulary.ts';

/** What all the words of a hex or a path come to. */
export interface Reading {
  readonly ground: { readonly terrain: Terrain; readonly cover?: Cover } | undefined;
  readonly sites: readonly MapSite['kind'][];
  readonly line: MapLine['kind'] | undefined;
  readonly blank: boolean;
  readonly unknown: readonly string[];
}

export type WordReader = (words: string) => Reading;
type Glossary = ReadonlyMap<string, readonly Meaning[]>;

/** Of two terrains in one hex the earlier counts, so a wooded hill is hills and a palm in the sea is an island. */
const PRECEDENCE: readonly Terrain[] = [
  'mountains',
  'hills',
  'swamp',
  'jungle',
  'forest',
  'tundra',
  'desert',
  'plains',
  'water',
];
const COVERS_OF: Readonly<Record<Terrain, readonly Cover[]>> = {
  mountains: ['volcano', 'conifer', 'broadleaf', 'snow'],
  hills: ['conifer', 'broadleaf', 'snow', 'rock', 'scrub', 'fields'],
  swamp: [],
  jungle: [],
  forest: ['conifer', 'broadleaf'],
  tundra: ['snow'],
  desert: ['rock', 'scrub'],
  plains: ['fields', 'scrub'],
  water: ['lake', 'shallows'],
};
const SETTLEMENTS: readonly MapSite['kind'][] = ['city', 'town', 'village', 'hamlet', 'thorp', 'dwelling'];
const LONGEST_WORD = 40;

const partsOf = (words: string): string[] =>
  words
    .normalize('NFKC')
    .toLowerCase()
    .split(/[\s_\-\u2010-\u2015/+&,;:.()*`]+/)
    .filter(Boolean);

function lookUp(word: string, glossary: Glossary): readonly Meaning[] | undefined {
  const exactly = (form: string): readonly Meaning[] | undefined => {
    const meaning = VOCABULARY.get(form);
    return glossary.get(form) ?? (meaning && [meaning]);
  };
  if (word.length > LONGEST_WORD) return glossary.get(word);
  // Icon sets number their variants: swamp2, cliff0.
  const stem = word.replace(/(?<=\D\D)\d+$/, '');
  return exactly(word) ?? exactly(stem) ?? exactly(singular(stem)) ?? exactly(stem.replace(/e?s$/, ''));
}

/** Takes the longest known run of parts each time, so that "light green" is one colour and "fir-hill" two things. */
function takeApart(words: string, glossary: Glossary): { meanings: Meaning[]; unknown: string[] } {
  const parts = partsOf(words);
  const [meanings, unknown]: [Meaning[], string[]] = [[], []];
  for (let at = 0; at < parts.length;) {
    let length = Math.min(4, parts.length - at) + 1;
    let found: readonly Meaning[] | undefined;
    while (!found && --length > 0) found = lookUp(parts.slice(at, at + length).join('-'), glossary);
    if (found) meanings.push(...found);
    else unknown.push(parts[at]!);
    at += length || 1;
  }
  return { meanings, unknown };
}

function groundOf(all: readonly Meaning[]): Reading['ground'] {
  const ashore = all.some((meaning) => meaning.ashore);
  const meanings = all.filter(({ terrain }) => terrain && !(ashore && terrain === 'water'));
  const terrain =
    PRECEDENCE.find((one) => meanings.some((meaning) => meaning.terrain === one && !meaning.faint)) ??
    meanings.at(-1)?.terrain;
  if (!terrain) return undefined;
  const covers = meanings.map(
    (meaning) =>
      meaning.cover ??
      (!meaning.faint && (meaning.terrain === 'forest' || meaning.terrain === 'jungle') ? 'broadleaf' : undefined),
  );
  const cover = COVERS_OF[terrain].find((one) => covers.includes(one));
  return cover ? { terrain, cover } : { terrain };
}

/** At most one settlement, the largest, and each other kind of site once. "Ruined" spoils what stands with it. */
function sitesOf(meanings: readonly Meaning[]): MapSite['kind'][] {
  const kinds = [...new Set(meanings.flatMap(({ site }) => site ?? []))];
  const settlement = SETTLEMENTS.find((kind) => kinds.includes(kind));
  const others = kinds.filter((kind) => !SETTLEMENTS.includes(kind));
  if (others.includes('ruin')) {
    const underground = others.filter((kind) => kind === 'cave' || kind === 'dungeon');
    return [others.includes('castle') ? 'ruined castle' : 'ruin', ...underground];
  }
  return settlement ? [settlement, ...others] : others;
}

function glossaryOf(words: Iterable<readonly [string, string]>): Glossary {
  const glossary = new Map<string, readonly Meaning[]>();
  for (const [word, value] of words) {
    const { meanings, unknown } = takeApart(value, new Map());
    if (unknown.length > 0 || meanings.length === 0) {
      const guess = didYouMean(unknown[0] ?? value, [...TERRAINS, ...VOCABULARY.keys()]);
      throw new InputError(
        `The word ${quoted(word)} cannot stand for ${quoted(value)}. Give a terrain (${TERRAINS.join(', ')}), ` +
          `a known word such as village or road, or ignore.${value ? guess : ''}`,
      );
    }
    glossary.set(partsOf(word).join('-'), meanings);
  }
  return glossary;
}

/** Reads words by the vocabulary and by `words`, which says what some of them stand for; its later pairs win. */
export function wordReader(words: Iterable<readonly [string, string]> = []): WordReader {
  const glossary = glossaryOf(words);
  const readings = new Map<string, Reading>();
  const read: WordReader = (text) => {
    const { meanings, unknown } = takeApart(text, glossary);
    const [ground, sites] = [groundOf(meanings), sitesOf(meanings)];
    const line = meanings.findLast((meaning) => meaning.line)?.line;
    const silent = !ground && sites.length === 0 && unknown.length === 0;
    const blank = silent && (meanings.length === 0 || meanings.some((meaning) => meaning.blank));
    return { ground, sites, line, blank, unknown };
  };
  return (text) => readings.getOrInsertComputed(text, read);
}
