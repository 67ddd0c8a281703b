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
