/** One `<svg>` element that can stand alone as a file or be set into a page beside others. */
export interface Picture {
  readonly svg: string;
  /** Its natural size in CSS pixels, which is also the size of its `viewBox`. */
  readonly width: number;
  readonly height: number;
}

/** How a picture joins a page. Without these it has no links. */
export interface Linking {
  /** Starts every id in the picture, so that several can share a page. Letters, digits and hyphens only. */
  readonly prefix?: string;
  /** Where the key's entry for an entity id or a hex number is, if it has one. */
  readonly href?: (idOrHex: string) => string | undefined;
  /** The id that the mark for an area's id or a hex number should carry, if the key links back to it. */
  readonly anchor?: (idOrHex: string) => string | undefined;
}

/** The front end supplies Alegreya. Its numerals are old-style, so map numbers use another face. */
export const LETTERING = "Alegreya,Georgia,'Times New Roman',serif";
export const NUMERALS = 'Helvetica,Arial,sans-serif';

/** A coordinate with no more digits than can be seen. */
export const rounded = (value: number): number => Math.round(value * 10) / 10 + 0;
