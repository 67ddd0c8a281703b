import { basename, dirname, join } from 'node:path';
import { lock } from 'proper-lockfile';
import { Lookup } from '../campaign/lookup.ts';
import type { Campaign } from '../campaign/model.ts';
import { serialiseCampaign } from '../campaign/store.ts';
import { htmlWriters } from '../export/html.ts';
import { FRONT_PAGE } from '../export/pages.ts';
import type { Styles } from '../export/pictures.ts';
import { InputError } from '../input/error.ts';
import { asFileFault, kindAt } from './files.ts';
import { campaignFileAt, openCampaign } from './open.ts';
import { CAMPAIGN_FILE, saveFiles } from './save.ts';
import { stylesOf } from './styles.ts';

/** The largest campaigns hold the thread for many seconds, and the lock cannot be refreshed meanwhile. */
const STALE_MS = 120_000;
const WAITING = { retries: 600, minTimeout: 50, maxTimeout: 250 };

/**
 * Changes a saved campaign, and the book beside it if there is one. Commands that change one campaign at the same time
 * take turns, so that neither loses the other's edit.
 */
export async function amend(path: string, change: (lookup: Lookup<Campaign>) => Campaign): Promise<void> {
  if (path === '-') throw new InputError('An edit is saved in place, so it needs a campaign.json or its folder.');
  const file = campaignFileAt(path);
  // Every failure to lock is tried again, so one that waiting cannot cure is found first.
  const release = await lock(file, { stale: STALE_MS })
    .catch((error: NodeJS.ErrnoException) => {
      if (error.code === 'ELOCKED') return lock(file, { stale: STALE_MS, retries: WAITING });
      throw asFileFault(error, file, error.code === 'ENOENT' ? 'read' : 'written');
    })
    .catch((error: NodeJS.ErrnoException) => {
      throw error.code === 'ELOCKED'
        ? new InputError('Another command is still changing this. Try again.', { file })
        : error;
    });
  try {
    const before = await openCampaign(file);
    const campaign = change(before);
    if (campaign === before.campaign) return;
    const folder = dirname(file);
    const hasBook = basename(file) === CAMPAIGN_FILE && kindAt(join(folder, FRONT_PAGE)) === 'file';
    const book = hasBook ? htmlWriters(new Lookup(campaign), stylesOf((campaign.styles ?? {}) as Styles)) : [];
    saveFiles(folder, new Map([[basename(file), () => serialiseCampaign(campaign)], ...book]), true);
  } finally {
    await release();
  }
}
