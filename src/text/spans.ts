/**
 * A mention of an entity, shown with whatever name it has when the book is built. Without a field it is the name and a
 * pointer to the place; `name` is the name alone and `place` the pointer alone. `way` is its distance and direction from
 * where the text is told, and `kind` is what a band is made of, in the plural.
 */
export interface Reference {
  readonly ref: string;
  readonly field?: 'name' | 'place' | 'way' | 'kind' | undefined;
}

export type Span = string | { readonly strong: string } | { readonly em: string } | Reference;

/** Stored text. No string in it is ever markup. */
export type Text = readonly Span[];

export const mention = ({ id }: { readonly id: string }): Reference => ({ ref: id });
export const nameOf = ({ id }: { readonly id: string }): Reference => ({ ref: id, field: 'name' });
export const placeOf = ({ id }: { readonly id: string }): Reference => ({ ref: id, field: 'place' });

export const wayTo = ({ id }: { readonly id: string }): Reference => ({ ref: id, field: 'way' });
export const kindOf = ({ id }: { readonly id: string }): Reference => ({ ref: id, field: 'kind' });

/** Ends text with a full stop unless it has an ending of its own. */
export function stopped(text: Text): Text {
  const last = text.at(-1);
  if (last === undefined) return text;
  const words = typeof last === 'string' ? last : 'strong' in last ? last.strong : 'em' in last ? last.em : '';
  return /[.!?…]["”’')]?\s*$/.test(words) ? text : [...text, '.'];
}
