import type { Making } from '../campaign/draft.ts';
import type { Valuable } from '../campaign/entities/dungeon.ts';
import type { Result } from '../tables/result.ts';
import type { Text } from '../text/spans.ts';

const COINS_TO_THE_POUND = 10;
/** A hoard lists at most this many kinds of gem, and of jewellery, so that it can be read out. */
const MOST_KINDS = 2;
/** Cheap things that would come in greater numbers than these give way to better ones. */
const MOST_GEMS = 30;
const MOST_GOODS = 10;
const PRECIOUS_GP = 200;

export interface Itemised {
  readonly valuables: Valuable[];
  readonly magic: Text[];
}

export const poundsOf = (valuables: readonly Valuable[]): number =>
  valuables.reduce((sum, { pounds }) => sum + pounds, 0);

/** Turns a share into things that are worth exactly that. `rollObject` gives the place's own kind of treasure. */
export function itemise(
  hoard: Making,
  worthGp: number,
  level: number,
  rollObject: (where: (row: Result) => boolean) => Result,
): Itemised {
  const { deck } = hoard.draft;
  const parts = hoard.look('valuables', 'Hoard Parts', worthGp);
  const valuables: Valuable[] = [];
  let leftGp = worthGp;
  const portion = (column: string): number => Math.min(leftGp, Math.floor((worthGp * parts.amount(column, 0)) / 100));
  const take = (
    kind: Valuable['kind'],
    name: () => string,
    count: number,
    eachGp: number,
    eachPounds: number,
  ): number => {
    if (!(count >= 1 && eachGp > 0)) return 0;
    const gp = Math.round(count * eachGp);
    valuables.push({ kind, name: name(), count, gp, pounds: Math.round(count * eachPounds * 10) / 10 });
    leftGp -= gp;
    return gp;
  };
  /** Spends a portion on a few rows of a table, as many of each as it buys. */
  const buy = (
    kind: Valuable['kind'],
    column: string,
    kinds: number,
    roll: (gp: number) => Result,
    name: string | number,
  ): void => {
    for (let gp = portion(column), left = kinds; gp > 0 && left > 0; left--) {
      const row = roll(gp);
      const each = row.amount('gp');
      const count = Math.floor(gp / each / left) || Math.floor(gp / each);
      gp -= take(kind, () => row.plain(name), count, each, row.rate('Pounds', 0));
    }
  };

  const objectGp = roundFigure(portion('Object'));
  if (objectGp > 0) {
    const object = rollObject((row) => (readObject(hoard, row.cell()).gp ?? 0) <= worthGp);
    const { name, gp = objectGp } = readObject(hoard, object.plain());
    if (gp <= worthGp) take('goods', () => name, 1, gp, object.rate('Pounds', 1));
  }
  const priced = (gp: number, most: number) => (row: Result) => {
    const price = row.dice('gp')?.low ?? 0;
    return price <= gp && price >= Math.min(gp / most, PRECIOUS_GP);
  };
  buy('goods', 'Goods', 1, (gp) => hoard.roll('valuables', 'Goods', { deck, where: priced(gp, MOST_GOODS) }), 0);
  buy('jewellery', 'Jewellery', MOST_KINDS, () => hoard.roll('valuables', 'Jewellery', { deck }), 0);
  buy(
    'gems',
    'Gems',
    worthGp < 500 ? 1 : MOST_KINDS,
    (gp) => hoard.roll('valuables', 'Gems', { where: priced(gp, MOST_GEMS) }),
    'Gem',
  );

  const coins = (row: Result, mostPounds: number): void => {
    const [name, toTheGp] = [row.plain(), row.rate('To the gp')];
    const step = Math.max(1, Math.round(1 / toTheGp));
    const gp = Math.floor(Math.min(leftGp, (mostPounds * COINS_TO_THE_POUND) / toTheGp) / step) * step;
    take('coins', () => name, Math.round(gp * toTheGp), 1 / toTheGp, 1 / COINS_TO_THE_POUND);
  };
  const [gold, platinum] = [hoard.look('valuables', 'Coins', 'gp'), hoard.look('valuables', 'Coins', 'pp')];
  const change = hoard.roll('valuables', 'Coins');
  if (change.index !== gold.index) coins(change, change.amount('Pounds'));
  const heavy = leftGp - gold.amount('Pounds') * COINS_TO_THE_POUND;
  if (heavy > 0) coins(platinum, (heavy * platinum.rate('To the gp')) / COINS_TO_THE_POUND);
  take('coins', () => gold.plain(), leftGp, 1, 1 / COINS_TO_THE_POUND);

  const suitsLevel = (row: Result): boolean => row.amount('Level', 1) <= level + 1;
  const magical = hoard.total('magic', 'd6') <= parts.amount('Magic', 0);
  return {
    valuables: merged(valuables),
    magic: magical ? [hoard.text('magic', 'Magic Items', { deck, where: suitsLevel })] : [],
  };
}

const PRICE = /(?:[\s,:–—-]+|\s*\()(?:worth |value:? )?(\d[\d,]*) ?([cseg]p|pp)\)?\.?$/i;

/** A theme's treasure as a referee writes it: "a silver mask (200 gp)" is a "silver mask" that keeps its own price. */
function readObject(hoard: Making, written: string): { name: string; gp?: number } {
  const price = /[cseg]p|pp/i.test(written.slice(-4)) ? PRICE.exec(written.slice(0, 500)) : null;
  const name = written.slice(0, price?.index).replace(/^an? |\.$/gi, '');
  if (!price) return { name };
  const toTheGp = hoard.find('valuables', 'Coins', price[2]!)?.rate('To the gp') ?? 1;
  return { name, gp: Math.max(1, Math.round(Number(price[1]!.replaceAll(',', '')) / toTheGp)) };
}

/** Down to two significant figures, as an appraiser would put it. */
function roundFigure(gp: number): number {
  const step = Math.max(5, 10 ** (String(gp).length - 2));
  return gp - (gp % step);
}

/** Two lots of the same thing at the same price are one lot. */
export function merged(valuables: readonly Valuable[]): Valuable[] {
  const lots = Map.groupBy(valuables, ({ name, gp, count }) => `${name} ${gp / count}`).values();
  return lots
    .map((same) =>
      same.reduce((a, b) => ({
        ...a,
        count: a.count + b.count,
        gp: a.gp + b.gp,
        pounds: Math.round((a.pounds + b.pounds) * 10) / 10,
      })),
    )
    .toArray();
}
