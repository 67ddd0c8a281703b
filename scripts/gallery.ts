import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Picture } from '../src/maps/picture.ts';
import { escaped } from '../src/text/markup.ts';

/** Each file in `gallery/` exports one of these as `exhibits`. `prefix` gives a fresh id prefix for each picture. */
export type Exhibits = (seed: string, prefix: () => string) => Iterable<{ caption: string; picture: Picture }>;

const seed = process.argv[2] ?? 'gallery';
let pictures = 0;
const sections: string[] = [];
for (const file of readdirSync(join(import.meta.dirname, 'gallery'))) {
  const { exhibits } = (await import(`./gallery/${file}`)) as { exhibits: Exhibits };
  const figures = Iterator.from(exhibits(seed, () => `p${pictures++}`)).map(
    ({ caption, picture }) => `<figure>${picture.svg}<figcaption>${escaped(caption)}</figcaption></figure>`,
  );
  sections.push(`<h2>${escaped(file.replace('.ts', ''))}</h2><div>${figures.toArray().join('')}</div>`);
}

mkdirSync('out', { recursive: true });
writeFileSync(
  'out/gallery.html',
  `<!doctype html><meta charset="utf-8"><title>Marchwarden gallery</title>
<style>
body{font:15px sans-serif;margin:1rem}
div{display:grid;grid-template-columns:repeat(auto-fill,minmax(600px,1fr));gap:1rem}
figure{margin:0;content-visibility:auto;contain-intrinsic-size:auto 600px}
figure>svg{width:100%;height:auto;max-height:90vh}
</style>${sections.join('')}`,
);
console.log(`Drew ${pictures} maps in out/gallery.html`);
