import { createRequire } from 'node:module';
import { Stream } from '../../src/dice/stream.ts';
import { checkTables } from '../../src/tables/check.ts';
import { readTables } from '../../src/tables/read/table-file.ts';
import { Roller, type RollRecord } from '../../src/tables/roller.ts';
import { TableSet } from '../../src/tables/set.ts';
import { race } from '../measure.ts';
import { roomChartAsGrammar, roomChartAsMarkdown } from '../room-chart.ts';

/** The package has no types of its own. */
const tracery = createRequire(import.meta.url)('tracery-grammar') as {
  createGrammar(rules: Record<string, string[]>): { flatten(rule: string): string; clearState(): void };
};

const chart = new TableSet(readTables(roomChartAsMarkdown(), 'rooms.md').tables);
const grammar = tracery.createGrammar(roomChartAsGrammar());
let records: RollRecord[] = [];
const plain = new Roller(chart, new Stream('bench'));
const recording = new Roller(chart, new Stream('bench'), (record) => records.push(record));

const asText = (): string => plain.print('Room').text;

function recorded(): unknown {
  records = [];
  return [recording.print('Room').text, records];
}

/** Without `clearState`, tracery keeps every rule that it has ever used, and slows as memory fills. */
function theirs(): string {
  grammar.clearState();
  return grammar.flatten('#Room#');
}

/** Each name shows the mean length of a room, which agrees if both sides run the same chart. */
function measured(name: string, runner: () => string): string {
  const letters = Array.from({ length: 50_000 }, runner).reduce((sum, room) => sum + room.length, 0);
  return `${name} (${Math.round(letters / 50_000)} letters)`;
}

const peer = measured('tracery-grammar', theirs);
race({
  name: 'A room chart as text',
  runners: { [measured('marchwarden', asText)]: asText, [peer]: theirs },
  goals: { [peer]: 5 },
  batch: 1000,
});
race({
  name: 'A room chart with its rolls recorded',
  runners: { marchwarden: recorded, [peer]: theirs },
  goals: { [peer]: 2 },
  batch: 1000,
});

const FORMATS: Record<string, (rows: number) => [header: string, row: (key: number, text: string) => string]> = {
  Markdown: (rows) => [`| d${rows} | Result |\n|---|---|`, (key, text) => `| ${key} | ${text} |`],
  'pasted text': (rows) => [`Finds\nd${rows}\tResult`, (key, text) => `${key}\t${text}`],
  CSV: (rows) => [`d${rows},Result`, (key, text) => `${key},${text}`],
};

for (const [format, layout] of Object.entries(FORMATS)) {
  const readAndCheck = (rows: number): (() => unknown) => {
    const [header, row] = layout(rows);
    const lines = Array.from({ length: rows }, (_, i) => row(i + 1, `Crate ${i} holds {2d6} {red|green} candle(s)`));
    const file = [header, ...lines].join('\n');
    return () => {
      const { tables } = readTables(file, 'finds');
      return checkTables(tables, new TableSet(tables));
    };
  };
  race({
    name: `Reading and checking ${format}, ten times the rows`,
    runners: { '900 rows': readAndCheck(900), '9,000 rows': readAndCheck(9000) },
  });
}
