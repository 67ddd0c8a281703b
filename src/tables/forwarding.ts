import { both, either, type Fraction, lowestTerms, NEVER } from '../dice/fraction.ts';
import type { ReadyTable } from './ready.ts';
import type { TableSet } from './set.ts';
import { plainlyCalled } from './template/syntax.ts';

/** One way that a throw can go. */
export interface Branch {
  readonly total: number;
  readonly chance: Fraction;
  /** The totals of the throws that then follow for certain. */
  readonly onward?: readonly number[];
}

/** The totals that lead, call by call, to a row that is more than a call. */
type Route = readonly number[];
/** Where a table's throw leads, and how often. */
type Leads = Map<ReadyTable | Route, Fraction>;

/** The table that a row hands its whole result over to. */
function forwardedTo(tables: TableSet, table: ReadyTable, row: number): ReadyTable | undefined {
  if (table.after || table.labels.length > 1) return undefined;
  const [only, more] = table.templates(row)[0] ?? [];
  if (typeof only !== 'object' || more !== undefined) return undefined;
  const call = only.kind === 'print' ? only.value : only.kind === 'mention' && !only.lead ? only.call : undefined;
  const name = call?.kind === 'call' ? plainlyCalled(call) : undefined;
  if (name === undefined) return undefined;
  const target = tables[only.kind === 'mention' ? 'mentioned' : 'find'](name, table.table.file);
  return target?.table.independent ? undefined : target;
}

/**
 * Rows that are nothing but a call can go round in a circle any number of times, and still end on one of a few rows.
 * This gives the exact chance of each such ending, or nothing when the table is in no circle.
 */
export function endingsOf(
  tables: TableSet,
  start: ReadyTable,
  branchesOf: (table: ReadyTable) => readonly Branch[],
  spend: (steps: number) => void,
): Branch[] | undefined {
  const routes = new Map<ReadyTable, Route>([[start, []]]);
  const system = new Map<ReadyTable, Leads>();
  for (const [table, route] of routes) {
    const leads: Leads = new Map();
    for (const { total, chance } of branchesOf(table)) {
      spend(1 + route.length);
      const [target, further] = [forwardedTo(tables, table, table.rowAt(total)), [...route, total]];
      if (target) routes.getOrInsert(target, further);
      add(leads, target ?? further, chance);
    }
    system.set(table, leads);
  }
  if (!system.values().some((leads) => leads.has(start))) return undefined;
  for (const table of system.keys()) if (!eliminate(table, system, spend)) return undefined;
  return [...system.get(start)!].map(([route, chance]) => {
    const [total, ...onward] = route as Route;
    return { total: total!, chance, onward };
  });
}

function add(leads: Leads, to: ReadyTable | Route, chance: Fraction): void {
  leads.set(to, either(leads.get(to) ?? NEVER, chance));
}

/** One step of Gauss-Jordan elimination, after which nothing leads to `table`. It fails if the table never ends. */
function eliminate(table: ReadyTable, system: Map<ReadyTable, Leads>, spend: (steps: number) => void): boolean {
  const own = system.get(table)!;
  const { ways, outOf } = own.get(table) ?? NEVER;
  if (ways === outOf) return false;
  own.delete(table);
  for (const [to, chance] of own) own.set(to, lowestTerms(both(chance, { ways: outOf, outOf: outOf - ways })));
  for (const leads of system.values()) {
    const reached = leads.get(table);
    spend(1);
    if (!reached) continue;
    leads.delete(table);
    // Longer fractions cost much more to reduce.
    spend(own.size * reached.outOf.toString(16).length ** 2);
    for (const [to, chance] of own) add(leads, to, both(reached, chance));
  }
  return true;
}
