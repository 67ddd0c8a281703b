import { InputError } from '../input/error.ts';
import type { Table } from './model.ts';
import type { TableSet } from './set.ts';
import { parseTemplate } from './template/parse.ts';
import type { Call, Expression, Node, Template } from './template/syntax.ts';

export type Part = Exclude<Node, string> | Expression;

/** What a part of a template is made of, one level down. */
export function partsOf(part: Part): readonly (Node | Expression)[] {
  switch (part.kind) {
    case 'print':
    case 'assign':
      return [part.value];
    case 'if':
      return part.branches.flatMap<Node | Expression>(({ test, body }) => (test ? [test, ...body] : body));
    case 'for':
      return [part.items, ...part.body];
    case 'late':
    case 'template':
      return part.body;
    case 'pick':
      return part.options.flat();
    case 'list':
      return part.items;
    case 'member':
      return [part.of, part.key];
    case 'not':
      return [part.of];
    case 'binary':
      return [part.left, part.right];
    case 'call':
      return Object.values(part.args) as Expression[];
    default:
      return [];
  }
}

export const literal = (expression: Expression | undefined): string | undefined =>
  expression?.kind === 'constant' ? String(expression.value) : undefined;

/** The roll on a table that a part makes, whether it is written as a function or in words. */
export function rollIn(part: Part): Call | undefined {
  if (part.kind === 'mention') return part.call;
  return part.kind === 'call' && part.name === 'roll_chart' ? part : undefined;
}

/** The names that a part may find a table by, best first. A name that is worked out while rolling cannot be known. */
export function namesIn(part: Part): string[] {
  const args = rollIn(part)?.args;
  return args ? [literal(args.id), literal(args.name)].filter((name) => name !== undefined) : [];
}

interface Placed {
  readonly line: number | undefined;
}

/** A table with every cell parsed. A cell that cannot be is empty here. */
export interface Parsed {
  readonly rows: readonly (readonly Template[])[];
  readonly after: Template;
  /** Every part of every cell, however deep. */
  readonly parts: readonly (Placed & { readonly part: Part })[];
  readonly problems: readonly (Placed & { readonly problem: string })[];
}

const parsedTables = new WeakMap<Table, Parsed>();

export function parsed(table: Table): Parsed {
  return parsedTables.getOrInsertComputed(table, () => {
    const parts: (Placed & { part: Part })[] = [];
    const problems: (Placed & { problem: string })[] = [];
    const parse = (cell: string, line: number | undefined): Template => {
      let template: Template = [];
      try {
        template = parseTemplate(cell, (problem) => problems.push({ line, problem }));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        problems.push({ line, problem: error.problem });
      }
      for (const waiting: (Node | Expression)[] = template.toReversed(); waiting.length > 0;) {
        const part = waiting.pop()!;
        if (typeof part === 'string') continue;
        parts.push({ line, part });
        for (const inner of partsOf(part).toReversed()) waiting.push(inner);
      }
      return template;
    };
    const rows = table.rows.map(({ cells, line }) => cells.map((cell) => parse(cell, line ?? table.line)));
    return { rows, after: parse(table.after ?? '', table.line), parts, problems };
  });
}

/** The table that a part calls, found as it would be while rolling. */
export function calledBy(part: Part, caller: Table, known: TableSet): Table | undefined {
  if (part.kind === 'mention') return known.mentioned(part.label, caller.file)?.table;
  for (const name of namesIn(part)) {
    const table = known.find(name, caller.file)?.table;
    if (table) return table;
  }
  return undefined;
}

/** A table and every table that rolling it can reach. */
export function tablesCalledBy(table: Table, known: TableSet): Table[] {
  const reached = new Set([table]);
  for (const caller of reached) {
    for (const { part } of parsed(caller).parts) reached.add(calledBy(part, caller, known) ?? table);
  }
  return [...reached];
}
