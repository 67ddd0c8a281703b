import { InputError, quoted, type Warning } from '../../input/error.ts';
import { LIMITS, refuseOver } from '../../input/limits.ts';
import { didYouMean } from '../../input/suggest.ts';
import { counted } from '../../text/english.ts';
import { isLand, layOut, type Atlas, type Cell } from '../atlas.ts';
import type { Hex, MapLine, MapSite, TerrainMap } from '../model.ts';
import { TERRAINS } from '../terrain.ts';
import { runDownstream } from './downstream.ts';
import { firstFew, placeKey, type Draft, type DraftHex, type DraftMark } from './draft.ts';
import { wordReader, type Reading, type WordReader } from './meanings.ts';
import { refuseEndless, stretchesOf } from './paths.ts';
import { VOCABULARY } from './vocabulary.ts';

interface ReadHex {
  readonly draft: DraftHex;
  readonly reading: Reading;
}

/** A word that was not understood, at one of its uses. */
interface Use {
  readonly word: string;
  readonly line?: number | undefined;
}

/** Turns what a file said into a terrain map, and says whatever had to be assumed or left out. */
export function understand(draft: Draft, words: ReadonlyMap<string, string>): { map: TerrainMap; warnings: Warning[] } {
  const read = wordReader([...(draft.dialect ?? []), ...words]);
  const kept = draft.hexes
    .map((hex) => ({ draft: hex, reading: read(hex.words) }))
    .filter(({ draft: hex, reading }) => !reading.blank || (hex.words === '' && hex.labels.length > 0));
  refuseOver('hexes', kept.length);
  if (kept.length === 0)
    throw new InputError('The map is blank: no hex has any terrain. Fill some in and save it again.');
  refuseScattered(kept.map((hex) => hex.draft));
  refuseUnknown(kept.filter(({ reading }) => !reading.ground));

  const hexes = Object.fromEntries(kept.map((hex) => [hex.draft.number, hexOf(hex)]));
  const atlas = layOut(draft.grid, hexes);
  const bare = kept.filter(({ reading }) => !reading.ground).map((hex) => hex.draft);
  borrowTerrain(bare.map(({ number }) => atlas.byNumber.get(number)!));
  const marks = (draft.marks ?? []).filter(({ hex }) => atlas.byNumber.has(hex));
  const sites = [
    ...kept
      .filter(({ reading }) => reading.sites.length > 0)
      .flatMap(({ draft: hex, reading }) =>
        sitesOf({ hex: hex.number, words: hex.words, name: hex.labels[0] }, reading),
      ),
    ...marks.flatMap((mark) => sitesOf(mark, read(mark.words))),
  ];
  const decoration = [
    ...unknownUses(kept),
    ...marks.flatMap((mark) => read(mark.words).unknown.map((word) => ({ word }))),
  ];
  const { lines, warnings } = linesOf(draft, atlas, read, words);
  return {
    map: { ...(draft.name && { name: draft.name }), grid: draft.grid, hexes, sites, lines },
    warnings: [...draft.warnings, ...warnOfDecoration(decoration), ...warnOfBare(bare), ...warnings],
  };
}

/** A hex far from all the others is a slip of the keyboard, and would make the picture all margin. */
function refuseScattered(hexes: readonly DraftHex[]): void {
  const [first] = hexes as [DraftHex];
  const stray = hexes.find(
    ({ column, row }) => Math.abs(column - first.column) + Math.abs(row - first.row) > LIMITS.hexes.most,
  );
  if (stray) {
    throw new InputError(
      `Hexes ${first.number} and ${stray.number} are over 40,000 hexes apart. Check their numbers.`,
      stray,
    );
  }
}

function hexOf({ draft, reading }: ReadHex): Hex {
  const hex: Hex = { column: draft.column, row: draft.row, terrain: 'plains', ...reading.ground };
  const notes = [...draft.labels.slice(1), ...(draft.notes ?? [])];
  if (draft.labels[0] !== undefined) hex.label = draft.labels[0];
  if (notes.length > 0) hex.notes = notes;
  if (draft.words) hex.words = draft.words;
  return hex;
}

/** The name goes to the first site alone, so that no two share it. */
function sitesOf({ hex, name, population }: DraftMark, { sites }: Reading): MapSite[] {
  return sites.map((kind, i) => ({ hex, kind, ...(i === 0 && name && { name }), ...(population && { population }) }));
}

const unknownUses = (hexes: readonly ReadHex[]): Use[] =>
  hexes.flatMap(({ draft, reading }) => reading.unknown.map((word) => ({ word, line: draft.line })));

function tally(uses: readonly Use[], noun: string): string {
  return firstFew(
    [...Map.groupBy(uses, ({ word }) => word)].map(([word, each]) => {
      const line = each[0]!.line;
      return `${quoted(word)} (${counted(each.length, noun)}${line === undefined ? '' : `, first on line ${line}`})`;
    }),
    30,
  );
}

const mendFor = (word: string, value: string): string =>
  `--word ${/^[\p{L}\d-]{1,40}$/u.test(word) ? word : quoted(word)}=${value}`;

function refuseUnknown(withoutGround: readonly ReadHex[]): void {
  const uses = unknownUses(withoutGround);
  if (!uses[0]) return;
  const { word, line } = uses[0];
  throw new InputError(
    `These terrain words are not known: ${tally(uses, 'hex')}. Say what each stands for, as in ` +
      `${mendFor(word, 'swamp')}, with a terrain (${TERRAINS.join(', ')}), a known word such as village, or ignore.` +
      (word.length > 4 ? didYouMean(word, VOCABULARY.keys()) : ''),
    { line },
  );
}

function warnOfDecoration(uses: readonly Use[]): Warning[] {
  if (!uses[0]) return [];
  const message =
    `These words are not known, so their hexes go by their other words: ${tally(uses, 'hex')}. ` +
    `To give one a meaning, use ${mendFor(uses[0].word, 'village')}, or a terrain, or ignore.`;
  return [{ message, line: uses[0].line }];
}

function warnOfBare(bare: readonly DraftHex[]): Warning[] {
  if (!bare[0]) return [];
  const numbers = firstFew(bare.map(({ number }) => number));
  const message = `No terrain is given for ${numbers}, so the land around is used. Add a terrain word to choose it.`;
  return [{ message, line: bare[0].line }];
}

/** Gives each bare hex the commonest terrain of the land around it. With none around, it stays plains. */
function borrowTerrain(bare: readonly Cell[]): void {
  const unsure = new Set(bare);
  for (const { hex, neighbours } of bare) {
    const around = neighbours.filter((next) => next !== undefined).filter((next) => isLand(next) && !unsure.has(next));
    const kinds = [...Map.groupBy(around, (next) => next.hex.terrain)].sort(([, a], [, b]) => b.length - a.length);
    hex.terrain = kinds[0]?.[0] ?? 'plains';
  }
}

function linesOf(
  draft: Draft,
  atlas: Atlas,
  read: WordReader,
  words: ReadonlyMap<string, string>,
): { lines: MapLine[]; warnings: Warning[] } {
  if (draft.lines.length === 0) return { lines: [], warnings: [] };
  refuseEndless(draft.lines);
  const numbers = new Map(atlas.cells.map(({ hex, number }) => [placeKey(hex), number]));
  const [lines, doubtful, strange]: [MapLine[], MapLine[], Use[]] = [[], [], []];
  for (const { word, waypoints, name, line, runsDownstream } of draft.lines) {
    const kind = read(word).line;
    if (!kind) {
      if (words.get(word) !== 'ignore') strange.push({ word, line });
      continue;
    }
    for (const stretch of stretchesOf(draft.grid, waypoints, (place) => numbers.get(placeKey(place)))) {
      (kind === 'river' && !runsDownstream ? doubtful : lines).push({ kind, ...stretch, ...(name && { name }) });
    }
  }
  const warnings = strange.slice(0, 1).map(({ word, line }) => ({
    line,
    message:
      `These paths are neither road nor river, and are left out: ${tally(strange, 'path')}. ` +
      `To keep one, use ${mendFor(word, 'trail')}, or road, highway, river or canyon.`,
  }));
  return { lines: [...runDownstream(atlas, doubtful), ...lines], warnings };
}
