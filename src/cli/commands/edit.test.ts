import { execFile, spawnSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, expect, test } from 'vitest';

const COMMAND = resolve('dist/marchwarden.js');
const cwd = mkdtempSync(join(tmpdir(), 'marchwarden-'));
afterAll(() => rmSync(cwd, { recursive: true }));

const run = (...args) => spawnSync(process.execPath, [COMMAND, ...args], { cwd, encoding: 'utf8' });
const read = (...path) => readFileSync(join(cwd, ...path), 'utf8');
const entities = (folder) => Object.values(JSON.parse(read(folder, 'campaign.json')).entities);
const dig = (folder) => run('dungeon', '--areas', '8', '--seed', 'x', '--plan-style', 'blue', '-o', folder);

test('an edit is saved, shows in the book, survives a reroll, and is undone', () => {
  run('region', '--size', '8x6', '--seed', 'x', '--map-style', 'ink', '-o', 'north');
  const [book, first] = [read('north', 'book.html'), entities('north')];
  const { hex, id } = first.find(({ kind, parent }) => kind === 'dungeon' && parent.startsWith('region'));
  expect(run('set', 'north', hex, 'name', 'Owl Pit').stdout).toContain('Set the name');
  expect(JSON.parse(run('reroll', 'north', 'owl pit', '--json').stdout).report[0]).toContain('Rerolled Owl Pit');
  expect(entities('north').find((entity) => entity.id === id).name).toBe('Owl Pit');
  expect(read('north', 'book.html')).toContain('Owl Pit');
  expect([run('undo', 'north').status, run('undo', 'north').status, run('undo', 'north').status]).toEqual([0, 0, 1]);
  expect(entities('north')).toEqual(first);
  expect(read('north', 'book.html') === book).toBe(true);
});

test('a refused edit names the pin, and leaves the files as they were', () => {
  dig('pinned');
  run('pin', 'pinned', '3');
  const saved = read('pinned', 'campaign.json');
  const { status, stderr } = run('reroll', 'pinned', 'dungeon', 'map');
  expect([status, stderr]).toEqual([1, expect.stringContaining('the pin on area 3')]);
  expect(read('pinned', 'campaign.json')).toBe(saved);
  expect(readdirSync(join(cwd, 'pinned')).sort()).toEqual(['book.html', 'campaign.json']);
});

test('edits made at the same time are all kept', async () => {
  dig('busy');
  const notes = ['1', '2', '3', '4'];
  await Promise.all(
    notes.map((n) => promisify(execFile)(process.execPath, [COMMAND, 'set', 'busy', n, 'note', n], { cwd })),
  );
  expect(entities('busy').flatMap(({ note }) => note ?? [])).toEqual(notes);
});

test("an edit to a copy of a campaign leaves the original's book alone", () => {
  dig('twins');
  const book = read('twins', 'book.html');
  copyFileSync(join(cwd, 'twins', 'campaign.json'), join(cwd, 'twins', 'copy.json'));
  expect(run('set', 'twins/copy.json', 'dungeon', 'name', 'Elsewhere').status).toBe(0);
  expect(read('twins', 'copy.json')).toContain('Elsewhere');
  expect(read('twins', 'book.html') === book).toBe(true);
});
