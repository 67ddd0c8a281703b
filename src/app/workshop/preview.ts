import { siteSection } from '../../book/book.ts';
import type { Section } from '../../book/tree.ts';
import { Lookup } from '../../campaign/lookup.ts';
import type { Campaign } from '../../campaign/model.ts';
import { builtInTables } from '../../content/built-in.ts';
import { drawMap } from '../../export/pictures.ts';
import type { Table } from '../../tables/model.ts';
import { TableSet } from '../../tables/set.ts';
import { hrefOf } from '../address.ts';

/** A campaign of one dungeon, with its pages of the book. */
export interface Preview {
  readonly campaign: Campaign;
  readonly section: Section;
  /** The SVG of each floor. */
  readonly maps: readonly string[];
}

export function previewOf(campaign: Campaign): Preview {
  const lookup = new Lookup(campaign);
  const href = (area: string): string => hrefOf('at', area);
  const maps = lookup.all('floor').map(({ id }, i) => drawMap(lookup, id, { prefix: `trial${i}`, href }).svg);
  return { campaign, section: siteSection(lookup, lookup.get(campaign.root, 'dungeon')), maps };
}

/** The house rules that a campaign would have with these tables added to its own. */
export const layered = (own: readonly Table[], tables: readonly Table[]): Table[] =>
  new TableSet(own).with(tables).all();

/** Unlike `allThemes`, this reads no settings, and so cannot be refused. */
export const themeNames = (own: readonly Table[]): string[] =>
  builtInTables(own)
    .all()
    .flatMap(({ name }) => /^(.+): About$/s.exec(name)?.[1] ?? []);
