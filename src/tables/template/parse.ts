import { asDice } from '../../dice/dice.ts';
import { InputError, quoted } from '../../input/error.ts';
import { LIMITS } from '../../input/limits.ts';
import { Lottery } from '../lottery.ts';
import { betweenBars, matchBraces } from './braces.ts';
import { ExpressionParser, type Source } from './expression.ts';
import { withoutMarks } from './marks.ts';
import { listTable, smallTableAsList, WEIGHT } from './picks.ts';
import { mayHaveMeaning, parseProse, splitAgain } from './prose.ts';
import type { Branch, Node, Template } from './syntax.ts';

/** Parses a cell. What can be mended is, and is told to `warn`; the rest throws an `InputError`. */
export function parseTemplate(cell: string, warn: (message: string) => void = () => {}): Template {
  const clean = smallTableAsList(withoutMarks(cell));
  if (!mayHaveMeaning(clean)) return clean === '' ? [] : [clean];
  const again = splitAgain(clean);
  const text = again?.before ?? clean;
  const template = new TemplateParser(text, warn).sequence(0, text.length, 0);
  return again ? [...template, ...again.order] : template;
}

/** An `if` or `for` that has not met its `end`, and the body that it interrupted. */
interface OpenBlock {
  readonly outer: Node[];
  readonly branches?: Branch[];
}

function append(body: Node[], nodes: readonly Node[]): void {
  for (const node of nodes) {
    const last = body.at(-1);
    if (typeof node === 'string' && typeof last === 'string') body[body.length - 1] = last + node;
    else if (node !== '') body.push(node);
  }
}

class TemplateParser implements Source {
  readonly text: string;
  readonly closes: ReadonlyMap<number, number>;
  readonly #warn: (message: string) => void;
  readonly #allowBold: boolean;

  constructor(text: string, warn: (message: string) => void) {
    this.text = text;
    this.closes = matchBraces(text);
    this.#warn = warn;
    this.#allowBold = text.split('**').length % 2 === 1;
  }

  sequence(start: number, end: number, depth: number): Template {
    const { text } = this;
    const whole: Node[] = [];
    const blocks: OpenBlock[] = [];
    let [body, from, lineIsBlank] = [whole, start, true];
    for (let at = start; at < end; at++) {
      if (text[at] === '\\') at++;
      else if (text[at] === '{') {
        const close = this.closes.get(at);
        if (close === undefined) {
          this.#warn('A { is never closed, so it is printed as text. Close it, or write \\{.');
          continue;
        }
        if (depth + blocks.length >= LIMITS.nesting.most) throw new InputError('Braces may nest at most 100 deep.');
        let before = text.slice(from, at);
        const lastLine = before.slice(before.lastIndexOf('\n') + 1);
        lineIsBlank = (lineIsBlank || lastLine !== before) && lastLine.trim() === '';
        from = close + 1;
        if (text[at + 1] === '%' && text[close - 1] === '%' && close - at > 2) {
          // A statement prints nothing, so it takes its own line, or one of the spaces around it, away with it.
          if (lineIsBlank) {
            before = before.slice(0, before.length - lastLine.length);
            while (from < end && text[from] === ' ') from++;
            if (from === end) before = before.replace(/\n$/, '');
            else if (text[from] === '\n') from++;
          } else if (from === end || /\s/.test(text[from]!)) before = before.replace(/ $/, '');
          append(body, parseProse(before, this.#allowBold));
          body = this.#statement(at + 2, close - 1, depth + blocks.length + 1, body, blocks);
        } else {
          append(body, parseProse(before, this.#allowBold));
          append(body, this.braces(at, depth + blocks.length + 1));
          lineIsBlank = false;
        }
        at = from - 1;
      }
    }
    append(body, parseProse(text.slice(from, end), this.#allowBold));
    if (blocks.length > 0) this.#warn('An if or for has no {% end %}, so it is closed at the end of the cell.');
    return whole;
  }

  /** What stands in the braces that open at `at`: a print block, a variable, dice or a list. */
  braces(at: number, depth: number): Template {
    const { text } = this;
    const close = this.closes.get(at)!;
    if (this.closes.get(at + 1) === close - 1 && !this.#isList(at + 2, close - 1)) {
      return [{ kind: 'print', value: new ExpressionParser(this, at + 2, close - 1, depth).whole() }];
    }
    const inside = text.slice(at + 1, close);
    if (/^\$[\p{L}_][\p{L}\d_.]*$/u.test(inside)) {
      return [{ kind: 'print', value: new ExpressionParser(this, at + 2, close, depth).whole() }];
    }
    const dice = asDice(inside);
    if (dice) return [{ kind: 'dice', dice }];
    const options = betweenBars(text, this.closes, at + 1, close).map(([start, end]) => {
      WEIGHT.lastIndex = start;
      const weight = WEIGHT.exec(text);
      const raw = text.slice(start + (weight?.[0].length ?? 0), end);
      return { weight, text: raw.trim(), start: end - raw.trimStart().length };
    });
    const bodies = options.map(({ start, text: option }) => this.sequence(start, start + option.length, depth));
    if (options.length === 1 && !options[0]!.weight) return [{ kind: 'late', body: bodies[0]! }];
    return [{ kind: 'pick', lottery: new Lottery(listTable(options)), options: bodies }];
  }

  /** Tells `{{a|b}}`, a list in two pairs of braces, from a print block with a pipe or a quoted bar. */
  #isList(start: number, end: number): boolean {
    const [first, second] = betweenBars(this.text, this.closes, start, end);
    return second !== undefined && !/["“']/.test(this.text.slice(...first!)) && !/[>|]/.test(this.text[second[0]]!);
  }

  /** Adds a statement to `body`, and returns the body that what follows belongs to. */
  #statement(start: number, end: number, depth: number, body: Node[], blocks: OpenBlock[]): Node[] {
    const parser = new ExpressionParser(this, start, end, depth);
    const inner: Node[] = [];
    const keyword = parser.take(/\s*(if|else ?if|elif|else|for|end ?(?:if|for)?)\b/iy)?.[1]!.toLowerCase();
    if (keyword === undefined) {
      do {
        const name = parser.take(/\s*(?:set |let )?\$?([\p{L}_][\p{L}\d_]*)\s*=(?!=)/uy)?.[1];
        if (name === undefined) throw parser.notAStatement();
        body.push({ kind: 'assign', name, value: parser.expression() });
        parser.take(/\s*;/y);
      } while (!parser.take(/\s*$/y));
      return body;
    }
    if (keyword === 'if') {
      const branches = [{ test: parser.whole(), body: inner }];
      body.push({ kind: 'if', branches });
      blocks.push({ outer: body, branches });
    } else if (keyword === 'for') {
      const name = parser.take(/\s*([\p{L}_][\p{L}\d_]*)\s+in\b/uy)?.[1];
      if (name === undefined) throw new InputError('A loop is written {% for x in range from:1 to:3 %}.');
      body.push({ kind: 'for', name, items: parser.whole(), body: inner });
      blocks.push({ outer: body });
    } else if (keyword.startsWith('end')) {
      if (blocks.length === 0) this.#warn('An {% end %} closes nothing, so it is left out.');
      return blocks.pop()?.outer ?? body;
    } else {
      const branches = blocks.at(-1)?.branches;
      if (!branches?.at(-1)!.test)
        throw new InputError(`${quoted(keyword)} has no if to follow. Add one, or remove it.`);
      branches.push({ test: keyword === 'else' ? undefined : parser.whole(), body: inner });
    }
    return inner;
  }
}
