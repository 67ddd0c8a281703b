import type { Campaign, Entity } from '../../src/campaign/model.ts';
import type { Text } from '../../src/text/spans.ts';

export interface Sentence {
  /** The hex that it is told in, or for an encounter table the table. */
  readonly site: string;
  /** Such as "area.look". */
  readonly field: string;
  /** With names and numbers masked. */
  readonly words: string;
}

/** The fields that hold rolled text, as against numbers, names and stat lines. */
const PROSE = new Set(
  'look details trouble feature atmosphere builder fall doing wants manner errand quarrel text terms tax moatLife hooks guard magic hiding'.split(
    ' ',
  ),
);
/** Anything shorter is a label or a scrap, such as "Tell:" or "It rings." */
const LEAST_WORDS = 4;
/** The frames that the generator puts around a pointer, which describe nothing. */
const POINTERS = /^(?:It opens the door|Locked door|Missing:|Stolen:)/;

const flat = (text: Text): string =>
  text.map((span) => (typeof span === 'string' ? span : 'ref' in span ? 'X' : Object.values(span)[0])).join('');

/** Every descriptive sentence that a campaign stores. */
export function proseOf({ entities, root }: Campaign): Sentence[] {
  const siteOf = (entity: Entity): string =>
    ('hex' in entity && entity.hex) ||
    (entity.parent && entity.parent !== root ? siteOf(entities[entity.parent]!) : entity.id);
  const sentences: Sentence[] = [];
  const visit = (entity: Entity, field: string, value: unknown): void => {
    if (typeof value !== 'object' || value === null || field === 'rolls' || field === 'plan') return;
    if (!Array.isArray(value)) return Object.entries(value).forEach(([key, inner]) => visit(entity, key, inner));
    if (!PROSE.has(field) || Array.isArray(value[0])) return value.forEach((item) => visit(entity, field, item));
    for (const sentence of flat(value as Text).split(/(?<=[.!?]["”]?) +(?=\P{Ll})/u)) {
      if (sentence.split(' ').length < LEAST_WORDS || POINTERS.test(sentence)) continue;
      const words = sentence
        .replace(/(?<=[\p{Ll},] )\p{Lu}[\p{L}'-]*(?: \p{Lu}[\p{L}'-]*)*/gu, 'X')
        .replace(/\d[\d,d+]*/g, '#');
      sentences.push({ site: siteOf(entity), field: `${entity.kind}.${field}`, words });
    }
  };
  for (const entity of Object.values(entities)) visit(entity, '', entity);
  return sentences;
}

/** `anywhere` counts every telling of a sentence that is told more than once, the first included. */
export function repeatsIn(sentences: readonly Sentence[]): { anywhere: Sentence[]; withinSite: Sentence[] } {
  const groups = (key: (sentence: Sentence) => string): Sentence[][] =>
    [...Map.groupBy(sentences, key).values()].filter((same) => same.length > 1);
  return {
    anywhere: groups(({ words }) => words).flat(),
    withinSite: groups(({ site, words }) => `${site} ${words}`).flatMap((same) => same.slice(1)),
  };
}
