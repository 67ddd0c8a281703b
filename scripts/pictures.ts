import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempDisposableSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launchChromium } from './browser.ts';

// Remakes the README's pictures in docs/images/. The README prints these commands, so change both together.
const COMMANDS = {
  region: ['--terrain', 'examples/greywater-march.txt', '--seed', 'greywater'],
  dungeon: ['--areas', '18', '--theme', 'Drowned Abbey', '--level', '2', '--seed', 'abbey'],
  castle: ['--type', 'H', '--inhabitants', 'character', '--seed', 'moat'],
};
const WIDTH_PIXELS = 1200;

const root = join(import.meta.dirname, '..');
const marchwarden = (...words: string[]): string =>
  execFileSync(process.execPath, ['src/cli/main.ts', ...words], { cwd: root, encoding: 'utf8' });

using scratch = mkdtempDisposableSync(join(tmpdir(), 'marchwarden-'));
await using browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: WIDTH_PIXELS, height: WIDTH_PIXELS } });
mkdirSync(join(root, 'docs/images'), { recursive: true });

for (const [command, options] of Object.entries(COMMANDS)) {
  const folder = join(scratch.path, command);
  marchwarden(command, ...options, '-o', folder);
  // The first map exported is the hex map, or the floor with the way in.
  const [first] = marchwarden('export', folder, '--to', 'svg', '-o', folder).split('\n');
  await page.setContent(
    `<style>body{margin:0}body>svg{display:block;width:100%;height:auto}</style>${readFileSync(first!, 'utf8')}`,
  );
  await page.evaluate('document.fonts.ready');
  const path = `docs/images/${command}.webp`;
  const { length } = await page.locator('body>svg').screenshot({ path: join(root, path), quality: 72 });
  console.log(`${path}: ${Math.round(length / 1000)} kB`);
}
