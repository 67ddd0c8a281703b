import { Stream } from '../../../dice/stream.ts';
import type { Point } from '../../../plan/point.ts';
import { pointData } from '../../curves.ts';
import { rounded } from '../../picture.ts';
import { colourOf, filled, stroked, type Style, type Tone } from '../palette.ts';

export interface Layer {
  readonly data: string;
  readonly fill?: Tone;
  readonly line?: readonly [tone: Tone, width: number];
}

/** A small drawing. It stands on its origin, which is the middle of its foot. */
export interface Figure {
  /** From the back to the front. */
  readonly layers: readonly Layer[];
  readonly width: number;
  readonly height: number;
  /** It is wide at the foot and narrow at the top. */
  readonly tapers?: true;
  /** A rim of bare paper lifts it off the map. */
  readonly halo?: true;
}

/** Path data with its numbers cut to what can be seen. */
export function trace(commands: TemplateStringsArray, ...values: (number | Point)[]): string {
  return String.raw(
    commands,
    ...values.map((value) => (typeof value === 'number' ? rounded(value) : pointData(value))),
  );
}

export const polyline = (points: readonly Point[]): string => `M${points.map(pointData).join(' ')}`;

/** Places figures on one picture, and defines each once if it has been used. */
export class Stamps {
  readonly #ids = new Map<Figure, string>();
  readonly #style: Style;
  readonly #prefix: string;

  constructor(style: Style, prefix: string) {
    this.#style = style;
    this.#prefix = prefix;
  }

  #href(figure: Figure): string {
    return `href="#${this.#ids.getOrInsertComputed(figure, () => `${this.#prefix}-${this.#ids.size.toString(36)}`)}"`;
  }

  /** Stands a figure on the nearest whole pixel. */
  upright(figure: Figure, foot: Point): string {
    return `<use ${this.#href(figure)} x="${Math.round(foot[0])}" y="${Math.round(foot[1])}"/>`;
  }

  /** Puts a figure's middle on a point, with its right-hand side towards `facing`, whose length is its scale. */
  centred(figure: Figure, middle: Point, facing: Point = [1, 0]): string {
    const [x, y] = facing.map((part) => Math.round(part * 100) / 100) as [number, number];
    const matrix = `matrix(${x} ${y} ${-y} ${x} ${pointData(middle)})`;
    return `<use ${this.#href(figure)} y="${figure.height / 2}" transform="${matrix}"/>`;
  }

  definitions(): string {
    const style = this.#style;
    const groups = [...this.#ids].map(([{ layers, halo }, id]) => {
      const rim = `<path d="${layers.map(({ data }) => data).join('')}" ${stroked(style, 'verge', 4)}/>`;
      const paths = layers
        .filter(({ fill, line }) => colourOf(style, line?.[0] ?? fill!) !== 'none')
        .map(
          ({ data, fill, line }) =>
            `<path d="${data}" ${filled(style, fill)}${line ? ` ${stroked(style, ...line)}` : ''}/>`,
        );
      return `<g id="${id}">${halo ? rim : ''}${paths.join('')}</g>`;
    });
    return `<defs>${groups.join('')}</defs>`;
  }
}

/** Several takes of one drawing, which are the same in every picture. */
export function takes(name: string, count: number, draw: (stream: Stream) => Figure): Figure[] {
  return Array.from({ length: count }, (_, take) => draw(new Stream(name, take)));
}
