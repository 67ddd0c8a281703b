import { escaped } from '../../text/markup.ts';
import { cheapest } from '../curves.ts';
import { rounded } from '../picture.ts';
import { filled, type Style, type Tone } from './palette.ts';

export interface Face {
  readonly size: number;
  readonly tone: Tone;
  readonly bold?: boolean;
  readonly italic?: boolean;
  /** Pixels added after each letter. */
  readonly spacing?: number;
}

/** The widths of Alegreya's letters as shares of its size, rounded up. */
const WIDTHS = new Map(
  Object.entries({
    " '’": 0.2,
    ':;jl': 0.25,
    '!"(),i': 0.3,
    './1J[]ft': 0.35,
    '-?Ir': 0.4,
    '357cesvy': 0.45,
    '24689akoxz': 0.5,
    '0FLSTYbdghnpqu': 0.55,
    ABEPZ: 0.6,
    CKRV: 0.65,
    '&GOQUX': 0.7,
    DNw: 0.75,
    H: 0.8,
    Mm: 0.85,
  }).flatMap(([letters, width]) => Array.from(letters, (letter) => [letter, width] as const)),
);

/** An accent adds nothing to its letter. Other alphabets are given room for their wider letters. */
function letterWidth(letter: string): number {
  const known = WIDTHS.get(letter);
  if (known !== undefined) return known;
  if (/\p{M}/u.test(letter)) return 0;
  return /[\p{Ll}]/u.test(letter) ? 0.62 : 1;
}

export function textWidth(text: string, { size, bold, italic, spacing = 0 }: Face): number {
  let width = 0;
  for (const letter of text.normalize('NFD')) {
    width += letterWidth(letter) * size * (bold ? 1.03 : 1) * (italic ? 0.94 : 1) + spacing;
  }
  return width;
}

export function faceAttributes(style: Style, { size, tone, bold, italic, spacing }: Face): string {
  return [
    `font-size="${rounded(size)}" ${filled(style, tone)}`,
    // Only a halo has a stroke, and a large name needs a wider one.
    size > 24 ? ` stroke-width="${Math.round(size / 6)}"` : '',
    bold ? ' font-weight="bold"' : '',
    italic ? ' font-style="italic"' : '',
    spacing ? ` letter-spacing="${rounded(spacing)}"` : '',
  ].join('');
}

/** One line of text. `y` is its baseline. */
export function lettered(text: string, x: number, y: number, attributes = ''): string {
  return `<text x="${rounded(x)}" y="${rounded(y)}"${attributes && ' '}${attributes}>${escaped(text)}</text>`;
}

/** A name as one line of at most `most` letters. The key has it in full. */
export function shortened(name: string, most: number): string {
  const letters = Array.from(name.trim().replace(/\s+/g, ' '));
  return letters.length > most
    ? `${letters
        .slice(0, most - 1)
        .join('')
        .trimEnd()}…`
    : letters.join('');
}

/** A name on one line and, if it has several words, on two that are as even as may be. */
export function settingsOf(text: string, face: Face): string[][] {
  const words = text.split(' ');
  const splits = words.slice(1).map((_, i) => [words.slice(0, i + 1).join(' '), words.slice(i + 1).join(' ')]);
  const even = cheapest(splits, (lines) => Math.max(...lines.map((line) => textWidth(line, face))));
  return even ? [[text], even] : [[text]];
}
