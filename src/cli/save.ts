import { lstatSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { writeFileSync as writeAtomically } from 'atomically';
import { PAGES_FOLDER } from '../export/pages.ts';
import { InputError } from '../input/error.ts';
import { asFileFault, kindAt } from './files.ts';

export const CAMPAIGN_FILE = 'campaign.json';

/** The pages of a large book, which a new book makes stale. */
const OUR_PAGE = /^(?:(?:castle|dungeon)-[0-9a-z]{8}|hexes-\d+|names)\.html$/;

export function refuseToOverwrite(folder: string, names: Iterable<string>, force: boolean | undefined): void {
  if (kindAt(folder) === 'file')
    throw new InputError('This is a file, and a folder is needed. Choose another name.', { file: folder });
  if (force || kindAt(folder) === undefined) return;
  for (const name of names) {
    const file = join(folder, name);
    if (kindAt(dirname(file)) !== 'folder' || !lstatSync(file, { throwIfNoEntry: false })) continue;
    throw new InputError('This already exists. Choose another place with -o, or overwrite it with --force.', { file });
  }
}

/**
 * Writes files into a folder, in order. Each one outside `pages/` is whole or not there, whatever happens on the way.
 * A file that is given as a function is made only when its turn comes.
 */
export function saveFiles(
  folder: string,
  files: ReadonlyMap<string, string | (() => string)>,
  force: boolean | undefined,
): void {
  refuseToOverwrite(folder, files.keys(), force);
  let file = folder;
  try {
    for (const [name, source] of files) {
      const text = typeof source === 'string' ? source : source();
      mkdirSync(dirname((file = join(folder, name))), { recursive: true });
      // Hundreds of pages can be made again from the campaign, so they are not worth a flush to disk each.
      if (name.startsWith(`${PAGES_FOLDER}/`)) writeFileSync(file, text);
      else writeAtomically(file, text);
    }
    const pages = join(folder, PAGES_FOLDER);
    if (!force || !files.has('book.html') || kindAt(pages) !== 'folder') return;
    for (const name of readdirSync(pages)) {
      if (OUR_PAGE.test(name) && !files.has(`${PAGES_FOLDER}/${name}`)) rmSync((file = join(pages, name)));
    }
  } catch (error) {
    throw asFileFault(error, file, 'written');
  }
}
