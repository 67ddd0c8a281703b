import type { Making } from '../../campaign/draft.ts';
import type { Creature, Encounters } from '../../campaign/entities/cast.ts';
import type { Spot } from '../../campaign/entities/wilderness.ts';
import { encounterRow, makeBand, type Strength, strengthOf, suits } from '../../cast/bands.ts';
import { identify, type Named } from '../../cast/creatures.ts';
import { fullBudget, stockingRule } from '../../stocking/budget.ts';
import { makeHoard } from '../../stocking/hoard.ts';
import type { Deck } from '../../tables/roller.ts';
import { capitalised, plural } from '../../text/english.ts';
import { Dealer } from '../../theme/dealer.ts';
import { DEFAULT_THEME, themeNamed } from '../../theme/theme.ts';
import { regionRule } from '../rules.ts';
import { type Locale, rollScene, sceneFields } from './scene.ts';

/** A creature from the terrain's encounter table, of a kind that suits the strength if there is one. */
export function rollWildCreature(
  making: Making,
  terrain: string,
  strength: Strength,
  deck: Deck = making.draft.deck,
): Named {
  const row = making.roll('creature', `${capitalised(terrain)} Encounters`, {
    where: (candidate) => suits(making, candidate, strength),
    deck,
  });
  return identify(making, row.plain(), [], row.origin);
}

/** Puts a band from the terrain's table in a place, and returns its creature. `kind` is a row of Encounter Strength. */
export function haunt(place: Making, kind: string, { terrain, level }: Pick<Locale, 'terrain' | 'level'>): Creature {
  const band = place.child('monsters', 'band');
  const strength = strengthOf(band, kind, level);
  const { creature } = makeBand(band, {
    named: rollWildCreature(band, terrain, strength),
    strength,
    waiting: kind === 'Ambush',
  });
  return place.draft.get(creature, 'creature');
}

export function makeAmbush(ambush: Making<'ambush'>, locale: Locale): Spot {
  const creatures = plural(haunt(ambush, 'Ambush', locale).name);
  return ambush.done(sceneFields(rollScene(ambush, 'Ambushes', locale, { creatures })));
}

export function makeLair(lair: Making<'lair'>, locale: Locale): Spot {
  const scene = rollScene(lair, 'Lairs', locale, { creatures: plural(haunt(lair, 'Lair', locale).name) });
  const worthGp = Math.ceil(
    (fullBudget(lair, locale.level) * stockingRule(lair, 'Percent of a budget in a lair')) / 100,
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
  const rows = Array.from({ length: regionRule(table, 'Rows in an encounter table') }, (_, i) => {
    // Every fourth is one to run from.
    const strength = strengthOf(table, i % 4 === 3 ? 'Lair' : 'Wandering', level);
    return encounterRow(table, rollWildCreature(table, terrain, strength, deck), strength);
  });
  return table.done({ name, rows });
}
