import type { Making } from '../campaign/draft.ts';
import type { Monsters } from '../campaign/entities/cast.ts';
import { encounterRow, facesFor, isFair, isTooDeadly, makeBand, type Strength, strengthOf } from '../cast/bands.ts';
import { identify, type Named } from '../cast/creatures.ts';
import { Habits } from '../cast/habits.ts';
import { nameVariables, unused } from '../cast/names.ts';
import { parseHitDice, threat } from '../cast/stats.ts';
import { levelVariables } from '../stocking/hoard.ts';
import type { Row } from '../tables/model.ts';
import type { Result } from '../tables/result.ts';
import type { Deck } from '../tables/roller.ts';
import { meetsBoss } from '../theme/odds.ts';
import { CALLS_BOSS } from '../theme/sections.ts';
import type { Theme } from '../theme/theme.ts';

/** The encounters of one dungeon, which rise through its theme's table to the boss. */
export class Escalation {
  readonly #theme: Theme;
  readonly #table: string;
  readonly #deck: Deck = new Set();
  readonly #habits = new Habits();
  readonly #met = new Set<Row>();

  constructor(theme: Theme) {
    this.#theme = theme;
    this.#table = theme.tables('Encounters')[0]!;
  }

  isBoss(row: Result): boolean {
    return row.index === row.table.table.rows.length - 1;
  }

  /** In a planned dungeon: `depth` runs from 0 at the first monster to 1 at the boss, and scales the bonus. */
  rollAt(band: Making<'monsters'>, depth: number, level: number): Monsters {
    const { dice, table } = band.tables.get(this.#table);
    const modifier = Math.max(0, Math.round(depth * ((table.rows.at(-1)!.min ?? 0) - (dice.low + dice.high) / 2)));
    const strength = strengthOf(band, depth < 0.5 ? 'Shallow' : 'Deep', level);
    return this.meet(band, this.#minion(band, strength, this.#deck, modifier), strength);
  }

  /** In a delve, before the boss: the die plus 1 for each earlier encounter, and again if it is too deadly. */
  rollRising(area: Making, earlier: number, level: number): { row: Result; boss: boolean } {
    const variables = { ...levelVariables(area, level), ...nameVariables(area) };
    const row = area.roll('creature', this.#table, { modifier: earlier, variables });
    const boss = meetsBoss(row.table, row.total);
    const spared = !boss && this.#isTooDeadly(area, row, level);
    return { row: spared ? this.#minion(area, strengthOf(area, 'Deep', level), this.#deck, earlier) : row, boss };
  }

  /** In a delve, after the boss: the die alone, and again if it gives the boss or is too deadly. */
  rollAfterBoss(area: Making, level: number): Result {
    const row = area.roll('creature', this.#table, { variables: levelVariables(area, level) });
    return this.isBoss(row) || this.#isTooDeadly(area, row, level)
      ? this.#minion(area, strengthOf(area, 'Deep', level), this.#deck, 0)
      : row;
  }

  /** Any row but the boss's: one that is not too strong, else one that can be weakened, else the default theme's. */
  #minion(making: Making, strength: Strength, deck: Deck, modifier: number): Result {
    const variables = levelVariables(making, strength.level);
    const minion = (row: Result): boolean => !this.isBoss(row);
    const fair = (row: Result): boolean =>
      minion(row) && isFair(making, this.#identify(making, row, row.cell()), strength);
    const tameable = (row: Result): boolean => minion(row) && !this.#isTooDeadly(making, row, strength.level);
    return (
      making.among('creature', this.#table, { where: fair, modifier, deck, variables }) ??
      making.among('creature', this.#table, { where: fair, deck, variables }) ??
      making.among('creature', this.#table, { where: tameable, deck, variables }) ??
      making.roll('creature', this.#theme.tables('Encounters').at(-1)!, { where: fair, deck, variables })
    );
  }

  #isTooDeadly(making: Making, row: Result, level: number): boolean {
    return isTooDeadly(making, this.#identify(making, row, row.cell()), level);
  }

  #identify(making: Making, row: Result, written = row.plain()): Named {
    return identify(making, written, this.#theme.tables('Creatures'), row.origin);
  }

  /** The band of a row that has come up. Only the first of a kind gives a sign. */
  meet(band: Making<'monsters'>, row: Result, strength: Strength, name?: string): Monsters {
    const again = this.#met.has(row.row);
    this.#met.add(row.row);
    const sign = again ? '' : row.plain('Sign');
    return makeBand(band, { named: this.#identify(band, row), strength, name, row, habits: this.#habits, sign });
  }

  /** A creature that the referee placed by hand. */
  place(band: Making<'monsters'>, written: string, level: number): Monsters {
    const named = identify(band, written, this.#theme.tables('Creatures'));
    // The referee's choice is never rescaled, though its numbers suit the party.
    const strength = { ...strengthOf(band, 'Deep', level), fixed: true };
    return makeBand(band, { named, strength });
  }

  /** The boss, and followers to make up its strength. `holder` takes the place of the theme's own. */
  boss(area: Making<'area'>, band: Making<'monsters'>, level: number, holder?: Named, rolled?: Result): Monsters {
    const strength = strengthOf(band, 'Boss', level);
    const met = holder
      ? makeBand(band, { named: holder, strength, habits: this.#habits })
      : this.#themeBoss(band, strength, rolled);
    this.#addFollowers(area, met, strength);
    return met;
  }

  #themeBoss(band: Making<'monsters'>, strength: Strength, rolled: Result | undefined): Monsters {
    const { level } = strength;
    const variables = { ...levelVariables(band, level), ...nameVariables(band) };
    const last =
      rolled && this.isBoss(rolled)
        ? rolled
        : band.take('creature', this.#table, 'forced', (row) => this.isBoss(row), variables)!;
    const fair = (row: Result): boolean => isFair(band, this.#identify(band, row, row.cell()), strength);
    const tameable = (row: Result): boolean => !this.#isTooDeadly(band, row, level);
    const [bosses, how] = [this.#theme.tables('Bosses')[0]!, { deck: band.draft.deck, variables }];
    const row = CALLS_BOSS.test(last.cell())
      ? (band.among('creature', bosses, { ...how, where: fair }) ??
        band.roll('creature', bosses, { ...how, where: tameable }))
      : last;
    return this.meet(
      band,
      row,
      strength,
      row.cell('Name') ? unused(band, () => row.about('name').plain('Name')) : undefined,
    );
  }

  #addFollowers(area: Making, boss: Monsters, strength: Strength): void {
    const { level } = strength;
    const { stats } = area.draft.get(boss.creature, 'creature');
    const hitDice = stats ? strength.hitDice - threat(parseHitDice(stats.hitDice)) * boss.count : 0;
    if (hitDice >= Math.max(1, level / 2)) {
      const followers = area.child('monsters', 'followers');
      const rest = { ...strengthOf(followers, 'Shallow', level), hitDice };
      this.meet(followers, this.#minion(followers, rest, this.#deck, 0), rest);
    }
  }

  wandering(dungeon: Making, rows: number, level: number): void {
    const table = dungeon.child('encounters', 'wandering');
    const strength = strengthOf(table, 'Wandering', level);
    const deck: Deck = new Set();
    const roll = (): Named => this.#identify(table, this.#minion(table, strength, deck, 0));
    const rolled = Array.from({ length: rows }, roll);
    // A short list of encounters gives a short table, not the same rows over again.
    const different = new Map(rolled.map((named) => [named.name, named])).values().toArray();
    const faces = facesFor(different.length);
    table.done({
      name: 'Wandering monsters',
      rows: different.slice(0, faces).map((named) => encounterRow(table, named, strength, this.#habits)),
    });
  }
}
