import type { Table } from '../tables/model.ts';
import { TableSet } from '../tables/set.ts';
import { COMPILED } from './compiled.ts';

let builtIn: TableSet | undefined;

/** Our tables, with any of the referee's laid over them. */
export function builtInTables(houseRules: readonly Table[] = []): TableSet {
  builtIn ??= new TableSet(JSON.parse(COMPILED) as Table[]);
  return builtIn.with(houseRules);
}
