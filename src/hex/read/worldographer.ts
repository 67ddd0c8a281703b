import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { decodeHTML } from 'entities';
import { InputError, quoted, type Warning } from '../../input/error.ts';
import { refuseOver } from '../../input/limits.ts';
import { counted } from '../../text/english.ts';
import type { Grid } from '../model.ts';
import type { Place } from '../numbering.ts';
import { placeKey, type Draft, type DraftHex, type DraftLine, type DraftMark } from './draft.ts';
import { oneLine } from './labels.ts';
import { placeAt, RISE, traceAll, type Spot } from './lattice.ts';

/** Words that only sort Worldographer's terrains and features into groups. */
const DIALECT = new Map(
  ['flat', 'classic', 'settlement', 'building', 'military', 'symbol', 'natural', 'structure', 'isometric', 'iso'].map(
    (word) => [word, 'ignore'],
  ),
);
const DIGITS = new Map([
  ['NONE', 1],
  ['TRIPLE_ZERO', 3],
]);
const PATH_TAG = /\b(?:river|stream|canyon|highway|road|trail)/i;
const SAVE_AGAIN = 'Open it in Worldographer and save it again.';

/** How the file's tiles and drawings lie on hexes. */
interface Sheet {
  readonly grid: Grid;
  readonly first: Place;
  readonly level: string | undefined;
}

function childrenOf(parent: XmlElement | undefined, ...path: string[]): XmlElement[] {
  return path.reduce(
    (elements, name) =>
      elements.flatMap(({ children }) =>
        children.filter((child) => child instanceof XmlElement && child.name === name),
      ) as XmlElement[],
    parent ? [parent] : [],
  );
}

function rootOf(text: string): XmlElement {
  try {
    // The declaration may say XML 1.1, which allows control characters that the parser does not.
    const plain = text.replace(/^\s*<\?xml[^>]*>/, '').replace(/&#(?:x0*1?[\da-f]|0*[12]?\d|0*3[01]);/gi, ' ');
    return parseXml(plain, { ignoreUndefinedEntities: true }).root!;
  } catch (error) {
    const cause = error instanceof XmlError ? error : undefined;
    const detail = cause ? ` (${cause.message.split(/ \(line|\n/)[0]})` : '';
    throw new InputError(`The Worldographer map is damaged or cut short${detail}. ${SAVE_AGAIN}`, {
      line: cause?.line,
    });
  }
}

function sheetOf(root: XmlElement, tiles: XmlElement): Sheet {
  const { hexOrientation = 'COLUMNS' } = root.attributes;
  if (hexOrientation !== 'COLUMNS' && hexOrientation !== 'ROWS') {
    throw new InputError(
      `The map's orientation is ${quoted(hexOrientation)}. Give a map of hexes, in columns or rows.`,
    );
  }
  const numbering = childrenOf(root, 'gridandnumbering')[0]?.attributes;
  const start = (text = ''): number => (/^-?\d{1,6}$/.test(text) ? Number(text) : 0);
  const first = { column: start(numbering?.numberFirstCol), row: start(numbering?.numberFirstRow) };
  const top = hexOrientation === 'COLUMNS' ? 'flat' : 'pointy';
  // The second line of hexes is always the shifted one, whatever number it is given.
  const shifted = (top === 'flat' ? first.column : first.row) & 1 ? 'even' : 'odd';
  return { grid: { top, shifted }, first, level: tiles.attributes.viewLevel };
}

function numberer(root: XmlElement): (place: Place) => string {
  const {
    numberOrder,
    numberPrePad = '',
    numberSeparator = '.',
  } = childrenOf(root, 'gridandnumbering')[0]?.attributes ?? {};
  const digits = DIGITS.get(numberPrePad) ?? 2;
  return ({ column, row }) => {
    const parts = (numberOrder === 'ROW_COL' ? [row, column] : [column, row]).map(
      (part) => (part < 0 ? '-' : '') + String(Math.abs(part)).padStart(digits, '0'),
    );
    // Run together, parts of differing lengths could give two hexes one number.
    const runTogether = numberSeparator === '' && parts.every((part) => part.length === digits);
    return parts.join(runTogether || /^[^\w\s]$/.test(numberSeparator) ? numberSeparator : '.');
  };
}

/** "Classic/Flat Beach" without the name of its set of pictures. */
const withoutSet = (name: string): string => name.slice(name.lastIndexOf('/') + 1).trim();

function hexesOf(root: XmlElement, tiles: XmlElement, { first }: Sheet): DraftHex[] {
  const list = childrenOf(root, 'terrainmap')[0]?.text.trim().split('\t') ?? [];
  const names = new Map(list.flatMap((name, i) => (i % 2 ? [] : [[list[i + 1]?.trim(), withoutSet(name)] as const])));
  const numberOf = numberer(root);
  // A <tilerow> is a column of the map, in both orientations.
  const columns = childrenOf(tiles, 'tilerow').map(({ text }) => text.match(/\S.*/g) ?? []);
  const hexes: DraftHex[] = [];
  columns.forEach((lines, across) =>
    lines.forEach((line, down) => {
      const [index, , icy] = line.trim().split(/\s+/);
      const name = names.get(index);
      const place = { column: first.column + across, row: first.row + down };
      if (name === undefined) {
        throw new InputError(`Hex ${numberOf(place)} has a terrain that the map does not list. ${SAVE_AGAIN}`);
      }
      if (name === 'Blank' || name === 'Border Only') return;
      hexes.push({
        ...place,
        number: numberOf(place),
        words: icy === '1' ? `Icy ${name}` : name,
        labels: [],
        notes: [],
      });
      refuseOver('hexes', hexes.length);
    }),
  );
  return hexes;
}

/** In the file's drawings a hex is 300 by 300, and the first is centred on 150, 150. */
function spotOf({ attributes }: XmlElement, { grid, first }: Sheet): Spot {
  const [x, y] = [Number(attributes.x) - 150, Number(attributes.y) - 150];
  return grid.top === 'flat'
    ? [(first.column + x / 225) * RISE, first.row + y / 300]
    : [first.column + x / 300, (first.row + y / 225) * RISE];
}

const isOnLevel = (level: string | undefined, sheet: Sheet): boolean => (level ?? sheet.level) === sheet.level;

function noteText(note: XmlElement): string {
  const html = childrenOf(note, 'notetext')[0]?.text ?? '';
  const text = decodeHTML(html.replace(/<\/?(?:p|br|div|li|h\d|t[dhr])\b[^<>]*>/gi, ' ').replace(/<[^<>]*>/g, ''));
  return [note.attributes.title ?? '', text].map(oneLine).filter(Boolean).join(': ');
}

/** Puts each feature, label and note in its hex, and counts those that have none. */
function annotate(root: XmlElement, hexes: readonly DraftHex[], sheet: Sheet): { marks: DraftMark[]; strays: number } {
  const byPlace = new Map(hexes.map((hex) => [placeKey(hex), hex]));
  const marks: DraftMark[] = [];
  let strays = 0;
  const things = ['feature', 'label', 'note'].flatMap((name) => childrenOf(root, `${name}s`, name));
  for (const thing of things) {
    const location = childrenOf(thing, 'location')[0] ?? thing;
    const hex = byPlace.get(placeKey(placeAt(sheet.grid, spotOf(location, sheet))));
    if (!hex || !isOnLevel(location.attributes.viewLevel, sheet)) {
      strays++;
      continue;
    }
    const label = childrenOf(thing, 'label')[0] ?? thing;
    const text = thing.name === 'note' ? noteText(thing) : oneLine(label.text);
    // A hex's name is shown to the players, and its notes are not.
    const secret = thing.name === 'note' || [thing, label].some(({ attributes }) => attributes.isGMOnly === 'true');
    if (text) (secret ? hex.notes! : hex.labels).push(text);
    if (thing.name === 'feature')
      marks.push({ hex: hex.number, words: withoutSet(thing.attributes.type ?? ''), name: text });
  }
  return { marks, strays };
}

/** Roads and rivers are only drawings, known by their tags. */
function linesOf(root: XmlElement, sheet: Sheet): { lines: DraftLine[]; untagged: number } {
  const shapes = childrenOf(root, 'shapes', 'shape');
  const strokes: { word: string; spots: Spot[] }[] = [];
  let untagged = 0;
  for (const shape of shapes) {
    const word = PATH_TAG.exec(shape.attributes.tags ?? '')?.[0].toLowerCase();
    if (!word || !isOnLevel(shape.attributes.currentShapeViewLevel, sheet)) {
      untagged++;
      continue;
    }
    childrenOf(shape, 'p').forEach((point, i) => {
      if (i === 0 || point.attributes.type === 'm') strokes.push({ word, spots: [] });
      strokes.at(-1)!.spots.push(spotOf(point, sheet));
    });
  }
  const traced = traceAll(
    sheet.grid,
    strokes.map(({ spots }) => spots),
  );
  return { lines: strokes.map(({ word }, i) => ({ word, waypoints: traced[i]! })), untagged };
}

export function draftWorldographer(text: string): Draft {
  const root = rootOf(text);
  const levels = childrenOf(root, 'tiles');
  const tiles = levels.find(({ attributes }) => attributes.viewLevel === root.attributes.lastViewLevel) ?? levels[0];
  if (!tiles) throw new InputError(`The Worldographer map has no tiles. ${SAVE_AGAIN}`);
  if (/^(?:BATTLEMAT|SETTLEMENT|COSMIC)$/.test(root.attributes.type ?? '')) {
    throw new InputError(`This is a ${root.attributes.type!.toLowerCase()} map. Give a world or kingdom map.`);
  }
  const sheet = sheetOf(root, tiles);
  const hexes = hexesOf(root, tiles, sheet);
  const { marks, strays } = annotate(root, hexes, sheet);
  const { lines, untagged } = linesOf(root, sheet);
  const stacked = childrenOf(root, 'extraTerrain', 'mapLayer', 'terrainAndLocation').length;
  const warnings: Warning[] = [
    levels.length > 1 &&
      `The map has ${levels.length} levels. The one last viewed, ${quoted(sheet.level ?? '')}, is read.`,
    strays > 0 && `Left out ${counted(strays, 'feature')} or text on blank hexes or another level.`,
    untagged > 0 && `Left out ${counted(untagged, 'shape')}. To keep one, tag it river, road or trail on this level.`,
    stacked > 0 && `Left out the terrain on extra layers in ${counted(stacked, 'hex')}. Only the base layer is read.`,
  ].flatMap((message) => (message ? [{ message }] : []));
  return { grid: sheet.grid, hexes, marks, lines, dialect: DIALECT, warnings };
}
