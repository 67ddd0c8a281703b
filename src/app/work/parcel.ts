import { strToU8, zipSync } from 'fflate';
import { nameOf } from '../../book/voice.ts';
import { Lookup } from '../../campaign/lookup.ts';
import type { Campaign } from '../../campaign/model.ts';
import { playersView } from '../../campaign/players.ts';
import { serialiseCampaign } from '../../campaign/store.ts';
import { slug } from '../../export/file-names.ts';
import { htmlFiles, type HtmlOptions } from '../../export/html.ts';
import { svgFiles } from '../../export/svg.ts';
import { InputError } from '../../input/error.ts';
import { journalMarkdown } from '../../play/journal.ts';

/** Something to download. */
export interface Parcel extends HtmlOptions {
  readonly what: 'campaign' | 'book' | 'maps' | 'journal';
  readonly players?: boolean;
}

/** One file as it is, or several as a zip. */
export function wrapParcel(whole: Lookup<Campaign>, { what, players, ...options }: Parcel): File {
  if (what === 'campaign')
    return new File([serialiseCampaign(whole.campaign)], 'campaign.json', { type: 'application/json' });
  if (what === 'journal')
    return new File([journalMarkdown(whole)], `${slug(nameOf(whole.root))}-journal.md`, { type: 'text/markdown' });
  const lookup = players ? new Lookup(playersView(whole.campaign, options.only)) : whole;
  const files = [...(what === 'book' ? htmlFiles : svgFiles)(lookup, options)];
  const [first] = files;
  if (!first) throw new InputError('There is no map here to download. The key for a map on paper is in the book.');
  const title = `${slug(nameOf(lookup.get(options.only ?? lookup.campaign.root)))}${players ? '-players' : ''}`;
  if (files.length === 1) {
    const [extension, type] = what === 'book' ? ['html', 'text/html'] : ['svg', 'image/svg+xml'];
    return new File([first[1]], `${title}.${extension}`, { type });
  }
  const zipped = zipSync(Object.fromEntries(files.map(([name, text]) => [name, strToU8(text)])), { level: 3 });
  return new File([zipped as Uint8Array<ArrayBuffer>], `${title}-${what}.zip`, { type: 'application/zip' });
}
