import { decodeText } from '../../input/decode.ts';
import { blaming, InputError, type Warning } from '../../input/error.ts';
import { unpack } from '../../input/unpack.ts';
import type { TerrainMap } from '../model.ts';
import { worldOfGeoJson } from './azgaar-geojson.ts';
import { worldOfJson } from './azgaar-json.ts';
import type { Draft } from './draft.ts';
import type { Scale } from './frame.ts';
import { draftHexList, hasListHeader } from './hex-list.ts';
import { wordReader, type WordReader } from './meanings.ts';
import { resample } from './resample.ts';
import { rowsOf } from './sheet.ts';
import { draftTextMapper } from './text-mapper.ts';
import { understand } from './understand.ts';
import { draftWordGrid } from './word-grid.ts';
import { draftWorldographer } from './worldographer.ts';
import { notTerrain, refuseBinary, refuseOtherText, wrongJson } from './wrong-kind.ts';

/** `hexMiles` and `size` bear only on a map that has no hexes of its own. Give them only if the referee did. */
export interface TerrainOptions extends Scale {
  /** What the referee says that some words stand for: a terrain, any known word, or `ignore`. */
  readonly words?: ReadonlyMap<string, string> | undefined;
}

/** Reads a terrain map in any format that is known, going by its contents. `file` is only named in messages. */
export function readTerrain(
  bytes: Uint8Array,
  file: string,
  options: TerrainOptions = {},
): { map: TerrainMap; warnings: Warning[]; resampled: boolean } {
  const words = options.words ?? new Map<string, string>();
  const read = wordReader(words);
  return blaming({ file }, () => {
    const contents = unpack(bytes);
    refuseBinary(contents);
    const draft = draftOf(decodeText(contents), options, read);
    const { map, warnings } = understand(draft, words);
    return { map, warnings: warnings.map((warning) => ({ ...warning, file })), resampled: draft.resampled === true };
  });
}

function draftOf(text: string, scale: Scale, read: WordReader): Draft {
  const start = text.trimStart().slice(0, 1000);
  if (start === '')
    throw new InputError('The file is empty. Save the map into it, or leave out --terrain to have one made.');
  if (/^(?:\{\s*["}]|\[\s*[{\]])/.test(start)) return draftOfJson(text, scale);
  if (/^(?:<\?xml[^>]*>\s*)?<map\s/.test(start)) return draftWorldographer(text);

  // A list of hexes with tabs between its cells would pass for a Text Mapper map, but for its header.
  const isList = hasListHeader(rowsOf(start, read).rows);
  const mapped = isList ? undefined : draftTextMapper(text);
  if (mapped?.hexes.some(({ words }) => read(words).ground)) return mapped;
  if (!isList) refuseOtherText(text);
  const { rows, refuseBadQuotes } = rowsOf(text, read);
  const sheet = draftHexList(rows) ?? draftWordGrid(rows, read);
  if (sheet) refuseBadQuotes();
  const draft = sheet ?? mapped;
  if (!draft) throw notTerrain();
  return draft;
}

function draftOfJson(text: string, scale: Scale): Draft {
  let json: object;
  try {
    json = JSON.parse(text) as object;
  } catch {
    throw new InputError('This is JSON, but damaged or cut short. Export it again.');
  }
  if ('features' in json) return resample(worldOfGeoJson(json), scale);
  if ('info' in json && ('pack' in json || 'cells' in json)) return resample(worldOfJson(json), scale);
  throw wrongJson(json);
}
