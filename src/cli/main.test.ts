import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';

const COMMAND = resolve('dist/marchwarden.js');
const EXAMPLE = resolve('examples/greywater-march.txt');
const cwd = mkdtempSync(join(tmpdir(), 'marchwarden-'));
afterAll(() => rmSync(cwd, { recursive: true }));

const run = (args, input = '') => spawnSync(process.execPath, [COMMAND, ...args], { cwd, input, encoding: 'utf8' });
const json = (...args) =>
  run([...args, '--json', '--seed', 'x'])
    .stdout.trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const read = (...path) => readFileSync(join(cwd, ...path), 'utf8');
const MAIN_JOB = ['region', '--terrain', EXAMPLE, '--party', '6', '--level', '3', '--seed', 'x'];

test('the main job writes a campaign and a book, the same each time, and overwrites only when forced', () => {
  expect(run([...MAIN_JOB, '-o', 'north']).status).toBe(0);
  expect(readdirSync(join(cwd, 'north')).sort()).toEqual(['book.html', 'campaign.json']);
  const files = () => read('north', 'campaign.json') + read('north', 'book.html');
  const first = files();

  const refused = run([...MAIN_JOB, '--seed', 'other', '-o', 'north']);
  expect([refused.status, refused.stderr]).toEqual([
    1,
    expect.stringMatching(/campaign\.json: This already exists.*--force/),
  ]);
  expect(files() === first).toBe(true);

  writeFileSync(join(cwd, 'north', 'book.html'), 'scribbled on');
  expect(run([...MAIN_JOB, '-o', 'north', '--force']).status).toBe(0);
  expect(files() === first).toBe(true);
});

test('a saved region can be consulted and exported', () => {
  run([...MAIN_JOB, '-o', 'south']);
  const [route] = json('route', 'south', 'Greywater', 'Harrow Keep');
  expect(route).toMatchObject({ hexes: expect.arrayContaining(['0506', '0804']), days: expect.any(Number) });
  expect(run(['show', 'south/campaign.json', '804', '--why']).stdout).toMatch(
    /Harrow Keep[^]*d100 = \d+.*Castle Inhabitants/,
  );
  expect(run(['export', 'south', '--to', 'svg', '--players', '--map-style', 'ink', '-o', 'handout']).status).toBe(0);
  expect(readdirSync(join(cwd, 'handout'))).toHaveLength(1);
  expect(json('export', 'south', '--to', 'svg', '--only', 'region', '-o', 'hexmap')).toHaveLength(1);
  expect(run(['route', 'south', '0101', 'Greywater']).stderr).toMatch(/open water/);
});

test('with no folder or seed, a campaign gets a new folder of its own and the seed is shown', () => {
  const runs = [1, 2].map(() => run(['dungeon', '--areas', '3', '--name', '../Crow Barrow']));
  expect(readdirSync(cwd)).toEqual(expect.arrayContaining(['crow-barrow', 'crow-barrow-2']));
  expect(runs[0].stderr).toBe(`seed: ${JSON.parse(read('crow-barrow', 'campaign.json')).seed}\n`);
});

test('JSON has the fields that scripts rely on', () => {
  const [stocked] = json(
    'stock',
    '--areas',
    '30',
    '--party',
    '6',
    '--level',
    '3',
    '--fix',
    '17=monster:"Ogre king"',
    '--hoard',
    '17',
  );
  expect(stocked.budgetGp).toBe(44_400);
  expect(stocked.areas[16]).toMatchObject({ contents: 'monster', treasureGp: 22_200 });
  expect(json('castle', '--brief', '--type', 'a', '--inhabitants', 'deserted', '--land', 'desert')).toMatchObject([
    { type: 'A', inhabitants: 'deserted', moat: false, gatehouse: false, towers: [0], master: null, politics: null },
  ]);
  expect(json('castle', '--brief', '--land', 'Marsh', '-n', '20')).toEqual(
    json('castle', '--brief', '--land', 'swamp', '-n', '20'),
  );
  expect(json('roll', '3d1', '--modifier', '-1', '-n', '2')).toEqual([
    { text: '2', total: 2 },
    { text: '2', total: 2 },
  ]);
  expect(json('odds', '2d6')[5]).toEqual({ total: 7, probability: 1 / 6, fraction: '1/6' });
  expect(Object.keys(json('room')[0])).toEqual(
    expect.arrayContaining(['category', 'function', 'exits', 'contents', 'treasure']),
  );
  expect(json('odds', '--theme', 'Goblin Warren').at(-1).fraction).toBe('1/1');
});

test('a map can come from standard input, and an include is not opened', () => {
  writeFileSync(join(cwd, 'more.txt'), '0202 forest\n');
  expect(run(['region', '--terrain', '-', '-o', 'piped'], '0101 grass\ninclude more.txt\n').status).toBe(0);
  expect(Object.keys(JSON.parse(read('piped', 'campaign.json')).hexes)).toEqual(['0101']);
});

test('a new theme is a form that already works', () => {
  run(['theme', 'new', 'Salt Mine', '-o', 'salt.md']);
  const made = run(['stock', '--areas', '6', '--theme', 'salt.md', '--seed', 'x']);
  expect([made.status, made.stderr]).toEqual([0, '']);
  expect(run(['theme', 'new', '-o', 'salt.md']).stderr).toMatch(/already exists/);
});

mkdirSync(join(cwd, 'folder'));
writeFileSync(join(cwd, 'empty.txt'), '');
writeFileSync(join(cwd, 'hexes.txt'), '0101 grass\n0102 forest\n');
writeFileSync(join(cwd, 'table.txt'), 'Omens\nd4\tResult\n1-2\tOwl\n4\tHeron\n');
test.each([
  ['region --terrain nowhere.txt', /nowhere\.txt: There is no such file/],
  ['region --terrain empty.txt', /empty\.txt: .*empty/],
  ['region --terrain table.txt', /table\.txt/],
  ['region --terrain folder', /is a folder/],
  ['region --size 300x300', /40,000 hexes/],
  ['region --layers roads,dragons', /roads, castles or dungeons/],
  ['region --party 31', /at most 30/],
  ['region --level two', /whole number/],
  ['region -o table.txt', /a folder is needed/],
  ['dungeon --map table.txt', /table\.txt/],
  ['dungeon --theme nowhere.md', /no such file/],
  ['castle --type Z', /A, B, C/],
  ['castle --land lake', /not "lake"/],
  ['dungeon --delve --stocking dice', /--stocking would do nothing here: a delve/],
  ['dungeon --map-style ink', /--map-style .*no hex map/],
  ['region --terrain hexes.txt --size 4x4', /--size .*hexes\.txt has hexes of its own/],
  ['region --word bog=swamp', /--word .*--terrain/],
  ['region --layers roads --no-cities', /--no-cities .*no castles/],
  ['castle --brief --name Owl', /--name .*--brief/],
  ['castle --inhabitants character --theme Default', /--theme .*deserted/],
  ['stock --order 1,2,3a', /whole numbers, and "3a" is not one\. Give/],
  ['stock', /how many areas/],
  ['show table.txt 0101', /not a whole campaign/],
  ['regoin', /Did you mean region/],
])('"%s" fails with a clear error, and writes nothing', (line, message) => {
  const before = readdirSync(cwd);
  const { status, stdout, stderr } = run(line.split(' '));
  expect([status, stdout, stderr]).toEqual([1, '', expect.stringMatching(message)]);
  expect(stderr).not.toMatch(/\n\s+at /);
  expect(readdirSync(cwd)).toEqual(before);
});

test('the checker fails on a gap, which still rolls with a warning', () => {
  expect(run(['tables', 'check', 'table.txt'])).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^table\.txt:\d/),
  });
  expect(run(['roll', 'Omens', '--tables', 'table.txt'])).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('warning: table.txt'),
  });
});

test('the built-in tables pass the checker', () => {
  expect(run(['tables', 'check'])).toMatchObject({ status: 0, stdout: '' });
});
