import type { Table } from '../tables/model.ts';
import type { TableFile } from '../tables/read/table-file.ts';

export function themeTables(read: TableFile, file: string): { name: string; tables: Table[] } {
  const name = read.title ?? file;
  return { name, tables: read.tables.map((table) => ({ ...table, name: `${name}: ${table.name}` })) };
}
