import { decodeText } from '../../input/decode.ts';
import { blaming, InputError, type Warning } from '../../input/error.ts';
import { looksLikeGrid, sketchDonjonGrid } from './donjon-grid.ts';
import { sketchDonjon } from './donjon-json.ts';
import { layOutSketch, type Surveyed } from './layout.ts';
import type { Sketch } from './sketch.ts';
import { sketchWatabou } from './watabou.ts';

export interface DungeonMap extends Omit<Surveyed, 'warnings'> {
  readonly title?: string;
  readonly story?: string;
  readonly warnings: Warning[];
}

/** Room for a thousand of donjon's wordiest rooms. */
const MOST_BYTES = 8 * 1024 * 1024;

const FORMATS = "Give the JSON from Watabou's One Page Dungeon, or the JSON or TSV from donjon.";

/** How the other things that those tools offer to save begin. */
const WRONG_FILES: readonly (readonly [start: RegExp, what: string])[] = [
  [/^(?:\x89PNG|\xff\xd8\xff|GIF8|RIFF)/, 'a picture'],
  [/^%PDF/, 'a PDF'],
  [/^(?:PK\W\W|\W\x8b)/, 'an archive or a spreadsheet'],
  [/^\s*</, 'a web page or an SVG picture'],
  [/[^\P{Cc}\s]{3}/u, 'a binary file'],
];

/** Reads a map made with Watabou's One Page Dungeon or donjon. Its content tells which, whatever its name. */
export function readDungeonMap(bytes: Uint8Array, file: string): DungeonMap {
  return blaming({ file }, () => {
    const sketch = sketchOf(bytes);
    const { title, story } = sketch;
    const { warnings, ...surveyed } = layOutSketch(sketch);
    return {
      ...surveyed,
      ...(title && { title }),
      ...(story && { story }),
      warnings: warnings.map((message) => ({ file, message })),
    };
  });
}

function sketchOf(bytes: Uint8Array): Sketch {
  const start = String.fromCharCode(...bytes.subarray(0, 16));
  const wrong = WRONG_FILES.find(([pattern]) => pattern.test(start));
  if (wrong) throw new InputError(`This is ${wrong[1]}, not a map's data. ${FORMATS}`);
  if (bytes.length > MOST_BYTES) throw new InputError(`A dungeon map may be at most 8 MB. ${FORMATS}`);
  const text = decodeText(bytes);
  if (text.trim() === '') throw new InputError(`This file is empty. ${FORMATS}`);
  // JSON that has come by way of a chat or a note is often still in its fence.
  if (/^\s*[{[]|"(?:rects|cell_bit)"\s*:/.test(text))
    return sketchJson(parsed(text.trimEnd().replace(/^```\w*|```$/g, '')));
  if (looksLikeGrid(text)) return sketchDonjonGrid(text);
  throw new InputError(`This is not a dungeon map that can be read. ${FORMATS}`);
}

function sketchJson(json: unknown): Sketch {
  const has = (key: string) => Object.hasOwn(Object(json), key);
  if (has('rects')) return sketchWatabou(json);
  if (has('cell_bit') || (has('cells') && has('rooms'))) return sketchDonjon(json);
  throw new InputError(`This JSON has neither Watabou's "rects" nor donjon's "cells" and "rooms". ${FORMATS}`);
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const { message } = error as SyntaxError;
    const line = /\bline (\d+)/.exec(message)?.[1];
    const cause = /[}\]]\s*$/.test(text.slice(-200)) ? 'is damaged' : 'stops short';
    throw new InputError(`This JSON ${cause} (${message.replace(/\s+/g, ' ')}). Mend it, or export the map again.`, {
      line: line === undefined ? undefined : Number(line),
    });
  }
}
