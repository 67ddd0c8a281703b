import { capitalised } from '../../text/english.ts';
import { type Occupant, tidied } from './sketch.ts';

/** Clauses of d20 rules that an old-school referee has no use for. */
const D20_RULES = /^(?:CR\b|mechanical$|magic device$|\w+ reset$|(?:Search|Disable Device) DC|hoard total\b)/i;
const D20_BRACKETS = / ?\([^()]*\b(?:(?:Search|Open Lock|break|Balance|Climb) DC|hard \d)[^()]*\)/g;
const STAT_BLOCK = /; HD \d/;

/** Descending and ascending armour class add up to this. */
const ARMOUR_SUM = 19;
/** A speed of 30 feet in d20 rules is a move of 120 in ours. */
const MOVE_PER_SPEED = 4;

/** A trap, door or treasure, cut down to what is seen and what happens. */
export function trimmed(text: string): string {
  const [, name, rest = text] = /^([^:;]+): (.*)$/s.exec(text) ?? [];
  const clauses = rest
    .replace(D20_BRACKETS, '')
    .split(/;\s*/)
    .filter((clause) => clause !== '' && !D20_RULES.test(clause));
  return [name, clauses.join('; ')].filter(Boolean).join(': ');
}

/** A detail is a string, or a list of strings in which `--` is a divider. */
export function linesOf(detail: unknown): string[] {
  return [detail].flat().flatMap((line) => (typeof line === 'string' && line !== '--' ? (tidied(line) ?? []) : []));
}

export const headed = (key: string, lines: readonly string[]): string =>
  `${capitalised(key.replaceAll('_', ' '))}: ${lines.map(trimmed).join('. ')}`;

const clauseOf = (block: string, label: string): string => new RegExp(`[;:] ${label} ([^;]*)`).exec(block)?.[1] ?? '';

/** A d20 stat block as the line that a referee would type for one of ours. */
function statLineOf(block: string): string {
  const armour = /^\d+/.exec(clauseOf(block, 'AC'));
  const speed = /^\d+/.exec(clauseOf(block, 'Spd'));
  // "+4 melee (1d6 plus poison, bite)" is "bite 1d6 plus poison", and a critical range is left off.
  const attacks = clauseOf(block, 'Atk')
    .matchAll(/\((\d+d\d+(?:\+\d+)?)[^ ,)]*([^,)]*)(?:, ([^,)]*))?\)/g)
    .map(([, damage, rider, weapon]) => [weapon, `${damage}${rider}`].filter(Boolean).join(' '));
  const special = clauseOf(block, 'SA').toLowerCase();
  return [
    armour && `AC ${ARMOUR_SUM - Number(armour[0])}`,
    `HD ${/^1\/\d/.test(clauseOf(block, 'HD')) ? '1/2' : Math.min(100, parseInt(clauseOf(block, 'HD')))}`,
    [...attacks].join(' or '),
    speed && `MV ${Math.ceil((Number(speed[0]) * MOVE_PER_SPEED) / 30) * 30}′`,
    special !== '-' && special,
  ]
    .filter(Boolean)
    .join(', ');
}

/** A room's monsters, and what else is said of them. The first line names them, as "2 x Dire Rat". */
export function monstersOf([heading = '', ...lines]: readonly string[]): { occupant: Occupant; notes: string[] } {
  const blocks = lines.filter((line) => STAT_BLOCK.test(line));
  const rest = lines.filter((line) => !STAT_BLOCK.test(line) && !line.startsWith('Skills and Feats')).map(trimmed);
  const [, count, name] = /^(\d{1,3}) x (?:\d+\w\w Level )?([^(;]+?)(?: \([^()]*\))?$/i.exec(heading) ?? [];
  const challenge = Math.max(0, ...blocks.map((block) => Number(clauseOf(block, 'CR')) || 0));
  if (name && !name.includes(' x ') && blocks.length <= 1) {
    const text = `${count} ${name.toLowerCase()}${blocks[0] ? ` (${statLineOf(blocks[0])})` : ''}`;
    return { occupant: { contents: 'monster', text, challenge }, notes: rest };
  }
  const stats = blocks.map((block) => `${block.split(':')[0]} (${statLineOf(block)})`);
  return { occupant: { contents: 'monster', text: heading, challenge }, notes: [...stats, ...rest] };
}
