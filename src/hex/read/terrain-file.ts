import { decodeText } from '../../input/decode.ts';
import { blaming, InputError, type Warning } from '../../input/error.ts';
import type { TerrainMap } from '../model.ts';
import { draftTextMapper } from './text-mapper.ts';
import { understand } from './understand.ts';

export interface TerrainOptions {
  readonly words?: ReadonlyMap<string, string> | undefined;
  readonly hexMiles?: number | undefined;
  readonly size?: { readonly columns: number; readonly rows: number } | undefined;
}

export function readTerrain(
  bytes: Uint8Array,
  file: string,
  options: TerrainOptions = {},
): { map: TerrainMap; warnings: Warning[] } {
  return blaming({ file }, () => {
    const draft = draftTextMapper(decodeText(bytes));
    if (!draft) throw new InputError('This is not a terrain map. Give a Text Mapper file.');
    const { map, warnings } = understand(draft, options.words ?? new Map());
    return { map, warnings: warnings.map((warning) => ({ ...warning, file })) };
  });
}
