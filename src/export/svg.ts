import type { Lookup } from '../campaign/lookup.ts';
import { nameOf } from '../book/voice.ts';
import { slug, untaken } from './file-names.ts';
import { drawMap, type Styles } from './pictures.ts';

/** Every map of a campaign, or of one site, by file name. `fontFaces` is CSS that the front end supplies. */
export function svgFiles(
  lookup: Lookup,
  options: Styles & { readonly only?: string | undefined; readonly fontFaces?: string } = {},
): Map<string, string> {
  const { only, fontFaces } = options;
  const files = new Map<string, string>();
  for (const map of lookup.all('region', 'floor')) {
    const site = map.parent === undefined ? map : lookup.get(map.parent);
    if (only !== undefined && site.id !== only && (site.parent !== only || lookup.get(only).kind === 'region'))
      continue;
    const title =
      map === site || lookup.children(site.id, 'floor').length === 1
        ? slug(nameOf(site))
        : `${slug(nameOf(site))}-${slug(map.name)}`;
    const { svg } = drawMap(lookup, map.id, options);
    const lettered = fontFaces ? svg.replace(/<\/svg>$/, () => `<style>${fontFaces}</style></svg>`) : svg;
    files.set(`${untaken(title, (name) => files.has(`${name}.svg`))}.svg`, lettered);
  }
  return files;
}
