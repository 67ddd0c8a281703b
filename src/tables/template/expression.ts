import { parseDice } from '../../dice/dice.ts';
import { InputError, quoted } from '../../input/error.ts';
import { LIMITS } from '../../input/limits.ts';
import { didYouMean } from '../../input/suggest.ts';
import {
  type BinaryOperator,
  type Call,
  type Expression,
  type FunctionName,
  FUNCTIONS,
  type Template,
} from './syntax.ts';

/** The cell that an expression stands in, which parses any braces inside it. */
export interface Source {
  readonly text: string;
  readonly closes: ReadonlyMap<number, number>;
  braces(at: number, depth: number): Template;
  sequence(start: number, end: number, depth: number): Template;
}

/** Loosest first. */
const OPERATORS = [/\s*(or\b|\|\|)/y, /\s*(and\b|&&)/y, /\s*([=!<>]=|[<>]|in\b)/y, /\s*([+-])/y, /\s*([*/%×])/y];
const COMPARING = 2;
const SPELLINGS: Record<string, BinaryOperator> = { '||': 'or', '&&': 'and', '×': '*' };
const NAME = /\s*\$?([\p{L}_][\p{L}\d_]*)/uy;
const PARAMETER = /\s*([a-z_]+):/y;
const STRING = /\s*(?:"((?:[^"\\]|\\.)*)"|“([^”]*)”|'([^']*)')/sy;
const MOST_OPERANDS = 1000;

const constant = (value: string | number | boolean): Expression => ({ kind: 'constant', value });

function unknownFunction(name: string): InputError {
  const known = Object.keys(FUNCTIONS);
  const hint = didYouMean(name, known) || ` The functions are ${known.join(', ')}.`;
  return new InputError(`There is no function named ${quoted(name)}.${hint}`);
}

export class ExpressionParser {
  readonly #source: Source;
  readonly #start: number;
  readonly #text: string;
  #at = 0;
  #depth: number;
  #operands = 0;

  constructor(source: Source, start: number, end: number, depth: number) {
    this.#source = source;
    this.#start = start;
    this.#text = source.text.slice(start, end);
    this.#depth = depth;
  }

  take(token: RegExp): RegExpExecArray | null {
    token.lastIndex = this.#at;
    const match = token.exec(this.#text);
    if (match) this.#at = token.lastIndex;
    return match;
  }

  whole(): Expression {
    const expression = this.expression();
    if (!this.take(/\s*$/y)) throw this.#stuck();
    return expression;
  }

  notAStatement(): InputError {
    const name = this.take(NAME)?.[1];
    if (name !== undefined && !Object.hasOwn(FUNCTIONS, name)) return unknownFunction(name);
    return new InputError(`${quoted(this.#text.trim())} is not an assignment, if or for. To print it, use {{ … }}.`);
  }

  expression(): Expression {
    let value = this.#binary(0);
    while (this.take(/\s*\|>/y)) value = this.#call(this.#expect(NAME)[1]!, value);
    return value;
  }

  #stuck(): InputError {
    const rest = this.#text.slice(this.#at).trim();
    const mend = rest.startsWith('=') ? ' To compare two things, write ==.' : '';
    return new InputError(
      `${quoted(this.#text.trim())} cannot be read${rest ? ` from ${quoted(rest)} on` : ': it ends too soon'}.${mend}`,
    );
  }

  #expect(token: RegExp): RegExpExecArray {
    const match = this.take(token);
    if (!match) throw this.#stuck();
    return match;
  }

  #binary(level: number): Expression {
    if (level === OPERATORS.length) return this.#operand(true);
    if (level === COMPARING && this.take(/\s*(?:not\b|!(?!=))/y)) {
      return { kind: 'not', of: this.#nested(() => this.#binary(level)) };
    }
    let left = this.#binary(level + 1);
    for (let sign; (sign = this.take(OPERATORS[level]!)?.[1]);) {
      const operator = SPELLINGS[sign] ?? (sign as BinaryOperator);
      left = { kind: 'binary', operator, left, right: this.#binary(level + 1) };
    }
    return left;
  }

  #nested(parse: () => Expression): Expression {
    if (++this.#depth > LIMITS.nesting.most) throw new InputError('An expression may nest at most 100 deep.');
    if (++this.#operands > MOST_OPERANDS) throw new InputError('An expression may have at most 1,000 parts.');
    const expression = parse();
    this.#depth--;
    return expression;
  }

  /** An argument cannot itself be a bare call, or it would take the arguments that follow it. */
  #operand(mayCall: boolean): Expression {
    let of = this.#nested(() => this.#primary(mayCall));
    for (let match; (match = this.take(/\.(?:(\d+)|([\p{L}_][\p{L}\d_]*)|"([^"]*)")|\[/uy));) {
      const named = match[1] ? Number(match[1]) : (match[2] ?? match[3]);
      of = { kind: 'member', of, key: this.#nested(() => (named === undefined ? this.expression() : constant(named))) };
      if (named === undefined) this.#expect(/\s*\]/y);
    }
    return of;
  }

  #primary(mayCall: boolean): Expression {
    let match;
    if ((match = this.take(/\s*(\d*d(?:\d+|%|F)(?:!|k[hl]?\d*|d[hl]\d*)*)(?![\p{L}\d_])/iuy))) {
      return { kind: 'template', body: [{ kind: 'dice', dice: parseDice(match[1]!) }] };
    }
    if ((match = this.take(/\s*(\d+(?:\.\d+)?)/y))) return constant(Number(match[1]));
    if ((match = this.take(STRING))) {
      const text = match[1] ?? match[2] ?? match[3]!;
      const end = this.#start + this.#at - 1;
      const balanced = this.#source.closes.get(end - text.length + text.indexOf('{'))! < end;
      if (balanced) return { kind: 'template', body: this.#source.sequence(end - text.length, end, this.#depth) };
      return constant(text.replace(/\\(.)/gs, (_, escaped: string) => (escaped === 'n' ? '\n' : escaped)));
    }
    if ((match = this.take(/\s*([+-])/y))) {
      return { kind: 'binary', operator: match[1] as '+' | '-', left: constant(0), right: this.#operand(mayCall) };
    }
    if (this.take(/\s*(?=\{)/y)) {
      const open = this.#start + this.#at;
      this.#at = (this.#source.closes.get(open) ?? NaN) + 1 - this.#start;
      if (Number.isNaN(this.#at)) throw this.#stuck();
      return { kind: 'template', body: this.#source.braces(open, this.#depth) };
    }
    if (this.take(/\s*\(/y)) {
      const inner = this.expression();
      this.#expect(/\s*\)/y);
      return inner;
    }
    return this.take(/\s*\[/y) ? this.#list() : this.#named(this.#expect(NAME)[1]!, mayCall);
  }

  #list(): Expression {
    const items = [];
    while (!this.take(/\s*\]/y)) {
      items.push(this.expression());
      this.#expect(/\s*(?:,|(?=\]))/y);
    }
    return { kind: 'list', items };
  }

  #named(name: string, mayCall: boolean): Expression {
    if (name === 'true' || name === 'false') return constant(name === 'true');
    if (mayCall && this.take(/(?=\s+[a-z_]+:)/y)) return this.#call(name, undefined);
    if (mayCall && this.take(/(?=\s*["“(]|\s+\d)/y)) return this.#call(name, this.#known(name) && this.#operand(false));
    return { kind: 'variable', name };
  }

  #known(name: string): FunctionName {
    if (!Object.hasOwn(FUNCTIONS, name)) throw unknownFunction(name);
    return name as FunctionName;
  }

  #call(written: string, first: Expression | undefined): Call {
    const name = this.#known(written);
    const parameters: readonly string[] = FUNCTIONS[name];
    const args: Record<string, Expression> = first ? { [parameters[0]!]: first } : {};
    for (let parameter; (parameter = this.take(PARAMETER)?.[1]);) {
      if (!parameters.includes(parameter)) {
        throw new InputError(`${name} has no ${quoted(parameter)}. It takes ${parameters.join(', ')}.`);
      }
      args[parameter] = this.#operand(false);
    }
    if (!args[parameters[0]!] && !args.id) throw new InputError(`${name} needs ${parameters[0]}:.`);
    if (++this.#operands > MOST_OPERANDS) throw new InputError('An expression may have at most 1,000 parts.');
    return { kind: 'call', name, args };
  }
}
