import { join } from 'node:path';
import { nameOf } from '../book/voice.ts';
import { Lookup } from '../campaign/lookup.ts';
import type { Campaign } from '../campaign/model.ts';
import { serialiseCampaign } from '../campaign/store.ts';
import { slug, untaken } from '../export/file-names.ts';
import { htmlWriters } from '../export/html.ts';
import { FRONT_PAGE } from '../export/pages.ts';
import type { Styles } from '../export/pictures.ts';
import { counted } from '../text/english.ts';
import type { Saving, Shared } from './arguments.ts';
import { kindAt } from './files.ts';
import { CAMPAIGN_FILE, saveFiles } from './save.ts';
import { stylesOf } from './styles.ts';

/** Saves a new campaign with its book, and says where they are and what they hold. */
export function saveCampaign(
  campaign: Campaign,
  options: Shared & Saving & Styles,
): { name: string; seed: string; book: string; campaign: string; holds: string } {
  const lookup = new Lookup(campaign);
  const name = nameOf(lookup.root);
  const within = (folder: string): string => join(options.output ?? '', folder);
  const folder =
    options.output !== undefined && options.count === 1
      ? options.output
      : within(untaken(slug(name), (each) => kindAt(within(each)) !== undefined));
  const styles = stylesOf(options);
  const { mapStyle, planStyle } = styles;
  const chosen = (options.mapStyle ?? options.planStyle) && { styles: { mapStyle, planStyle } };
  const files = new Map([
    [CAMPAIGN_FILE, () => serialiseCampaign({ ...campaign, ...chosen })],
    ...htmlWriters(lookup, styles),
  ]);
  saveFiles(folder, files, options.force);
  const onMap = (kind: 'settlement' | 'castle' | 'dungeon'): string =>
    counted(lookup.all(kind).filter(({ hex }) => hex).length, kind);
  const sites =
    lookup.root.kind === 'region'
      ? [counted(lookup.atlas.cells.length, 'hex'), onMap('settlement'), onMap('castle'), onMap('dungeon')]
      : [];
  const holds = [...sites, counted(lookup.all('area').length, 'keyed area')].join(', ');
  return { name, seed: campaign.seed, book: join(folder, FRONT_PAGE), campaign: join(folder, CAMPAIGN_FILE), holds };
}
