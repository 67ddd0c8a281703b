import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { pageFaults } from '../../scripts/checks/pages.ts';
import { Lookup } from '../campaign/lookup.ts';
import { applyPatch } from '../campaign/patch.ts';
import { readTerrain } from '../hex/read/terrain-file.ts';
import { generateRegion } from '../region/region.ts';
import { slug } from './file-names.ts';
import { htmlFiles } from './html.ts';
import { svgFiles } from './svg.ts';
import { terminalText } from './terminal.ts';

const terrainOf = (text) => readTerrain(Buffer.from(text), 'map.txt').map;
const bookOf = (campaign) => htmlFiles(new Lookup(campaign));
const example = generateRegion({ seed: 'book', terrain: terrainOf(readFileSync('examples/greywater-march.txt')) });

test('a book is one page that needs nothing else, with every area and keyed hex linked both ways', () => {
  const files = bookOf(example);
  const html = files.get('book.html');
  const links = new Set(html.matchAll(/href="#([^"]+)"/g).map(([, anchor]) => anchor));
  const lookup = new Lookup(example);
  const places = [
    ...lookup.all('area').map(({ id }) => [id, id]),
    ...lookup.all('settlement').map(({ hex }) => [`hex-${hex}`, hex]),
  ];
  expect([...files.keys()]).toEqual(['book.html']);
  expect(html).not.toMatch(/<script|<link|<img|(?:href|src)="(?!#)/);
  expect(places.filter(([entry, mark]) => !links.has(entry) || !links.has(`map-${mark}`))).toEqual([]);
  expect([...pageFaults(files)]).toEqual([]);
});

test('a rename shows everywhere', () => {
  const lookup = new Lookup(example);
  const old = [
    lookup.get(lookup.all('castle').find(({ master }) => master).master),
    lookup.all('dungeon').find(({ parent }) => parent === example.root),
  ];
  const entities = Object.fromEntries(old.map((entity, i) => [entity.id, { ...entity, name: `Renamed${i}` }]));
  const html = bookOf(applyPatch(example, { entities }, 'rename'))
    .get('book.html')
    .replaceAll('&apos;', "'");
  expect(old.filter(({ name }) => html.includes(name))).toEqual([]);
  expect(html.split('Renamed1').length).toBeGreaterThan(4);
});

test("the referee's text stays text in pages, pictures, file names and the terminal", () => {
  const nasty = "<img src=x onerror='go()'>&{{x}}../";
  const campaign = generateRegion({
    seed: nasty,
    name: nasty,
    terrain: terrainOf(`0101 grass village "${nasty}"\n0102 hill cave "${nasty}"\n0103 hill "${nasty}"`),
  });
  for (const [name, text] of [...bookOf(campaign), ...svgFiles(new Lookup(campaign))]) {
    expect(text).not.toContain('<img');
    expect(name).toMatch(/^[\p{L}\d-]+\.(?:html|svg)$/u);
  }
  expect(bookOf(campaign).get('book.html')).toContain('&lt;img src=x onerror=&apos;go()&apos;&gt;&amp;{{x}}../');
  expect(terminalText([{ kind: 'paragraph', line: ['a\u001b[2Jb'] }])).toBe('a [2Jb');
  expect(['CON', '..', 'Łódź Keep'].map(slug)).toEqual(['place-con', 'place', 'łódź-keep']);
});

test('above 2,000 hexes the book is an index to a page for each site', () => {
  const lookup = new Lookup(generateRegion({ seed: 'large', size: { columns: 50, rows: 41 } }));
  const files = htmlFiles(lookup);
  const sites = lookup.all('castle', 'dungeon').filter(({ hex, parent }) => hex && !parent.startsWith('castle'));
  expect(
    sites.filter(({ id }) => !files.has(`pages/${id}.html`) || !files.get('book.html').includes(`pages/${id}.html`)),
  ).toEqual([]);
  expect([...pageFaults(files)]).toEqual([]);
});
