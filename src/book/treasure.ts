import type { Hoard, Valuable } from '../campaign/entities/dungeon.ts';
import { counted, grouped, listed } from '../text/english.ts';
import { noteOn } from './notes.ts';
import type { Item } from './tree.ts';
import { oneSuch, type Voice } from './voice.ts';

export function valuableText({ kind, name, count, gp }: Valuable): string {
  if (kind === 'coins') return `${grouped(count)}\u00a0${name}`;
  const each = `${grouped(gp / count)}\u00a0gp`;
  return count === 1 ? `${oneSuch(name)} (${each})` : `${counted(count, name)} (${each} each)`;
}

export function hoardItem(voice: Voice, { hiding, valuables, guard, magic, played, note }: Hoard): Item {
  const sum = (field: 'gp' | 'pounds'): number => valuables.reduce((total, valuable) => total + valuable[field], 0);
  const totals = `${grouped(sum('gp'))}\u00a0gp, ${grouped(Math.max(1, Math.round(sum('pounds'))))}\u00a0lb.`;
  return {
    line: [
      ...voice.line(hiding),
      `: ${listed(valuables.map(valuableText)).join('')}. `,
      { em: played === 'taken' ? `${totals} (Taken.)` : totals },
      ...noteOn({ note }),
    ],
    items: [...(guard ? [guard] : []), ...magic].map((text) => ({ line: voice.line(text) })),
  };
}
