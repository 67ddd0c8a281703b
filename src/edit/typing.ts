import type { Stats } from '../campaign/entities/cast.ts';
import { findEntity } from '../campaign/find.ts';
import type { Lookup } from '../campaign/lookup.ts';
import { wordsOf } from '../book/tree.ts';
import { Voice } from '../book/voice.ts';
import type { Reference, Span, Text } from '../text/spans.ts';

export const isReference = (span: Span): span is Reference => typeof span !== 'string' && 'ref' in span;

/** What a reference reads as between double brackets. */
export function referenceWords(lookup: Lookup, reference: Reference, hex?: string): string {
  const entity = lookup.get(reference.ref);
  if (!reference.field && 'name' in entity && entity.name) return entity.name;
  return wordsOf(new Voice(lookup, { hex, site: entity.parent }).line([' ', reference])).slice(1);
}

/** Stored text as the referee would type it. */
export function asTyped(lookup: Lookup, text: Text, hex?: string): string {
  const typed = text.map((span) => {
    if (typeof span === 'string') return span;
    return 'strong' in span
      ? `**${span.strong}**`
      : 'em' in span
        ? `*${span.em}*`
        : `[[${referenceWords(lookup, span, hex)}]]`;
  });
  return typed.join('');
}

/** Typed text as it is stored. A name in double brackets is a reference that `old` had, or else anything of that name. */
export function fromTyped(lookup: Lookup, typed: string, old: Text, hex?: string): Text {
  const known = new Map(
    old.filter(isReference).map((reference) => [referenceWords(lookup, reference, hex), reference]),
  );
  return typed
    .split(/(\*\*[^*\n]+\*\*|(?<![\w*])\*[^\s*][^*\n]{0,200}\*(?![\w*])|\[\[[^[\]\n]+\]\])/)
    .flatMap((part, i): Span[] => {
      if (i % 2 === 0) return part === '' ? [] : [part];
      if (part.startsWith('*'))
        return [part.startsWith('**') ? { strong: part.slice(2, -2) } : { em: part.slice(1, -1) }];
      return [known.get(part.slice(2, -2)) ?? { ref: findEntity(lookup, part.slice(2, -2)).id }];
    });
}

export function statsAsTyped({ armourClass, hitDice, attacks, move, morale, special }: Stats): string {
  return [
    `AC ${armourClass}`,
    `HD ${hitDice}`,
    attacks && `Attacks ${attacks}`,
    move && `MV ${move.replaceAll(', ', ' or ')}`,
    `ML ${morale}`,
    special,
  ]
    .filter(Boolean)
    .join(', ');
}
