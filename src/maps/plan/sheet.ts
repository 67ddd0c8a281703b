import type { Point } from '../../plan/point.ts';
import type { Palette } from './pen.ts';
import { type Art, inked } from './symbol.ts';

/** One picture in the making: its colours, its ids, and the symbols that it has used so far. */
export class Sheet {
  readonly prefix: string;
  readonly palette: Palette;
  readonly #ids = new Map<string, string>();
  readonly #legend = new Map<string, string>();
  #definitions = '';

  constructor(prefix: string, palette: Palette) {
    this.prefix = prefix;
    this.palette = palette;
  }

  /** The id of a definition, which is written the first time that its name is asked for. */
  define(name: string, write: (id: string) => string): string {
    let id = this.#ids.get(name);
    if (id === undefined) {
      id = `${this.prefix}-s${this.#ids.size}`;
      this.#ids.set(name, id);
      const definition = write(id);
      this.#definitions += definition;
    }
    return id;
  }

  /** Sets a symbol at a point in drawing units, with its front toward `facing`. */
  stamp(name: string, art: () => Art, at: Point, facing: Point = [0, 1], scale = 1): string {
    const id = this.define(name, (fresh) => `<g id="${fresh}"${inked(art(), this.palette).slice(2)}`);
    const stretch = (scale * 100) / (Math.hypot(facing[0], facing[1]) || 1);
    const east = Math.round(facing[0] * stretch) / 100;
    const south = Math.round(facing[1] * stretch) / 100;
    return east === 0 && (south === 1 || south === 0)
      ? `<use href="#${id}" x="${at[0]}" y="${at[1]}"/>`
      : `<use href="#${id}" transform="matrix(${south} ${-east} ${east} ${south} ${at[0]} ${at[1]})"/>`;
  }

  /** Adds a line to the legend, once. Its sample is about a square across, around the origin. */
  explain(caption: string, sample: () => string): void {
    if (!this.#legend.has(caption)) this.#legend.set(caption, sample());
  }

  get legend(): ReadonlyMap<string, string> {
    return this.#legend;
  }

  get definitions(): string {
    return this.#definitions;
  }
}
