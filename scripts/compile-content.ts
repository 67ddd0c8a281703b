import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeFileSync } from 'atomically';
import type { Table } from '../src/tables/model.ts';
import { readTables } from '../src/tables/read/table-file.ts';
import { themeTables } from '../src/theme/sections.ts';

// The library has no files to read in a browser, so the Markdown is read here, by the loader that referees' files use.
const root = join(import.meta.dirname, '..');
const tables = globSync('content/**/*.md', { cwd: root })
  .map((path) => path.replaceAll('\\', '/'))
  .sort()
  .flatMap((file): Table[] => {
    const read = readTables(readFileSync(join(root, file), 'utf8'), file);
    return file.startsWith('content/themes/') ? themeTables(read, file).tables : read.tables;
  });

// Engines parse JSON faster than the same data written as code.
writeFileSync(
  join(root, 'src/content/compiled.ts'),
  `// Written by \`npm run content\`. Edit content/ instead.\nexport const COMPILED: string = ${JSON.stringify(JSON.stringify(tables))};\n`,
);
