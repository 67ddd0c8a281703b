import { Lookup } from '../../src/campaign/lookup.ts';
import type { Campaign } from '../../src/campaign/model.ts';
import { parseCampaign, serialiseCampaign } from '../../src/campaign/store.ts';
import { htmlFiles } from '../../src/export/html.ts';
import { pageFaults } from './pages.ts';
import { nameFaults, politicsFaults, roadFaults } from './region.ts';
import { siteFaults } from './sites.ts';

/** Everything that is wrong with a campaign once it has been saved and opened again, and with its book if that is asked for. */
export function campaignFaults(campaign: Campaign, { book = false, roads = true } = {}): string[] {
  const lookup = new Lookup(parseCampaign(serialiseCampaign(campaign)));
  const { root } = lookup;
  return [
    ...lookup.all('dungeon', 'castle').flatMap((site) =>
      siteFaults(lookup, site)
        .map((fault) => `${site.name}: ${fault}`)
        .toArray(),
    ),
    ...(roads ? roadFaults(lookup) : []),
    ...politicsFaults(lookup, root.kind === 'region' ? root : { hexMiles: 6 }),
    ...nameFaults(lookup),
    ...(book ? pageFaults(htmlFiles(lookup)) : []),
  ];
}
