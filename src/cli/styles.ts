import { oneOf } from '../campaign/settings.ts';
import { MAP_STYLES, PLAN_STYLES, type Styles } from '../export/pictures.ts';
import { fontFaces } from './fonts.ts';

/** How maps are to be drawn and lettered, from options that have not been checked. */
export function stylesOf({
  mapStyle = 'colour',
  planStyle = 'hatched',
  fealty,
}: Styles): Styles & { fontFaces: string } {
  return {
    mapStyle: oneOf('The map style', mapStyle.replace(/^color$/i, 'colour'), MAP_STYLES),
    planStyle: oneOf('The plan style', planStyle, PLAN_STYLES),
    fealty,
    fontFaces: fontFaces(),
  };
}
