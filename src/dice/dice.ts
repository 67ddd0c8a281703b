import { InputError, quoted } from '../input/error.ts';
import { refuseOver } from '../input/limits.ts';
import {
  type Faces,
  type Formula,
  MOST_EXPLOSIONS,
  NotDice,
  type Operator,
  parseFormula,
  type Pool,
} from './notation.ts';
import type { Stream } from './stream.ts';

/** Dice that have been read once and can be rolled many times. */
export interface Dice {
  readonly notation: string;
  readonly formula: Formula;
  /** How many dice are thrown. */
  readonly count: number;
  /** No total is below `low` or above `high`. */
  readonly low: number;
  readonly high: number;
  readonly roll: (stream: Stream) => number;
}

type Throw = Dice['roll'];

/** Division rounds down, as it does at the table. Adding 0 turns -0 into 0. */
export const ARITHMETIC: Record<Operator, (left: number, right: number) => number> = {
  '+': (left, right) => left + right,
  '-': (left, right) => left - right,
  '*': (left, right) => left * right + 0,
  '/': (left, right) => Math.floor(left / right) + 0,
};

const MOST_REMEMBERED = 1000;
const remembered = new Map<string, Dice>();

/** Reads dice notation, or throws an `InputError` that says what is wrong with it. */
export function parseDice(notation: string): Dice {
  let dice = remembered.get(notation);
  if (dice) return dice;
  const formula = parseFormula(notation);
  refuseOver('dice', countOf(formula));
  dice = {
    notation: notation.trim(),
    formula,
    count: countOf(formula),
    ...bounds(formula, notation),
    roll: compile(formula),
  };
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  remembered.set(notation, dice);
  return dice;
}

/** The dice that a text stands for, or nothing when it is other text. Dice past a limit still throw. */
export function asDice(text: string): Dice | undefined {
  if (!/^[\s(+-]*(?:\d|d[\d%f])/i.test(text)) return undefined;
  try {
    return parseDice(text);
  } catch (error) {
    if (error instanceof NotDice) return undefined;
    throw error;
  }
}

export const shows = (faces: Faces | undefined, face: number): boolean =>
  faces !== undefined && face >= faces.low && face <= faces.high;

function countOf(formula: Formula): number {
  if (formula.kind === 'sum') return countOf(formula.left) + countOf(formula.right);
  return formula.kind === 'pool' ? formula.count : 0;
}

function bounds(formula: Formula, notation: string): Faces {
  const result = formula.kind === 'sum' ? sumBounds(formula, notation) : termBounds(formula);
  if (!Number.isSafeInteger(result.low) || !Number.isSafeInteger(result.high)) {
    throw new InputError(`${quoted(notation)} cannot be rolled: its totals are too large to count exactly.`);
  }
  return result;
}

function termBounds(term: Exclude<Formula, { kind: 'sum' }>): Faces {
  if (term.kind === 'number') return { low: term.value, high: term.value };
  const dice = term.keep?.count ?? term.count;
  const throws = term.explode ? MOST_EXPLOSIONS + 1 : 1;
  const { low, high } = term.faces;
  return { low: dice * Math.min(low, low * throws) + 0, high: dice * high * throws };
}

function sumBounds(formula: Extract<Formula, { kind: 'sum' }>, notation: string): Faces {
  const left = bounds(formula.left, notation);
  const right = bounds(formula.right, notation);
  if (formula.operator === '/' && shows(right, 0)) {
    throw new InputError(`${quoted(notation)} cannot be rolled: it could divide by zero.`);
  }
  const apply = ARITHMETIC[formula.operator];
  const corners = [left.low, left.high].flatMap((end) => [apply(end, right.low), apply(end, right.high)]);
  return { low: Math.min(...corners), high: Math.max(...corners) };
}

function compile(formula: Formula): Throw {
  if (formula.kind === 'number') return () => formula.value;
  if (formula.kind === 'pool') return compilePool(formula);
  const [left, right, apply] = [compile(formula.left), compile(formula.right), ARITHMETIC[formula.operator]];
  return (stream) => apply(left(stream), right(stream));
}

function compilePool(pool: Pool): Throw {
  const { count, keep } = pool;
  const { low, high } = pool.faces;
  if (keep || pool.reroll || pool.explode) {
    const die = compileDie(pool);
    return (stream) => {
      const thrown = Array.from({ length: count }, () => die(stream));
      if (keep) thrown.sort((a, b) => (keep.highest ? b - a : a - b)).length = keep.count;
      return thrown.reduce((total, face) => total + face, 0);
    };
  }
  if (count === 1) return (stream) => stream.int(low, high);
  return (stream) => {
    let total = 0;
    for (let i = 0; i < count; i++) total += stream.int(low, high);
    return total;
  };
}

function compileDie({ faces: { low, high }, reroll, explode }: Pool): Throw {
  const face: Throw = (stream) => {
    if (reroll && !reroll.once) {
      // Stepping over the rerolled faces has the same odds as rerolling, and cannot take long.
      const skipped = reroll.high - reroll.low + 1;
      const shown = stream.int(low, high - skipped);
      return shown < reroll.low ? shown : shown + skipped;
    }
    const shown = stream.int(low, high);
    return shows(reroll, shown) ? stream.int(low, high) : shown;
  };
  return (stream) => {
    let shown = face(stream);
    let total = shown;
    for (let i = 0; i < MOST_EXPLOSIONS && shows(explode, shown); i++) total += shown = face(stream);
    return total;
  };
}
