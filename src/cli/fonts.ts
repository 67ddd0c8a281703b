import { readFileSync } from 'node:fs';

const FACES = [
  { weight: 400, style: 'normal' },
  { weight: 700, style: 'normal' },
  { weight: 400, style: 'italic' },
];

/** Alegreya as CSS with the fonts inside it, so that a page needs no other file. */
export function fontFaces(): string {
  return FACES.map(({ weight, style }) => {
    const file = new URL(import.meta.resolve(`@fontsource/alegreya/files/alegreya-latin-${weight}-${style}.woff2`));
    const source = `url(data:font/woff2;base64,${readFileSync(file, 'base64')})`;
    return `@font-face{font-family:Alegreya;font-weight:${weight};font-style:${style};src:${source}}`;
  }).join('');
}
