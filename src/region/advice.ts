import { settle } from '../campaign/settings.ts';
import { misspelling } from '../cast/spelling.ts';
import { builtInTables } from '../content/built-in.ts';
import { Stream } from '../dice/stream.ts';
import { blaming, quoted, type Warning } from '../input/error.ts';
import { Roller } from '../tables/roller.ts';
import { CALLS_BOSS } from '../theme/sections.ts';
import { allThemes, type Theme, themeNamed } from '../theme/theme.ts';
import type { HandPlaced } from './lone-dungeon.ts';
import type { CommonOptions } from './start.ts';

/** What a referee should hear before a campaign is rolled: choices that will work, but hardly as they meant. */
export function adviceOn(options: CommonOptions & HandPlaced): Warning[] {
  const tables = builtInTables(options.tables);
  const roller = new Roller(tables, new Stream(options.seed));
  const theme = options.theme === undefined ? undefined : themeNamed(tables, options.theme);
  const placed = [...(options.placed ?? [])].flatMap(([number, { contents, text }]) => {
    const bestiaries = (theme ? [theme] : allThemes(tables)).flatMap((each) => each.tables('Creatures'));
    const fault = contents === 'monster' && text && misspelling(roller, text, bestiaries);
    return fault ? { message: `Area ${number}: ${fault}` } : [];
  });
  if (!theme) return placed;
  return [...unsuitedLevel(theme, settle(options).level), ...misspeltInTheme(roller, theme, options), ...placed];
}

function unsuitedLevel({ name, levels: { low, high } }: Theme, level: number): Warning[] {
  if (level >= low && level <= high) return [];
  const range = low === high ? `level ${low}` : `levels ${low}-${high}`;
  const outcome =
    level < low ? 'scaled down, but their powers may still be too much' : 'scaled up, but may still be easy';
  return [
    {
      message: `${quoted(name)} suits ${range}, and the party is level ${level}. Its creatures are ${outcome}. Choose another theme or level if that is not meant.`,
    },
  ];
}

function misspeltInTheme(roller: Roller, theme: Theme, { tables: own = [] }: CommonOptions): Warning[] {
  const names = [theme.own('Encounters'), theme.own('Bosses')];
  return own
    .filter(({ name }) => names.includes(name))
    .flatMap(({ rows, file }) =>
      rows.flatMap(({ cells: [cell = ''], line }) => {
        // What a template or a call gives is not known until it is rolled.
        if (/\{|\broll on\b/i.test(cell) || CALLS_BOSS.test(cell)) return [];
        const message = blaming({ file, line }, () => misspelling(roller, cell, theme.tables('Creatures')));
        return message ? { file, line, message } : [];
      }),
    );
}
