import { join } from 'node:path';
import { Lookup } from '../campaign/lookup.ts';
import type { Campaign } from '../campaign/model.ts';
import { parseCampaign } from '../campaign/store.ts';
import { kindAt, nameFor, readBytes } from './files.ts';
import { CAMPAIGN_FILE } from './save.ts';

export const campaignFileAt = (path: string): string => (kindAt(path) === 'folder' ? join(path, CAMPAIGN_FILE) : path);

/** Opens a `campaign.json`, or the one in a folder. JSON is always UTF-8. */
export async function openCampaign(path: string): Promise<Lookup<Campaign>> {
  const file = campaignFileAt(path);
  return new Lookup(parseCampaign(new TextDecoder().decode(await readBytes(file, 'fileBytes')), nameFor(file)));
}
