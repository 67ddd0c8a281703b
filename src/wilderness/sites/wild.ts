import type { Making } from '../../campaign/draft.ts';
import type { Encounters } from '../../campaign/entities/cast.ts';
import type { Spot } from '../../campaign/entities/wilderness.ts';
import { encounterRow, isFair, makeBand, type Strength, strengthOf, suits } from '../../cast/bands.ts';
import { identify, type Named } from '../../cast/creatures.ts';
import { Habits } from '../../cast/habits.ts';
import { fullBudget, stockingRule } from '../../stocking/budget.ts';
import { makeHoard } from '../../stocking/hoard.ts';
import type { Result } from '../../tables/result.ts';
import type { Deck } from '../../tables/roller.ts';
import { capitalised } from '../../text/english.ts';
import { kindOf, type Reference } from '../../text/spans.ts';
import { Dealer } from '../../theme/dealer.ts';
import { DEFAULT_THEME, themeNamed } from '../../theme/theme.ts';
import { regionRule } from '../rules.ts';
import { type Locale, rollScene, sceneFields } from './scene.ts';

/** A creature from the terrain's table: one that suits the strength as it stands, or else one that can be made stronger. */
function rollCreature(
  making: Making,
  terrain: string,
  strength: Strength,
  deck: Deck,
  wanted: (row: Result) => boolean,
): Named {
  const table = `${capitalised(terrain)} Encounters`;
  const fair = (row: Result): boolean =>
    wanted(row) && isFair(making, identify(making, row.cell(), [], row.origin), strength);
  const row =
    making.among('creature', table, { where: (each) => wanted(each) && suits(making, each, strength), deck }) ??
    making.roll('creature', table, { where: fair, deck });
  return identify(making, row.plain(), [], row.origin);
}

/** A creature of the terrain that would lie in wait, or keep a lair. */
export function rollMenace(making: Making, terrain: string, strength: Strength): Named {
  return rollCreature(
    making,
    terrain,
    strength,
    making.draft.deck,
    (row) => !making.find('creature', 'Peaceable Creatures', row.cell()),
  );
}

/** Puts a band from the terrain's table in a place, and returns what its text may call it. `kind` is a row of Encounter Strength. */
export function haunt(place: Making, kind: string, { terrain, level }: Pick<Locale, 'terrain' | 'level'>): Reference {
  const band = place.child('monsters', 'band');
  const strength = strengthOf(band, kind, level);
  return kindOf(makeBand(band, { named: rollMenace(band, terrain, strength), strength, waiting: kind === 'Ambush' }));
}

export function makeAmbush(ambush: Making<'ambush'>, locale: Locale): Spot {
  const creatures = haunt(ambush, 'Ambush', locale);
  return ambush.done(sceneFields(rollScene(ambush, 'Ambushes', locale, { creatures })));
}

export function makeLair(lair: Making<'lair'>, locale: Locale): Spot {
  const scene = rollScene(lair, 'Lairs', locale, { creatures: haunt(lair, 'Lair', locale) });
  const worthGp = Math.ceil(
    (fullBudget(lair, locale.level) * stockingRule(lair, 'Thousandths of a budget in a lair')) / 1000,
  );
  const dealer = new Dealer(themeNamed(lair.tables, DEFAULT_THEME));
  makeHoard(lair.child('hoard', 'hoard'), dealer, {
    worthGp,
    level: locale.level,
    hiding: scene.row.plain('Hiding place'),
    roomy: true,
  });
  return lair.done(sceneFields(scene));
}

export function makeEncounterTable(
  table: Making<'encounters'>,
  name: string,
  terrain: string,
  level: number,
): Encounters {
  const deck: Deck = new Set();
  const habits = new Habits();
  const rows = Array.from({ length: regionRule(table, 'Rows in an encounter table') }, (_, i) => {
    // Every fourth is one to run from.
    const strength = strengthOf(table, i % 4 === 3 ? 'Lair' : 'Wandering', level);
    return encounterRow(
      table,
      rollCreature(table, terrain, strength, deck, () => true),
      strength,
      habits,
    );
  });
  return table.done({ name, rows });
}
