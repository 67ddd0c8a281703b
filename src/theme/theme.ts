import { oneOf, TOP_LEVEL } from '../campaign/settings.ts';
import { Stream } from '../dice/stream.ts';
import { blaming, InputError, quoted } from '../input/error.ts';
import { LIMITS } from '../input/limits.ts';
import { didYouMean } from '../input/suggest.ts';
import { nameKey } from '../tables/names.ts';
import type { Result } from '../tables/result.ts';
import { Roller } from '../tables/roller.ts';
import type { TableSet } from '../tables/set.ts';
import { type Section, SECTIONS } from './sections.ts';

export const DEFAULT_THEME = 'Default';
const ABOUT = ': About';

function refuse(setting: Result, wanted: string): never {
  throw new InputError(`${setting.cell()} cannot be ${quoted(setting.cell(1))}. Give ${wanted}.`, setting.origin);
}

function wholeNumber(setting: Result, least: number): number {
  const number = Number(/^(\d[\d,]*)(?: [a-z ]*)?\.?$/i.exec(setting.plain(1))?.[1]!.replaceAll(',', ''));
  const { most } = LIMITS.areas;
  return number >= least && number <= most ? number : refuse(setting, `a whole number from ${least} to ${most}`);
}

/** A theme's settings, and the names of the tables behind its sections. */
export class Theme {
  readonly name: string;
  readonly summary: string;
  readonly levels: { readonly low: number; readonly high: number };
  /** In lower case. Empty means any. */
  readonly terrains: readonly string[];
  readonly entrances: readonly string[];
  readonly layout: 'built' | 'caves' | 'mixed';
  /** For delves: the dice for a chamber's exits, how many chambers ignore their minus, and the usual size. */
  readonly exits: string;
  readonly chambersBeforeDeadEnds: number;
  readonly targetAreas: number;
  readonly #reader: Roller;
  readonly #chains = new Map<Section, string[]>();

  constructor(name: string, tables: TableSet) {
    this.name = name;
    this.#reader = new Roller(tables, new Stream(name));
    for (const section of SECTIONS) {
      const names = new Set([name, DEFAULT_THEME].map((theme) => `${theme}: ${section}`));
      this.#chains.set(
        section,
        [...names].filter((table) => tables.find(table)),
      );
    }
    const [low = 1, high = low] = (this.setting('Levels')?.plain(1).match(/\d+/g) ?? [1, TOP_LEVEL]).map(Number);
    const layout = this.setting('Layout');
    const choices = (setting: string): string[] =>
      this.setting(setting)
        ?.list(1)
        .filter((word) => word !== 'any') ?? [];
    this.summary = this.#reader.find('', name + ABOUT, 'Summary')?.plain(1) ?? '';
    this.levels = { low, high };
    this.terrains = choices('Terrain');
    this.entrances = choices('Entrances');
    this.layout = blaming(layout?.origin ?? {}, () =>
      oneOf('Layout', layout?.plain(1) ?? 'built', ['built', 'caves', 'mixed']),
    );
    const exits = this.setting('Exits')!;
    this.exits = exits.dice(1)?.notation ?? refuse(exits, 'dice or a number, such as 1d4-1');
    this.chambersBeforeDeadEnds = wholeNumber(this.setting('Chambers before dead ends')!, 0);
    this.targetAreas = wholeNumber(this.setting('Target areas')!, 1);
  }

  /** The theme's own table for a section and then the default theme's, of those that exist. */
  tables(section: Section): readonly string[] {
    return this.#chains.get(section)!;
  }

  own(section: Section): string | undefined {
    return this.tables(section).find((table) => table.startsWith(`${this.name}: `));
  }

  setting(name: string): Result | undefined {
    return this.tables('About')
      .map((table) => this.#reader.find(name, table, name))
      .find((row) => row?.cell(1));
  }
}

const known = new WeakMap<TableSet, Theme[]>();

export function allThemes(tables: TableSet): readonly Theme[] {
  return known.getOrInsertComputed(tables, () =>
    tables
      .all()
      .filter(({ name }) => name.endsWith(ABOUT))
      .map(({ name }) => new Theme(name.slice(0, -ABOUT.length), tables)),
  );
}

export function themeNamed(tables: TableSet, name: string): Theme {
  const themes = allThemes(tables);
  const key = (text: string): string => nameKey(text.replaceAll('-', ' ').replace(/['’]/g, ''));
  const theme = themes.findLast((candidate) => key(candidate.name) === key(name));
  if (theme) return theme;
  const hint =
    didYouMean(
      name,
      themes.map((candidate) => candidate.name),
    ) || ' "marchwarden theme list" names them.';
  throw new InputError(`There is no theme or theme file named ${quoted(name)}.${hint}`);
}
