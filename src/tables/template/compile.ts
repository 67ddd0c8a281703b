import { asDice } from '../../dice/dice.ts';
import { InputError } from '../../input/error.ts';
import { LIMITS, refuseOver } from '../../input/limits.ts';
import type { Lottery } from '../lottery.ts';
import type { ReadyTable } from '../ready.ts';
import type { TableSet } from '../set.ts';
import { type Arguments, type Caller, IMPLEMENTATIONS, STEP_LETTERS, wholeNumber } from './functions.ts';
import { type Call, type Expression, type Node, plainlyCalled, type Template } from './syntax.ts';
import { combine, isList, memberOf, textOf, type Value } from './values.ts';

/** What a cell needs of the result that it is part of. */
export interface Running extends Caller {
  readonly tables: TableSet;
  readonly variables: Map<string, Value | undefined>;
  variable(name: string): Value;
  mentioned(name: string): ReadyTable | undefined;
  holds(test: Compiled<Value>): boolean;
  /** The position of the option that comes up. */
  pick(list: Lottery): number;
  again(times: number, unique: boolean): Value[];
  descend<T>(levels: number, part: Compiled<T>): T;
}

/** A part of a cell as a closure, which is several times as quick as walking its tree for every roll. */
export type Compiled<T> = (run: Running) => T;

/** Tables, braces and brackets each nest 100 deep, and together they must still fit on the stack. */
export const MOST_DEPTH = 600;
/** Depth is counted in strides, so that ordinary cells are never slowed by it. */
const STRIDE = 8;
const MOST_TEXT = LIMITS.resultText.most;

export const NOTHING: Compiled<string> = () => '';

function counted<T>(depth: number, compile: (depth: number) => Compiled<T>): Compiled<T> {
  if (depth > MOST_DEPTH) throw new InputError('This cell has too many parts inside each other. Use variables.');
  const part = compile(depth + 1);
  return depth % STRIDE === STRIDE - 1 ? (run) => run.descend(STRIDE, part) : part;
}

function withinLimit(text: string): string {
  if (text.length > MOST_TEXT) refuseOver('resultText', text.length);
  return text;
}

/** Long text and long lists cost more to work on. */
function paidFor(value: Value, run: Running): Value {
  run.spend(
    typeof value === 'string' ? 1 + Math.floor(value.length / STEP_LETTERS) : isList(value) ? 1 + value.length : 1,
  );
  return value;
}

export function compileTemplate(template: Template, outer = 0): Compiled<string> {
  const [first = ''] = template;
  if (template.length <= 1 && typeof first === 'string' && first.length <= MOST_TEXT) return () => first;
  return counted(outer, (depth) => {
    // The words before each part, and lastly those after them all.
    const words = [''];
    const parts: Compiled<string>[] = [];
    for (const node of template) {
      if (typeof node === 'string') words[parts.length] += node;
      else words[parts.push(compileNode(node, depth))] = '';
    }
    const [lead, tail, only] = [words[0]!, words.at(-1)!, parts[0]!];
    if (parts.length === 1) return (run) => withinLimit(lead + only(run) + tail);
    return (run) => {
      run.spend(parts.length);
      let text = withinLimit(lead);
      for (let i = 0; i < parts.length; i++) text = withinLimit(text + parts[i]!(run) + words[i + 1]!);
      return text;
    };
  });
}

function compileNode(node: Exclude<Node, string>, depth: number): Compiled<string> {
  switch (node.kind) {
    case 'print': {
      const value = compileExpression(node.value, depth);
      return (run) => textOf(value(run));
    }
    case 'pick': {
      const options = node.options.map((option) => compileTemplate(option, depth));
      const { lottery } = node;
      return (run) => (options[run.pick(lottery)] ?? NOTHING)(run);
    }
    case 'dice':
      return (run) => String(run.total(node.dice));
    case 'assign': {
      const value = compileExpression(node.value, depth);
      return (run) => {
        run.variables.set(node.name, value(run));
        return '';
      };
    }
    case 'if': {
      const tests = node.branches.map(({ test }) => test && compileExpression(test, depth));
      const bodies = node.branches.map(({ body }) => compileTemplate(body, depth));
      return (run) => {
        for (let i = 0; i < tests.length; i++) if (!tests[i] || run.holds(tests[i]!)) return bodies[i]!(run);
        return '';
      };
    }
    case 'for':
      return compileLoop(node.name, compileExpression(node.items, depth), compileTemplate(node.body, depth));
    case 'late': {
      const body = compileTemplate(node.body, depth);
      return (run) => {
        const text = textOf(paidFor(body(run), run));
        const dice = asDice(text);
        return dice ? String(run.total(dice)) : text;
      };
    }
    case 'mention': {
      const call = compileCall(node.call, depth);
      return (run) => (run.mentioned(node.label) ? node.lead + textOf(call(run)) : node.written);
    }
    case 'again': {
      const times = compileExpression(node.times, depth);
      return (run) => textOf(run.again(wholeNumber(times(run)), node.unique), ' and ');
    }
  }
}

function compileLoop(name: string, items: Compiled<Value>, body: Compiled<string>): Compiled<string> {
  return (run) => {
    const list = items(run);
    const shadowed = run.variables.get(name);
    let text = '';
    for (const item of isList(list) ? list : [list]) {
      run.spend(1);
      run.variables.set(name, item);
      text = withinLimit(text + body(run));
    }
    run.variables.set(name, shadowed);
    return text;
  };
}

function compileExpression(expression: Expression, outer: number): Compiled<Value> {
  return counted(outer, (depth): Compiled<Value> => {
    const inner = (part: Expression): Compiled<Value> => compileExpression(part, depth);
    switch (expression.kind) {
      case 'constant': {
        const { value } = expression;
        return () => value;
      }
      case 'variable':
        return (run) => run.variable(expression.name);
      case 'template':
        return compileTemplate(expression.body, depth);
      case 'call':
        return compileCall(expression, depth);
      case 'list': {
        const items = expression.items.map(inner);
        return (run) => items.map((item) => paidFor(item(run), run)).map((v) => (isList(v) ? textOf(v) : v));
      }
      case 'member': {
        const [of, key] = [inner(expression.of), inner(expression.key)];
        return (run) => memberOf(of(run), paidFor(key(run), run));
      }
      case 'not': {
        const of = inner(expression.of);
        return (run) => !run.holds(of);
      }
      case 'binary': {
        const [{ operator }, left, right] = [expression, inner(expression.left), inner(expression.right)];
        if (operator === 'and') return (run) => run.holds(left) && run.holds(right);
        if (operator === 'or') return (run) => run.holds(left) || run.holds(right);
        return (run) => combine(operator, paidFor(left(run), run), paidFor(right(run), run));
      }
    }
  });
}

function compileCall(call: Call, depth: number): Compiled<Value> {
  const name = plainlyCalled(call);
  if (name !== undefined) return compilePlainRoll(name);
  const implementation = IMPLEMENTATIONS[call.name];
  // Copying the constant arguments in one go is quicker than setting each by name.
  const constants: Arguments = {};
  const parameters: string[] = [];
  for (const [parameter, value] of Object.entries(call.args)) {
    const isShort = value?.kind === 'constant' && String(value.value).length < STEP_LETTERS;
    constants[parameter] = isShort ? value.value : '';
    if (!isShort) parameters.push(parameter);
  }
  const values = parameters.map((parameter) => compileExpression(call.args[parameter]!, depth));
  return (run) => {
    const args: Arguments = { ...constants };
    for (let i = 0; i < values.length; i++) args[parameters[i]!] = paidFor(values[i]!(run), run);
    return implementation(args, run);
  };
}

/** Most calls have only a name, which finds the same table for as long as the same tables are loaded. */
function compilePlainRoll(name: string): Compiled<Value> {
  let found: { readonly among: TableSet; readonly table: ReadyTable } | undefined;
  return (run) => {
    if (found?.among !== run.tables) found = { among: run.tables, table: run.table(name) };
    return run.roll(found.table, found.table.plainThrow);
  };
}
