import pluralize from 'pluralize-esm';

for (const word of [
  'undead',
  'dead',
  'folk',
  'merfolk',
  'lizardfolk',
  'spawn',
  'vermin',
  'samurai',
  'bushi',
  'djinn',
]) {
  pluralize.addUncountableRule(word);
}
pluralize.addPluralRule(/(dwar|el|wol|thie)f$/i, '$1ves');
pluralize.addPluralRule(/(shaman|human|talisman|caiman)$/i, '$1s');
pluralize.addIrregularRule('cyclops', 'cyclopes');
pluralize.addIrregularRule('homunculus', 'homunculi');

/** Where the head of a noun phrase ends: at a preposition, or at a participle that leads to one or to an article. */
const TAIL =
  /(?: (?:\w{3,}(?:ed|ing)|made|set|cut|hung|strung)(?= ))?[ -](?:of|at|in|with|from|on|for|like|to|that|an?|the)[ -]| \(|,/;

/** Each word is tried against dozens of patterns, and a book has the same few again and again. */
const plurals = new Map<string, string>();
const MOST_PLURALS = 5000;

function pluralWord(word: string): string {
  if (plurals.size > MOST_PLURALS) plurals.clear();
  return plurals.getOrInsertComputed(word, () => pluralize.plural(word));
}

/** The plural of a noun phrase: "man-at-arms" and "knight of the ford" change their head word. */
export function plural(noun: string, count = 2): string {
  if (count === 1) return noun;
  const tail = TAIL.exec(noun)?.index ?? noun.length;
  const head = noun.slice(0, tail);
  const lastWord = head.lastIndexOf(' ') + 1;
  return head.slice(0, lastWord) + pluralWord(head.slice(lastWord)) + noun.slice(tail);
}

export function singular(noun: string): string {
  return pluralize.singular(noun);
}

const VOWEL_SOUND = /^(?:[aeiouáéíóúàèâêîôöüäæ]|h(?:our|eir|onest|onou?r)|8|1[18](?!\d))/i;
const CONSONANT_SOUND = /^(?:e[uw]|on(?:c?e)\b|uni(?![nmd])|u[rst][aeiou]|uk|ubi)/i;

/** "a" or "an", by the sound that the phrase starts with. */
export function article(phrase: string): string {
  return VOWEL_SOUND.test(phrase) && !CONSONANT_SOUND.test(phrase) ? 'an' : 'a';
}

export function withArticle(phrase: string): string {
  return `${article(phrase)} ${phrase}`;
}

export function capitalised(text: string): string {
  return text.replace(/\p{L}|\d/u, (letter) => letter.toUpperCase());
}

/** Thousands separators that do not depend on the machine's locale. */
export function grouped(amount: number): string {
  return Math.abs(amount) < 1000 ? String(amount) : String(amount).replace(/(?<!\.\d*)\B(?=(\d{3})+(?!\d))/g, ',');
}

/** "1 tower", "1,200 spearmen". */
export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${plural(noun, count)}`;
}

export function ordinal(position: number): string {
  const teen = Math.floor(position / 10) % 10 === 1;
  return `${position}${(teen ? undefined : ['th', 'st', 'nd', 'rd'][position % 10]) ?? 'th'}`;
}

/** Puts "," and "and" between the items of a list, whatever they are made of. */
export function listed<T>(items: readonly T[], last = 'and'): (T | string)[] {
  return items.flatMap((item, i) => (i === 0 ? [item] : [i === items.length - 1 ? ` ${last} ` : ', ', item]));
}
