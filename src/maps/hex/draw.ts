import type { Lookup } from '../../campaign/lookup.ts';
import type { Box } from '../../plan/geometry.ts';
import { escaped } from '../../text/markup.ts';
import { LETTERING, type Linking, type Picture, rounded } from '../picture.ts';
import { drawCanyon, drawWaterways } from './channels.ts';

import { frameAround } from './frame.ts';
import { drawHexLines, drawLand, drawMargin, drawWater, traceEdge } from './ground.ts';
import { drawLabels } from './labels.ts';
import { fealtyEntries, legendEntries } from './legend.ts';
import { drawLongLabels } from './long-labels.ts';
import { drawChannels, drawMarks } from './marks.ts';
import { linkHexes, numberHexes } from './numbers.ts';
import { stroked, type Style } from './palette.ts';
import { drawStretches, stretchesOf } from './road-pens.ts';
import { drawScenery, plantScenery } from './scenery.ts';
import { newSheet, type Sheet } from './sheet.ts';
import { type Survey, survey } from './survey.ts';

export interface RegionOptions extends Linking {
  /** `ink` is black and white. `overlay` is roads and sites alone, exactly as large as the hexes, on nothing. */
  readonly style?: Style;
  /** Adds realms, lieges and allies, as one group of class `fealty`. */
  readonly fealty?: boolean;
}

/** Land, water and scenery, on paper that fills the page. */
function drawCountry(sheet: Sheet, { shores, rivers }: Survey, page: Box): string {
  const edge = traceEdge(sheet);
  const [grid, scenery] = [drawHexLines(sheet), drawScenery(sheet, plantScenery(sheet))];
  const canyons = rivers.filter(({ river }) => river.canyon);
  const waters = rivers.flatMap(({ river, reaches }) => (river.canyon ? [] : reaches));
  const { banks, streams } = drawWaterways(sheet.style, waters);
  return [
    drawLand(sheet, edge),
    ...canyons.map(({ reaches }) =>
      drawCanyon(
        sheet.style,
        reaches.map(({ curve }) => curve),
      ),
    ),
    banks,
    drawWater(sheet, shores),
    streams,
    drawMargin(sheet, edge, page),
    // Black lines would spoil the scenery, but faint ones over it keep the hexes of a forest apart.
    ...(sheet.style === 'ink' ? [grid, scenery] : [scenery, grid]),
  ].join('');
}

/** The halos are a second showing of the same text, because PDF renderers cannot paint a stroke under a fill. */
function drawNames(sheet: Sheet, { labels, longLabels }: Survey): string {
  const { guides, texts } = drawLongLabels(sheet, longLabels);
  const id = `${sheet.prefix}-names`;
  const soft = sheet.style === 'ink' ? '' : ' stroke-opacity=".85"';
  const halos = `<use href="#${id}" ${stroked(sheet.style, 'verge', 3.4)}${soft}/>`;
  return `${guides}${halos}<g id="${id}">${texts}${drawLabels(sheet, labels)}</g>`;
}

function pictureOf(sheet: Sheet, page: Box, title: string, drawing: string): Picture {
  const [width, height] = [rounded(page.right - page.left), rounded(page.bottom - page.top)];
  const svg = [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`,
    ` aria-label="${escaped(title)}">${sheet.stamps.definitions()}`,
    `<g transform="translate(${rounded(-page.left)} ${rounded(-page.top)})" fill="none" stroke-linecap="round"`,
    ` stroke-linejoin="round" font-family="${LETTERING}" text-anchor="middle">${drawing}</g></svg>`,
  ];
  return { svg: svg.join(''), width, height };
}

/**
 * The hex map of whatever a campaign holds. Nothing in it depends on the campaign's seed, so the players' view gives
 * the same country with less on it.
 */
export function drawRegion(lookup: Lookup, options: RegionOptions = {}): Picture {
  const sheet = newSheet(lookup.atlas, options.style ?? 'colour', options.prefix ?? 'region');
  const [region] = lookup.all('region');
  const heading = { title: region?.name ?? 'The wilderness', hexMiles: region?.hexMiles };
  const surveyed = survey(sheet, lookup, options.fealty);
  const stretches = stretchesOf(surveyed.roads);
  const { fealty } = surveyed;
  const whole = sheet.style !== 'overlay';
  const numbers = whole ? numberHexes(sheet) : '';
  const legend = whole ? legendEntries(sheet, { ...surveyed, stretches }) : undefined;
  const frame = legend && frameAround(sheet, heading, legend, fealty ? fealtyEntries(sheet, fealty) : []);
  const layers = [
    frame && drawCountry(sheet, surveyed, frame.page) + frame.drawing,
    drawChannels(sheet, surveyed.marks),
    drawStretches(sheet, stretches, 'paths'),
    fealty && `<g class="fealty">${fealty.drawing}${frame?.fealtyKey ?? ''}</g>`,
    drawMarks(sheet, surveyed.marks),
    numbers,
    drawNames(sheet, surveyed),
    linkHexes(sheet, surveyed.sites, options),
  ];
  return pictureOf(sheet, frame?.page ?? sheet.bounds, heading.title, layers.join(''));
}
