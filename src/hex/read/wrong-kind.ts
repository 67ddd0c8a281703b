import { InputError } from '../../input/error.ts';

const WANTED =
  "Give a Text Mapper map, a Worldographer .wxx, an export from Azgaar's Fantasy Map Generator, or a CSV grid of terrain words.";
const TABLES = 'This holds random tables, not a terrain map. Give it with --tables.';
const DUNGEON = 'This is a dungeon map, not a terrain map. Give it to "marchwarden dungeon --map".';

/** By the first bytes, read as Latin-1. */
const SIGNATURES: readonly (readonly [RegExp, string])[] = [
  [/^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP)/s, `This is a picture, and its terrain cannot be read. ${WANTED}`],
  [/^%PDF-/, `This is a PDF, and its terrain cannot be read. ${WANTED}`],
  [
    /^(?:PK\p{Cc}{2}|\xd0\xcf.\xe0)/su,
    'This is a workbook, a document or a zip archive. Save the map as CSV, or unpack it.',
  ],
];

export const notTerrain = (): InputError => new InputError(`This is not a terrain map. ${WANTED}`);

export function refuseBinary(bytes: Uint8Array): void {
  const start = String.fromCharCode(...bytes.subarray(0, 16));
  const problem = SIGNATURES.find(([signature]) => signature.test(start))?.[1];
  if (problem) throw new InputError(problem);
}

export function wrongJson(json: object): InputError {
  const has = (...keys: string[]): boolean => keys.every((key) => key in json);
  if (has('format', 'entities')) {
    return new InputError(
      'This is a campaign, not a terrain map. To use its map again, export it with --to text-mapper.',
    );
  }
  if (has('rects') || has('cell_bit') || has('resolution') || has('walls')) return new InputError(DUNGEON);
  return has('results') ? new InputError(TABLES) : notTerrain();
}

/** Refuses the kinds of text that could be mistaken for a grid of terrain words. */
export function refuseOtherText(text: string): void {
  const start = text.slice(0, 20_000);
  if (/^\s*<(?:\?xml|svg|!doctype|html)/i.test(start))
    throw new InputError(`This is a drawing or a web page. ${WANTED}`);
  if (/^\d+\.\d+[\d.]*\|/.test(start)) {
    throw new InputError(
      "This is a save from Azgaar's Fantasy Map Generator. Open it there, and export the Full JSON.",
    );
  }
  const die = /^[ \t|"*]*(?:(?:dice:|roll) ?)?(?:\d{0,2}d(?:4|6|8|10|12|20|30|66|100|00|%)|roll)(?![\w-])/im;
  if (die.test(start) || /^[ \t|"]*\d{1,3} ?[-–] ?\d{1,3}"?[ \t,;|]/m.test(start)) throw new InputError(TABLES);
  if (/\tD[PS]?[LRTB]\t/.test(start) && /\tF\tF\t/.test(start)) throw new InputError(DUNGEON);
}
