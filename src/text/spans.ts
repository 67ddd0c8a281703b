/**
 * A mention of an entity, shown with whatever name it has when the book is built. Without a field it is the name and a
 * pointer to the place; `name` is the name alone and `place` the pointer alone.
 */
export interface Reference {
  readonly ref: string;
  readonly field?: 'name' | 'place' | undefined;
}

export type Span = string | { readonly strong: string } | { readonly em: string } | Reference;

/** Stored text. No string in it is ever markup. */
export type Text = readonly Span[];

export const mention = ({ id }: { readonly id: string }): Reference => ({ ref: id });
export const nameOf = ({ id }: { readonly id: string }): Reference => ({ ref: id, field: 'name' });
export const placeOf = ({ id }: { readonly id: string }): Reference => ({ ref: id, field: 'place' });

/** Ends text with a full stop unless it has an ending of its own. */
export function stopped(text: Text): Text {
  const last = text.at(-1);
  if (last === undefined) return text;
  const words = typeof last === 'string' ? last : 'strong' in last ? last.strong : 'em' in last ? last.em : '';
  return /[.!?…]["”’')]?\s*$/.test(words) ? text : [...text, '.'];
}
