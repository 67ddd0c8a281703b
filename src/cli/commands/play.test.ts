import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { applyMove, builtInTables, Lookup, parseCampaign, sceneOf, Stream } from '../../index.ts';
import { eagerMove } from '../../../scripts/checks/play.ts';

const COMMAND = resolve('dist/marchwarden.js');
const cwd = mkdtempSync(join(tmpdir(), 'marchwarden-'));
afterAll(() => rmSync(cwd, { recursive: true }));

const run = (args, input = '') =>
  spawnSync(process.execPath, [COMMAND, 'play', ...args], { cwd, input, encoding: 'utf8' });
const json = (...args) => JSON.parse(run([...args, '--json']).stdout);
const open = (folder) => parseCampaign(readFileSync(join(cwd, folder, 'campaign.json'), 'utf8'));

/** The moves that lead from where a saved party stands to the boss, found by playing them in the library. */
function movesToBoss(campaign) {
  const [stream, moves] = [new Stream('boss'), []];
  for (let scene; !campaign.entities[(scene = sceneOf(new Lookup(campaign))).at]?.boss;) {
    moves.push(eagerMove(scene, stream));
    ({ campaign } = applyMove(campaign, { do: 'go', way: moves.at(-1) }));
  }
  return moves;
}

test('a party goes from the base along a road, into a dungeon, to the boss and home, with a break on the way', () => {
  const base = json('start', '--size', '6x5', '--country', 'inland', '--seed', 'home', '-o', 'north');
  const entrance = builtInTables()
    .get('Periodic Check')
    .table.rows.find(({ cells }) => /^dungeon/i.test(cells[0]));
  const mouth = json('go', 'north', base.ways[0], '--dice', `${entrance.min},1`);
  expect(mouth.ways).toContain('enter');
  json('go', 'north', 'enter');

  const moves = movesToBoss(open('north'));
  const half = moves.length >> 1;
  expect(run(['north'], [...moves.slice(0, half), 'quit'].join('\n')).status).toBe(0);
  const { stdout, stderr } = run(
    ['north'],
    [...moves.slice(half), 'won', 'take', 'note Rich!', 'retreat', base.at].join('\n'),
  );
  expect(stderr).not.toContain('error');
  expect(stdout).toMatch(/Beat .*Took [\d,]+ gp.*Retreated/s);

  const home = new Lookup(open('north'));
  const boss = home.all('area').find((area) => area.boss && home.get(area.parent).hex === mouth.at);
  expect(home.children(boss.id, 'monsters')[0].played).toBe('won');
  expect(json('look', 'north').at).toBe(base.at);
  expect(run(['journal', 'north']).stdout).toMatch(/\(typed\).*> Rich\\!/s);
}, 120_000);

test('the game asks for each die, and again for a roll that it cannot show', () => {
  json('start', '--theme', 'Goblin Warren', '--seed', 'dice', '-o', 'warren');
  const { way } = sceneOf(new Lookup(open('warren'))).ways.find(({ fresh }) => fresh);
  const { stderr } = run(['warren', '--own-dice'], [way, '7', '6', '', 'quit'].join('\n'));
  expect(stderr).toMatch(/Roll d6 for .*Corridor or Chamber.*cannot show 7.*Roll d6 .*Contents/s);
  expect(run(['journal', 'warren']).stdout).toContain('Corridor or Chamber: d6 = 6, Chamber (typed)');
});

test('a move that is refused names the ways, and loses nothing', () => {
  json('start', '--delve', '--seed', 'x', '-o', 'pit');
  const saved = open('pit');
  const { status, stderr } = run(['go', 'pit', 'sideways']);
  expect([status, stderr]).toEqual([1, expect.stringContaining('Choose from')]);
  expect(open('pit')).toEqual(saved);
});
