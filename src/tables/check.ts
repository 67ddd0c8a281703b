import { parseDice } from '../dice/dice.ts';
import { InputError, quoted, type Warning } from '../input/error.ts';
import { didYouMean } from '../input/suggest.ts';
import { calledBy, literal, namesIn, parsed, type Part, rollIn } from './check-calls.ts';
import { endless } from './check-endless.ts';
import { type RowFault, rowFaults } from './check-rows.ts';
import type { Table } from './model.ts';
import { nameKey } from './names.ts';
import { ready } from './ready.ts';
import type { TableSet } from './set.ts';
import { ANY_COLUMN, columnsOf } from './template/functions.ts';

export { tablesCalledBy } from './check-calls.ts';

export interface Fault extends Warning {
  readonly kind: RowFault['kind'] | 'missing-table' | 'missing-column' | 'missing-variable' | 'endless' | 'template';
  /** The name of the table that it is in. */
  readonly table: string;
}

type Finding = Pick<Fault, 'kind' | 'line'> & { readonly problem: string };

/** Each suggestion looks through every name, so a file of nothing but missing names gets only this many. */
const MOST_SUGGESTIONS = 50;

/**
 * The faults of `tables`, in order. Calls are looked up in `known`, which should hold them too. `variables` are those
 * that the procedures set; without it, variables are not checked.
 */
export function checkTables(tables: readonly Table[], known: TableSet, variables?: Iterable<string>): Fault[] {
  const modified = modifiedTables([...tables, ...known.all()], known);
  const neverEnding = new Map(endless(tables, known).map(({ table, cause }) => [table, cause]));
  const set = variables && new Set([...variables, ...assignedIn([...tables, ...known.all()])]);
  const suggest = suggester(known);
  return tables.flatMap((table) => {
    const { parts, problems } = parsed(table);
    // A theme's encounters are rolled with a bonus that grows with depth.
    const escalates = nameKey(table.name).endsWith('encounters');
    const cause = neverEnding.get(table);
    const findings: Finding[] = [
      ...rowFaults(table, ready(table).dice, escalates || modified.has(table)),
      ...problems.map(({ line, problem }): Finding => ({
        kind: 'template',
        line,
        problem: `has a fault in a cell. ${problem}`,
      })),
      ...parts.flatMap(({ line, part }) =>
        [...listFaults(part), ...callFaults(part, table, known, suggest), ...variableFaults(part, set)].map(
          (finding) => ({ ...finding, line }),
        ),
      ),
      ...(cause ? [{ kind: 'endless', line: table.line, problem: ENDLESS[cause] } as const] : []),
    ];
    const distinct = new Map(findings.map((finding) => [`${finding.line} ${finding.problem}`, finding]));
    return [...distinct.values()]
      .map(({ kind, line = table.line, problem }) => ({
        kind,
        table: table.name,
        file: table.file,
        line,
        message: `${quoted(table.name)} ${problem}`,
      }))
      .sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  });
}

const ENDLESS = {
  calls:
    'can never end: whatever is rolled, it calls itself or another table that never ends. Add a row that calls none of them.',
  again: 'can never end: every row says to roll again. Add a row that does not.',
};

/** The parts of those tables that might hold what is sought, which spares parsing the rest. */
function* partsWith(tables: readonly Table[], sought: RegExp): Generator<[Part, Table]> {
  for (const table of new Set(tables)) {
    if (!sought.test(table.after ?? '') && !table.rows.some(({ cells }) => cells.some((cell) => sought.test(cell))))
      continue;
    for (const { part } of parsed(table).parts) yield [part, table];
  }
}

function modifiedTables(tables: readonly Table[], known: TableSet): Set<Table | undefined> {
  const calls = partsWith(tables, /modifier:|dice:|[\d%] on |(?:with|at|an?) [-+−–]\d/).filter(
    ([part]) => rollIn(part)?.args.modifier ?? rollIn(part)?.args.dice,
  );
  return new Set(calls.map(([part, caller]) => calledBy(part, caller, known)));
}

function assignedIn(tables: readonly Table[]): Iterable<string> {
  return partsWith(tables, /\{%/).flatMap(([part]) =>
    part.kind === 'assign' || part.kind === 'for' ? [part.name] : [],
  );
}

function suggester(known: TableSet): (name: string) => string {
  const hints = new Map<string, string>();
  const names = known.all().map(({ name }) => name);
  return (name) =>
    hints.size < MOST_SUGGESTIONS
      ? hints.getOrInsertComputed(name, () => didYouMean(name, names))
      : (hints.get(name) ?? '');
}

function listFaults(part: Part): Finding[] {
  if (part.kind !== 'pick') return [];
  // A weight of 0 is a range that runs backwards by one, and is the referee's way of turning an option off.
  const rows = part.lottery.table.rows.filter(({ min, max }) => max! !== min! - 1);
  if (rows.length === 0) return [];
  const faults = rowFaults({ ...part.lottery.table, rows }, part.lottery.dice, false);
  return faults.map((fault) => ({ ...fault, problem: `has a list in braces that ${fault.problem}` }));
}

function callFaults(part: Part, caller: Table, known: TableSet, suggest: (name: string) => string): Finding[] {
  const name = namesIn(part).at(-1);
  const table = calledBy(part, caller, known);
  // "Table 4" may well be a table in a book, but "TABLE IV." is how a call is written.
  if (name !== undefined && !table && (part.kind !== 'mention' || name.startsWith('TABLE'))) {
    const mend = suggest(name) || ' Add it, or load its file with --tables.';
    return [{ kind: 'missing-table', problem: `calls ${quoted(name)}, but there is no table of that name.${mend}` }];
  }
  if (part.kind !== 'call') return [];
  const [dice, cols, filtered] = [part.args.dice, part.args.cols, part.args.filter_cols].map(literal);
  const columns = table ? [cols, filtered].filter((named) => named !== undefined && named !== ANY_COLUMN) : [];
  return [
    ...(dice === undefined ? [] : refusal('template', () => parseDice(dice))),
    ...columns.flatMap((named) => refusal('missing-column', () => columnsOf(ready(table!), named!))),
  ];
}

/** What rolling would say of a call's argument. */
function refusal(kind: Fault['kind'], attempt: () => unknown): Finding[] {
  try {
    attempt();
    return [];
  } catch (error) {
    if (error instanceof InputError) return [{ kind, problem: `has a call that cannot be made. ${error.problem}` }];
    throw error;
  }
}

function variableFaults(part: Part, set: ReadonlySet<string> | undefined): Finding[] {
  if (!set || part.kind !== 'print' || part.value.kind !== 'variable' || set.has(part.value.name)) return [];
  const { name } = part.value;
  const mend = didYouMean(name, set.values().take(200)) || ` Set it with {% ${name} = … %}.`;
  return [{ kind: 'missing-variable', problem: `prints the variable ${quoted(name)}, which nothing sets.${mend}` }];
}
