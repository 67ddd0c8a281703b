import { InputError, quoted } from '../input/error.ts';
import { ARITHMETIC, type Dice, shows } from './dice.ts';
import { type Formula, MOST_EXPLOSIONS, type Pool } from './notation.ts';

/** The ways to make each total, lowest total first, out of all the ways that the dice can fall. */
export interface Distribution {
  readonly ways: ReadonlyMap<number, bigint>;
  readonly outOf: bigint;
}

type Ways = Map<number, bigint>;
/** Called before each stage with its size, so that hopeless work is refused before it starts. */
type Spend = (steps: number, totals?: number) => void;

export class TooManyOutcomes extends InputError {}

const MOST_STEPS = 30_000_000;
const MOST_TOTALS = 1_000_000;
const known = new WeakMap<Dice, Distribution>();

/** Exact odds. Throws `TooManyOutcomes` when they would take too long to count. */
export function distribution(dice: Dice): Distribution {
  let result = known.get(dice);
  if (result) return result;
  let spent = 0;
  const ways = waysOf(dice.formula, (steps, totals = 0) => {
    if ((spent += steps) <= MOST_STEPS && totals <= MOST_TOTALS) return;
    throw new TooManyOutcomes(`${quoted(dice.notation)} has too many outcomes to count exactly. Use fewer dice.`);
  });
  result = { ways: new Map([...ways].sort(([a], [b]) => a - b)), outOf: allWays(ways) };
  known.set(dice, result);
  return result;
}

const allWays = (ways: Ways): bigint => ways.values().reduce((sum, count) => sum + count, 0n);

function add(ways: Ways, total: number, count: bigint): void {
  if (count > 0n) ways.set(total, (ways.get(total) ?? 0n) + count);
}

/** How much dearer than a small number the counts of a whole pool are to work with. */
const heft = (die: Ways, count: number): number => 1 + (allWays(die).toString(2).length * count) / 512;

function waysOf(formula: Formula, spend: Spend): Ways {
  if (formula.kind === 'number') return new Map([[formula.value, 1n]]);
  if (formula.kind === 'pool') {
    const die = oneDie(formula, spend);
    return formula.keep ? kept(die, formula.count, formula.keep, spend) : summed(die, formula.count, spend);
  }
  const [left, right] = [waysOf(formula.left, spend), waysOf(formula.right, spend)];
  spend(left.size * right.size * 4);
  const result: Ways = new Map();
  for (const [a, aWays] of left) {
    for (const [b, bWays] of right) add(result, ARITHMETIC[formula.operator](a, b), aWays * bWays);
    spend(0, result.size);
  }
  return result;
}

function oneDie({ faces, reroll, explode }: Pool, spend: Spend): Ways {
  const sides = faces.high - faces.low + 1;
  spend(sides, sides);
  const rerolled = reroll ? reroll.high - reroll.low + 1 : 0;
  const face: Ways = new Map();
  for (let shown = faces.low; shown <= faces.high; shown++) {
    const stands = shows(reroll, shown) ? 0 : 1;
    add(face, shown, BigInt(reroll?.once ? stands * sides + rerolled : stands));
  }
  let die = face;
  for (let i = 0; explode && i < MOST_EXPLOSIONS; i++) {
    spend(4 * (sides + die.size * (explode.high - explode.low + 1)), die.size);
    const [next, whole]: [Ways, bigint] = [new Map(), allWays(die)];
    for (const [shown, count] of face) {
      if (!shows(explode, shown)) add(next, shown, count * whole);
      else for (const [more, moreWays] of die) add(next, shown + more, count * moreWays);
    }
    die = next;
  }
  return die;
}

/** Raises the die's polynomial to a power by J. C. P. Miller's recurrence, in one pass however many dice there are. */
function summed(die: Ways, count: number, spend: Spend): Ways {
  if (count === 1) return die;
  const faces = [...die].sort(([a], [b]) => a - b);
  const [[low, lowWays], [high]] = [faces[0]!, faces.at(-1)!];
  const spread = (high - low) * count;
  spend(spread * faces.length * heft(die, count) + spread * heft(die, count) ** 2 * 100, spread);
  const power = [lowWays ** BigInt(count)];
  for (let k = 1; k <= spread; k++) {
    let sum = 0n;
    for (let i = 1; i < faces.length && faces[i]![0] - low <= k; i++) {
      const step = faces[i]![0] - low;
      sum += BigInt(step * (count + 1) - k) * faces[i]![1] * power[k - step]!;
    }
    power.push(sum / (BigInt(k) * lowWays));
  }
  const result: Ways = new Map();
  power.forEach((ways, k) => add(result, low * count + k, ways));
  return result;
}

/** Deals the faces out best first, and closes a case as soon as all the kept dice have theirs. */
function kept(die: Ways, count: number, keep: NonNullable<Pool['keep']>, spend: Spend): Ways {
  if (keep.count === 0) return new Map([[0, 1n]]);
  const faces = [...die].sort(([a], [b]) => (keep.highest ? b - a : a - b));
  const result: Ways = new Map();
  const cost = heft(die, count);
  let worse = allWays(die);
  let open: Ways[] = [new Map([[0, 1n]])];
  for (const [face, faceWays] of faces) {
    worse -= faceWays;
    const next = Array.from({ length: keep.count }, (): Ways => new Map());
    open.forEach((totals, dealt) => {
      const [left, wanted] = [count - dealt, keep.count - dealt];
      spend((totals.size * 4 + cost) * (wanted + 1) * cost);
      let closing = (worse + faceWays) ** BigInt(left);
      let choices = 1n;
      for (let showing = 0; showing < wanted; showing++) {
        const ways = choices * faceWays ** BigInt(showing);
        for (const [total, before] of totals) add(next[dealt + showing]!, total + face * showing, before * ways);
        closing -= ways * worse ** BigInt(left - showing);
        choices = (choices * BigInt(left - showing)) / BigInt(showing + 1);
      }
      for (const [total, before] of totals) add(result, total + face * wanted, before * closing);
    });
    open = next;
  }
  return result;
}
