import type { TerrainMap } from '../../hex/model.ts';
import { readTerrain, type TerrainOptions } from '../../hex/read/terrain-file.ts';
import { decodeText } from '../../input/decode.ts';
import { InputError, located, type Warning } from '../../input/error.ts';
import { refuseOver } from '../../input/limits.ts';
import { type DungeonMap, readDungeonMap } from '../../plan/read/dungeon-map.ts';
import { readTables } from '../../tables/read/table-file.ts';
import { SECTIONS, themeTables } from '../../theme/sections.ts';

export interface Enquiry extends TerrainOptions {
  readonly file: File;
}

export type Identified =
  | { readonly kind: 'campaign' }
  | { readonly kind: 'tables' | 'theme'; readonly text: string }
  | { readonly kind: 'dungeon'; readonly map: DungeonMap; readonly warnings: string[] }
  /** With no map, it cannot be read until the referee says what the unknown words stand for. */
  | { readonly kind: 'terrain'; readonly map?: TerrainMap; readonly warnings: string[]; readonly unknown: string[] };

/** A file of tables may well have one or two called "Traps" or "Encounters". */
const SECTIONS_OF_A_THEME = 3;

/** The app asks about unknown words with a form, so the sentences about the command line's option are left off. */
const sentence = (warning: Warning): string =>
  located(warning.message.replace(/ (?:Say what|To give|To keep) [^.]*--word.*$/s, ''), warning);

function unknownWords(warnings: readonly Warning[]): string[] {
  const tallies = warnings.filter(({ message }) => message.includes('--word'));
  return [...new Set(tallies.flatMap(({ message }) => message.match(/(?<=")[^"]+(?=" \(\d)/g) ?? []))];
}

function asTables(bytes: Uint8Array, name: string): Identified {
  const read = readTables(bytes, name);
  const text = decodeText(bytes);
  try {
    const theme = themeTables(read, name);
    const sections = SECTIONS.filter((section) =>
      theme.tables.some((table) => table.name === `${theme.name}: ${section}`),
    );
    // Every theme is given an About, whether or not its file has one.
    const isTheme = sections.length > SECTIONS_OF_A_THEME && sections.length * 2 > theme.tables.length;
    return { kind: isTheme ? 'theme' : 'tables', text };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { kind: 'tables', text };
  }
}

/** Tells what a file holds by its contents. The reader of terrain knows the other kinds, and says which it was given. */
export async function identify({ file, ...options }: Enquiry): Promise<Identified> {
  refuseOver('fileBytes', file.size, { file: file.name });
  if (file.size === 0) throw new InputError('The file is empty.', { file: file.name });
  if (/^\s*\{\s*"format"\s*:\s*\d+\s*,\s*"seed"/.test(await file.slice(0, 100).text())) return { kind: 'campaign' };
  const bytes = new Uint8Array(await file.arrayBuffer());
  try {
    const { map, warnings } = readTerrain(bytes, file.name, options);
    return { kind: 'terrain', map, warnings: warnings.map(sentence), unknown: unknownWords(warnings) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const refusal = { ...error.origin, message: error.problem };
    const unknown = unknownWords([refusal]);
    if (unknown.length > 0) return { kind: 'terrain', warnings: [sentence(refusal)], unknown };
    if (error.problem.startsWith('This is a campaign')) return { kind: 'campaign' };
    if (error.problem.startsWith('This is a dungeon map')) {
      const map = readDungeonMap(bytes, file.name);
      return { kind: 'dungeon', map, warnings: map.warnings.map(sentence) };
    }
    if (/random tables|not a terrain map|web page/.test(error.problem)) return asTables(bytes, file.name);
    throw error;
  }
}
