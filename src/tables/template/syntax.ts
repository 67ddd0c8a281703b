import type { Dice } from '../../dice/dice.ts';
import type { Lottery } from '../lottery.ts';

export type Template = readonly Node[];

export type Node =
  | string
  | { readonly kind: 'print'; readonly value: Expression }
  | { readonly kind: 'assign'; readonly name: string; readonly value: Expression }
  | { readonly kind: 'if'; readonly branches: Branch[] }
  | { readonly kind: 'for'; readonly name: string; readonly items: Expression; readonly body: Template }
  | { readonly kind: 'dice'; readonly dice: Dice }
  /** Braces around text that may turn out to be dice, as in `{{$n}d6}`. */
  | { readonly kind: 'late'; readonly body: Template }
  | { readonly kind: 'pick'; readonly lottery: Lottery; readonly options: readonly Template[] }
  /** "TABLE III.B." or a name without quotation marks in prose. It stays as `written` when there is no such table. */
  | {
      readonly kind: 'mention';
      readonly label: string;
      readonly call: Call;
      readonly lead: string;
      readonly written: string;
    }
  | { readonly kind: 'again'; readonly times: Expression; readonly unique: boolean };

/** An `else` has no test. */
export interface Branch {
  readonly test: Expression | undefined;
  readonly body: Template;
}

export type Comparison = '==' | '!=' | '<' | '<=' | '>' | '>=';
export type BinaryOperator = Comparison | 'and' | 'or' | 'in' | '+' | '-' | '*' | '/' | '%';

export type Expression =
  | { readonly kind: 'constant'; readonly value: string | number | boolean }
  | { readonly kind: 'variable'; readonly name: string }
  | { readonly kind: 'template'; readonly body: Template }
  | { readonly kind: 'list'; readonly items: readonly Expression[] }
  | { readonly kind: 'member'; readonly of: Expression; readonly key: Expression }
  | { readonly kind: 'not'; readonly of: Expression }
  | {
      readonly kind: 'binary';
      readonly operator: BinaryOperator;
      readonly left: Expression;
      readonly right: Expression;
    }
  | Call;

export interface Call {
  readonly kind: 'call';
  readonly name: FunctionName;
  /** What is piped in arrives as the function's first parameter. */
  readonly args: Readonly<Partial<Record<string, Expression>>>;
}

/** The name in a call that rolls a table and asks nothing more. */
export function plainlyCalled({ name, args }: Call): string | undefined {
  const isPlain = name === 'roll_chart' && Object.keys(args).length === 1;
  return isPlain && args.name?.kind === 'constant' ? String(args.name.value) : undefined;
}

/** Each function's parameters. The first is required. */
export const FUNCTIONS = {
  roll_chart: ['name', 'id', 'filter', 'filter_exact', 'filter_cols', 'cols', 'modifier', 'dice', 'count', 'unique'],
  range: ['to', 'from', 'step'],
  roll: ['dice'],
  join: ['input', 'separator'],
  size: ['input'],
  a: ['input'],
  plural: ['input', 'count'],
  capitalize: ['input'],
  lower: ['input'],
  upper: ['input'],
  commas: ['input'],
} as const;
export type FunctionName = keyof typeof FUNCTIONS;
