import type { Stream } from '../../dice/stream.ts';
import { InputError } from '../../input/error.ts';
import type { Shape } from '../../plan/vocabulary.ts';
import type { Form, RoomShape } from './rooms.ts';

export const SIZES = ['small', 'medium', 'large', 'huge'] as const;
export type Size = (typeof SIZES)[number];
export type BuiltShape = Exclude<RoomShape, 'cave'>;

/** Relative weights, as a theme's tables give them. Whatever is left out of one has no chance. */
export interface Taste {
  readonly shapes?: Partial<Record<Shape, number>> | undefined;
  readonly sizes?: Partial<Record<Size, number>> | undefined;
}

const USUAL_SHAPES: Record<BuiltShape, number> = {
  rectangle: 60,
  round: 8,
  octagon: 8,
  apsed: 8,
  cross: 5,
  ell: 5,
  pillared: 5,
  chasm: 1,
};
const USUAL_SIZES: Record<Size, number> = { small: 38, medium: 46, large: 14, huge: 2 };

/** Width by depth in squares, from small to huge. Widths are mostly odd, so that a door can be central. */
const MEASURES: Record<RoomShape, readonly [string, string, string, string]> = {
  rectangle: [
    '3x3 3x3 3x4 4x3 3x3 3x4 2x3 3x2',
    '5x3 3x5 5x4 4x4 4x5 5x5 3x6 5x4',
    '5x7 7x5 5x6 6x6 7x4 3x9',
    '7x9 9x7 7x8',
  ],
  round: ['3x3', '5x5', '7x7', '9x9'],
  octagon: ['3x3 3x4', '5x5 5x4', '7x7 5x7', '9x9 7x9'],
  apsed: ['3x4', '3x5 3x6 5x5', '5x7 5x8 7x7', '7x9 7x10 9x10'],
  cross: ['5x5', '5x5', '7x7 5x7', '7x9 9x9'],
  ell: ['4x4', '5x5 4x5 5x4', '6x6 7x6', '8x8 9x7'],
  pillared: ['5x4', '5x5 5x6', '5x8 5x7 7x6', '7x10 7x8 9x10'],
  chasm: ['5x6', '5x6', '5x7 7x7', '7x8 9x8'],
  cave: ['4x4 4x5 5x4', '6x5 7x5 5x7 6x6', '8x7 9x7 6x9 7x8', '12x9 9x12 11x11'],
};

const FORMS = new Map(
  Object.entries(MEASURES).map(([shape, sizes]) => [
    shape,
    sizes.map((list) =>
      list.split(' ').map((measure): Form => {
        const [width, depth] = measure.split('x').map(Number);
        return { shape: shape as RoomShape, width: width!, depth: depth! };
      }),
    ),
  ]),
);

export const formsOf = (shape: RoomShape, size: Size): readonly Form[] => FORMS.get(shape)![SIZES.indexOf(size)]!;

/** How much likelier than usual each shape is for a great hall. */
const GRANDEUR: Record<BuiltShape, number> = {
  rectangle: 0.08,
  round: 1,
  octagon: 1,
  apsed: 2,
  cross: 1.5,
  ell: 0.001,
  pillared: 4,
  chasm: 2,
};

function weightsOf<K extends string>(usual: Record<K, number>, given?: Partial<Record<K, number>>): [K, number][] {
  const weights = (Object.keys(usual) as K[]).map((name): [K, number] => [name, given?.[name] ?? 0]);
  const bad = weights.find(([, weight]) => !(weight >= 0 && weight < Infinity));
  if (bad) throw new InputError(`The weight of ${bad[0]} rooms is ${bad[1]}. Give a number that is 0 or more.`);
  const wanted = weights.filter(([, weight]) => weight > 0);
  return wanted.length > 0 ? wanted : (Object.entries(usual) as [K, number][]);
}

/** Rolls the shapes and sizes of rooms to a theme's taste. */
export class Forms {
  readonly #stream: Stream;
  readonly #shapes: [BuiltShape, number][];
  readonly #sizes: [Size, number][];

  constructor(stream: Stream, { shapes, sizes }: Taste) {
    this.#stream = stream;
    this.#shapes = weightsOf(USUAL_SHAPES, shapes);
    this.#sizes = weightsOf(USUAL_SIZES, sizes);
  }

  /** The squares that a room takes on average, with its share of rock. */
  get footprint(): number {
    const total = this.#sizes.reduce((sum, [, weight]) => sum + weight, 0);
    return this.#sizes.reduce(
      (sum, [size, weight]) => sum + [19, 31, 52, 88][SIZES.indexOf(size)]! * (weight / total),
      0,
    );
  }

  any(natural: boolean): Form {
    const size = this.#stream.weighted(this.#sizes, (entry) => entry[1])[0];
    return this.of(natural ? 'cave' : this.#stream.weighted(this.#shapes, (entry) => entry[1])[0], size);
  }

  /** A great hall or cavern. It is huge only if the theme has huge rooms, and never less than large. */
  grand(natural: boolean, huge: boolean): Form {
    const size = huge && this.#sizes.some(([name]) => name === 'huge') ? 'huge' : 'large';
    if (natural) return this.of('cave', size);
    const [shape] = this.#stream.weighted(this.#shapes, ([name, weight]) => weight * GRANDEUR[name]);
    const form = this.of(shape, size);
    return form.width >= 5 && form.width % 2 === 1 ? form : formsOf(shape, size)[0]!;
  }

  of(shape: RoomShape, size: Size): Form {
    return this.#stream.pick(formsOf(shape, size));
  }
}
