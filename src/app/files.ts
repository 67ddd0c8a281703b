import { signal } from '@preact/signals';
import type { Campaign } from '../campaign/model.ts';
import type { DungeonOptions } from '../region/lone-dungeon.ts';
import type { RegionOptions } from '../region/region.ts';
import type { CommonOptions } from '../region/start.ts';
import type { Tool } from './address.ts';
import { go } from './navigation.ts';
import { dismiss, notices, report, telling, warn } from './notices.ts';
import { create, inTurn, newSeed, openCampaignFile, opened } from './session.ts';
import { styles } from './store/preferences.ts';
import { work } from './work/client.ts';
import type { Parcel } from './work/parcel.ts';

/** A file that was dropped for a tool. Each has its own `key`, so that the tool starts afresh with it. */
export const handed = signal<{ tool: Tool; key: symbol; text?: string; picture?: File } | undefined>(undefined);

/** A terrain map with words that only the referee can explain. */
export interface Puzzle {
  readonly file: File;
  readonly options: RegionOptions;
  readonly words: ReadonlyMap<string, string>;
  readonly unknown: readonly string[];
  readonly warnings: readonly string[];
}

export const puzzle = signal<Puzzle | undefined>(undefined);

/** A new campaign is for the same party and house rules as the open one, unless the user says otherwise. */
export function usualOptions(): CommonOptions {
  const campaign = opened.value?.campaign;
  return { ...campaign?.settings, tables: campaign?.tables, seed: newSeed() };
}

export function handTo(tool: Tool, contents: { text: string } | { picture: File }): void {
  handed.value = { tool, key: Symbol(), ...contents };
  go(tool);
}

/** Opens a file of any kind that is known. `options` are for the campaign that is rolled on a map. */
export async function openFile(
  file: File,
  options: RegionOptions & DungeonOptions = usualOptions(),
  words: ReadonlyMap<string, string> = new Map(),
): Promise<void> {
  for (const notice of notices.value) if (notice.tone === 'error') dismiss(notice);
  if (file.type.startsWith('image/')) return handTo('brush', { picture: file });
  const asked = { file, words, hexMiles: options.hexMiles, size: options.size };
  const found = await telling(() => inTurn(() => work(`Reading ${file.name}`, 'identify', asked)));
  if (!found) return;
  if (found.kind === 'campaign') await openCampaignFile(file);
  else if ('text' in found) handTo(found.kind, { text: found.text });
  else if (found.kind === 'dungeon') {
    const made = await create({ kind: 'dungeon', options: { ...options, map: found.map } });
    if (made && found.warnings.length > 0) warn(found.warnings);
  } else {
    const { map, warnings, unknown } = found;
    const ask = (): void => void (puzzle.value = { file, options, words, unknown, warnings });
    if (!map) return ask();
    const made = await create({ kind: 'region', options: { ...options, terrain: map } });
    if (made && warnings.length > 0)
      warn(warnings, unknown.length > 0 ? { label: 'Explain the words', run: ask } : undefined);
  }
}

/** The page's own copy of Alegreya, for files that must stand alone. */
function fontFaces(): string {
  const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
  return rules.flatMap((rule) => (rule instanceof CSSFontFaceRule ? [rule.cssText] : [])).join('');
}

export async function download(parcel: Parcel, campaign?: Campaign): Promise<void> {
  const full = { ...styles.value, ...parcel, fontFaces: fontFaces() };
  const file = await telling(() =>
    inTurn(() => work('Preparing the download', 'wrap', full, campaign ?? opened.value!.campaign)),
  );
  if (!file) return;
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  report([`Sent ${file.name} to the browser’s downloads.`]);
}
