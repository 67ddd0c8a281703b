/** The version of `campaign.json` that this release writes. */
export const FORMAT = 1;
