import { InputError, quoted } from '../input/error.ts';
import { LIMITS } from '../input/limits.ts';
import { diceForRange } from './ranges.ts';

/** The faces from `low` to `high`, both included. */
export interface Faces {
  readonly low: number;
  readonly high: number;
}

/** Several dice of one kind. A die is rerolled first, then explodes, and is kept or dropped with all it added. */
export interface Pool {
  readonly kind: 'pool';
  readonly count: number;
  readonly faces: Faces;
  readonly reroll?: Faces & { readonly once: boolean };
  readonly explode?: Faces;
  readonly keep?: { readonly highest: boolean; readonly count: number };
}

export type Operator = '+' | '-' | '*' | '/';

export type Formula =
  | Pool
  | { readonly kind: 'number'; readonly value: number }
  | { readonly kind: 'sum'; readonly operator: Operator; readonly left: Formula; readonly right: Formula };

/** An exploding die stops here, which keeps its odds finite and so exact. */
export const MOST_EXPLOSIONS = 20;

const MOST_TERMS = 1000;
const NUMBER = String.raw`\d{1,3}(?:,\d{3})+(?!\d)|\d+`;
const RANGE = new RegExp(String.raw`^(${NUMBER})(?:st|nd|rd|th)?(?:[-–—]| ?[–—] ?| to )(${NUMBER})(?:st|nd|rd|th)?$`);
const TOKENS = {
  number: new RegExp(String.raw`\s*(${NUMBER})`, 'y'),
  die: new RegExp(String.raw`\s*(${NUMBER})?\s?d(%|f|${NUMBER}|(?<=\dd)(?![a-z]))`, 'y'),
  keep: /(kh|kl|k|dh|dl|d(?=\d))(\d*)|-([lh])\b/y,
  keepInWords: /,? (keep|drop) (?:the )?(high|low)(?:est|er)?(?: (\d+))?/y,
  explode: /!!?(?:([<>]=?|=)?(\d+))?/y,
  reroll: /r(o?)r?(?:([<>]=?|=)?(\d+))?/y,
  add: /\s*([-+−–])/y,
  multiply: /\s*([*x×/÷])/y,
  open: /\s*\(/y,
  close: /\s*\)/y,
};

/** Thrown for text that is not dice at all, as against dice that are past a limit. */
export class NotDice extends InputError {}

const constant = (value: number): Formula => ({ kind: 'number', value });
const sum = (operator: Operator, left: Formula, right: Formula): Formula => ({ kind: 'sum', operator, left, right });
const toNumber = (digits: string): number => Number(digits.replaceAll(',', ''));

/** Reads dice notation such as `4d6kh3`, `(1d4+5)×100`, `d66` or `2-12`. */
export function parseFormula(notation: string): Formula {
  const text = notation.trim().toLowerCase();
  const range = RANGE.exec(text);
  if (range && toNumber(range[1]!) < toNumber(range[2]!)) {
    return new Parser(diceForRange(toNumber(range[1]!), toNumber(range[2]!)), notation).whole();
  }
  return new Parser(text, notation).whole();
}

class Parser {
  readonly #text: string;
  readonly #asTyped: string;
  #at = 0;
  #terms = 0;

  constructor(text: string, asTyped: string) {
    this.#text = text;
    this.#asTyped = asTyped;
  }

  whole(): Formula {
    const formula = this.#sum(0);
    if (this.#at < this.#text.length) throw this.#stuck();
    return formula;
  }

  #take(token: RegExp): RegExpExecArray | null {
    token.lastIndex = this.#at;
    const match = token.exec(this.#text);
    if (match) this.#at = token.lastIndex;
    return match;
  }

  #stuck(): NotDice {
    const rest = this.#text.slice(this.#at).trim();
    const cause = rest ? `${quoted(rest)} is not understood` : 'it ends too soon';
    return new NotDice(`${quoted(this.#asTyped)} is not dice: ${cause}. Write dice like 3d6, 2d6+1 or 1d4x100.`);
  }

  #refuse(cause: string): InputError {
    return new InputError(`${quoted(this.#asTyped)} cannot be rolled: ${cause}.`);
  }

  #sum(depth: number): Formula {
    let left = this.#product(depth);
    for (let sign; (sign = this.#take(TOKENS.add));)
      left = sum(sign[1] === '+' ? '+' : '-', left, this.#product(depth));
    return left;
  }

  #product(depth: number): Formula {
    let left = this.#term(depth);
    for (let sign; (sign = this.#take(TOKENS.multiply));) {
      left = sum('/÷'.includes(sign[1]!) ? '/' : '*', left, this.#term(depth));
    }
    return left;
  }

  #term(depth: number): Formula {
    if (depth > LIMITS.nesting.most) throw this.#refuse('brackets may nest at most 100 deep');
    if (++this.#terms > MOST_TERMS) throw this.#refuse('a roll may have at most 1,000 terms');
    const sign = this.#take(TOKENS.add);
    if (sign) return sum(sign[1] === '+' ? '+' : '-', constant(0), this.#term(depth + 1));
    if (this.#take(TOKENS.open)) {
      const inner = this.#sum(depth + 1);
      if (!this.#take(TOKENS.close)) throw this.#stuck();
      return inner;
    }
    const die = this.#take(TOKENS.die);
    if (die) return this.#die(die[1] === undefined ? 1 : toNumber(die[1]), die[2]!);
    const number = this.#take(TOKENS.number);
    if (!number) throw this.#stuck();
    return constant(toNumber(number[1]!));
  }

  #die(count: number, sides: string): Formula {
    if (/^666?$/.test(sides)) return this.#digits(count, sides.length);
    if (sides === 'f') return this.#pool(count, { low: -1, high: 1 });
    // "2D" with no sides is six-sided, as Traveller writes it.
    const high = { '%': 100, '00': 100, '000': 1000, '': 6 }[sides] ?? toNumber(sides);
    if (high < 1) throw this.#refuse('a die needs at least one face');
    return this.#pool(count, { low: 1, high });
  }

  /** d66 reads two six-sided dice as tens and units. */
  #digits(count: number, places: number): Formula {
    const digit: Pool = { kind: 'pool', count, faces: { low: 1, high: 6 } };
    return places === 1 ? digit : sum('+', sum('*', this.#digits(count, places - 1), constant(10)), digit);
  }

  #pool(count: number, faces: Faces): Pool {
    let pool: Pool = { kind: 'pool', count, faces };
    for (let match; ;) {
      if (!pool.explode && (match = this.#take(TOKENS.explode))) {
        pool = { ...pool, explode: this.#chosenFaces(faces, match[1], match[2] ?? String(faces.high), 'explode') };
      } else if (!pool.reroll && (match = this.#take(TOKENS.reroll))) {
        const chosen = this.#chosenFaces(faces, match[2], match[3] ?? String(faces.low), 'be rerolled');
        pool = { ...pool, reroll: { ...chosen, once: match[1] === 'o' } };
      } else if (!pool.keep && (match = this.#take(TOKENS.keep))) {
        pool = { ...pool, keep: this.#kept(count, match[1] ?? `d${match[3]}`, Number(match[2] || 1)) };
      } else if (!pool.keep && (match = this.#take(TOKENS.keepInWords))) {
        pool = { ...pool, keep: this.#kept(count, match[1]![0]! + match[2]![0]!, Number(match[3] ?? 1)) };
      } else return pool;
    }
  }

  #kept(count: number, verb: string, named: number): NonNullable<Pool['keep']> {
    if (named > count) throw this.#refuse(`it keeps or drops ${named} dice of ${count}`);
    return verb.startsWith('k')
      ? { highest: verb !== 'kl', count: named }
      : { highest: verb !== 'dh', count: count - named };
  }

  #chosenFaces(faces: Faces, comparison = '=', digits: string, fate: string): Faces {
    const face = Number(digits);
    const low = Math.max(faces.low, comparison.startsWith('<') ? faces.low : comparison === '>' ? face + 1 : face);
    const high = Math.min(faces.high, comparison.startsWith('>') ? faces.high : comparison === '<' ? face - 1 : face);
    if (low > high) throw this.#refuse(`no face would ${fate}`);
    if (low === faces.low && high === faces.high) throw this.#refuse(`every face would ${fate}`);
    return { low, high };
  }
}
