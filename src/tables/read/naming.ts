import { nameKey } from '../names.ts';
import { type Grid, subjectIn } from './grid.ts';
import { isKey } from './keys.ts';
import type { Label, Shelf } from './shelf.ts';
import { isLabelled } from './titles.ts';

/** A grid in a document, with what is written around it. */
export interface Block {
  grid: Grid;
  /** A title in the prose above it. */
  readonly caption: string | undefined;
  /** All the prose above it, and the part that follows the caption. */
  readonly prose: string;
  readonly about: string;
  readonly aliases: string[];
  after?: string;
}

export interface Section {
  readonly heading: string | undefined;
  readonly parent: string | undefined;
  /** Whether the heading is that of the whole file. */
  readonly isTitle: boolean;
  readonly blocks: Block[];
}

/** What a grid's header says that it holds. */
function subjectOf({ header, rows, source }: Grid): string | undefined {
  if (source === 'list') return undefined;
  const cells = header?.some(Boolean) ? header : rows[0]?.cells;
  if (!cells || isKey(cells[0] ?? '')) return undefined;
  return subjectIn(cells);
}

/** A table takes its heading's name if it is alone there, or the only one among lists. Others add what tells them apart. */
function labelsOf({ heading, isTitle, blocks }: Section, untitled: string): Label[] {
  const tables = blocks.filter(({ grid }) => grid.source !== 'list');
  const list = blocks.find(({ grid }) => grid.source === 'list' && grid.rows[0]!.cells.length > 1) ?? blocks[0];
  const main = tables.length > 1 ? undefined : (tables[0] ?? list);
  let context = heading;
  return blocks.map((block) => {
    const { caption, aliases, after } = block;
    const yields = heading !== undefined && block === main && (!isTitle || blocks.length === 1);
    const subject = subjectOf(block.grid);
    if (caption && (isLabelled(caption) || !(yields || (heading && subject && caption.endsWith('?'))))) {
      if (heading === undefined) context = caption;
      return { name: caption, aliases, about: block.about, after };
    }
    const whole = block === main && context === heading && (heading !== undefined || blocks.length === 1);
    const part = whole
      ? undefined
      : (aliases[0] ?? subject ?? (context && block.grid.source === 'list' ? 'list' : undefined));
    const name = context && part ? `${context}: ${part}` : (context ?? part ?? untitled);
    return { name, aliases, about: heading === undefined ? '' : block.prose, after };
  });
}

/** Names every block and adds its tables. A heading that recurs, such as "Goals", takes the one above it too. */
export function shelve(sections: readonly Section[], shelf: Shelf): void {
  const filled = sections.filter(({ blocks }) => blocks.length > 0);
  const alike = Map.groupBy(filled, ({ heading }) => nameKey(heading ?? ''));
  const recurring = new Set(
    [...alike.values()].filter((same) => same.some(({ parent }) => parent !== same[0]!.parent)).flat(),
  );
  for (const section of filled) {
    const { heading, parent, blocks } = section;
    const qualified = heading && parent && recurring.has(section) ? `${parent}: ${heading}` : heading;
    const labels = labelsOf({ ...section, heading: qualified }, shelf.untitled);
    // A heading that has given its name to no table still finds the first.
    const orphan = qualified !== undefined && !section.isTitle && !labels.some(({ name }) => name === qualified);
    for (const [i, label] of labels.entries()) {
      const aliases = orphan && i === 0 ? [...blocks[i]!.aliases, qualified] : label.aliases;
      shelf.addGrid(blocks[i]!.grid, { ...label, aliases }, `${label.name} ${blocks[i]!.caption ?? ''}`.trim());
    }
  }
}
