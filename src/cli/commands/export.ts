import { join } from 'node:path';
import { nameOf } from '../../book/voice.ts';
import { findEntity, findHex } from '../../campaign/find.ts';
import { Lookup } from '../../campaign/lookup.ts';
import { playersView } from '../../campaign/players.ts';
import { oneOf } from '../../campaign/settings.ts';
import { slug, untaken } from '../../export/file-names.ts';
import { htmlFiles } from '../../export/html.ts';
import type { Styles } from '../../export/pictures.ts';
import { svgFiles } from '../../export/svg.ts';
import { InputError, quoted } from '../../input/error.ts';
import type { Saving, Shared } from '../arguments.ts';
import { kindAt } from '../files.ts';
import { openCampaign } from '../open.ts';
import { saveFiles } from '../save.ts';
import { stylesOf } from '../styles.ts';
import { report } from '../terminal.ts';

const FORMATS = { html: htmlFiles, svg: svgFiles };

/** The id of the region, castle or dungeon that a name or a hex number stands for. */
function siteNamed(lookup: Lookup, typed: string): string {
  if (typed.trim().toLowerCase() === 'region' && lookup.root.kind === 'region') return lookup.root.id;
  const cell = findHex(lookup, typed);
  const named = cell ? lookup.inHex(cell.number, 'castle', 'dungeon')[0] : findEntity(lookup, typed);
  const site = named?.kind === 'ruin' ? lookup.children(named.id, 'dungeon')[0] : named;
  if (site && ['region', 'castle', 'dungeon'].includes(site.kind)) return site.id;
  throw new InputError(`${quoted(typed)} has no map of its own. Name a castle, a dungeon or the region.`);
}

export async function exportCampaign(
  path: string,
  options: Shared & Saving & Styles & { to: string; players?: boolean; only?: string },
): Promise<void> {
  const format = FORMATS[oneOf('The format', options.to, ['html', 'svg'])];
  const whole = await openCampaign(path);
  const only = options.only === undefined ? undefined : siteNamed(whole, options.only);
  if (format === htmlFiles && only !== undefined && whole.get(only).kind === 'region' && !options.players)
    throw new InputError('The hex map alone is a picture. Give --to svg, or leave out --only for the whole book.');
  const lookup = options.players ? new Lookup(playersView(whole.campaign, only)) : whole;
  const files = format(lookup, { ...stylesOf(options), only });
  if (files.size === 0)
    throw new InputError('There is no map here to export. A key for a map on paper exports as html.');
  const title = slug(`${nameOf(lookup.get(only ?? lookup.campaign.root))} ${options.players ? 'players' : options.to}`);
  const folder = options.output ?? untaken(title, (name) => kindAt(name) !== undefined);
  saveFiles(folder, files, options.force);
  await report(
    options.json,
    files.keys().map((name) => ({ file: join(folder, name) })),
    ({ file }) => file,
  );
}
