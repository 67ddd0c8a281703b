import type { Lookup } from '../campaign/lookup.ts';
import type { Entity } from '../campaign/model.ts';
import { capitalised } from '../text/english.ts';
import { placedTitle } from './titles.ts';
import { type Block, bullets, labelled, type Line } from './tree.ts';
import { Voice } from './voice.ts';

/** The referee's note, to follow the line that tells of a thing. */
export const noteOn = ({ note }: Pick<Entity, 'note'>): Line => (note ? [' ', ...labelled('Note', [note])] : []);

/** All of the referee's notes in one place, since roads, rivers and the like have no entry to show one in. */
export function noteBlocks(lookup: Lookup): Block[] {
  const voice = new Voice(lookup);
  const noted = Object.values(lookup.campaign.entities).filter(({ kind, note }) => note && kind !== 'entry');
  return bullets(
    noted.map((entity) => {
      const [text, link] = [capitalised(placedTitle(lookup, entity)), voice.anchorOf(entity)];
      return [link ? { link, text, bold: true } : { strong: text }, `: ${entity.note}`];
    }),
  );
}
