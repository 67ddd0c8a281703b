import { nameOf } from '../book/voice.ts';
import type { Roll } from '../campaign/entities/common.ts';
import type { Lookup } from '../campaign/lookup.ts';
import type { Campaign } from '../campaign/model.ts';
import { factName } from '../edit/facts.ts';
import { capitalised } from '../text/english.ts';
import type { Span } from '../text/spans.ts';

const MOST_ROW_LETTERS = 48;

export interface Logged {
  readonly id: string;
  readonly title: string;
  readonly lines: readonly (readonly Exclude<Span, { ref: string }>[])[];
  /** Such as "Periodic Check: 1d20 = 13, Settlement (typed)". */
  readonly rolls: readonly string[];
  readonly note: string | undefined;
}

function rollText({ rows }: Campaign, [field, key, total, modifier = 0, manner]: Roll): string {
  const { table, dice, text = '' } = rows[key]!;
  // The rest of a row may be a secret that the party has yet to find.
  const [words = ''] = text.split(/ \| |\{/);
  const row = words === '' || words.length > MOST_ROW_LETTERS || field === 'feature' ? '' : `, ${words.trim()}`;
  const modified = modifier === 0 ? '' : `${modifier > 0 ? '+' : ''}${modifier}`;
  return `${table.replace(/^Default: /, '') || capitalised(factName({ field }))}: ${dice}${modified} = ${total}${row}${manner === 'typed' || manner === 'forced' ? ` (${manner})` : ''}`;
}

/** Every move so far, oldest first. */
export function journalOf(lookup: Lookup<Campaign>): Logged[] {
  return lookup.all('entry').map(({ id, name, lines, rolls = [], note }) => ({
    id,
    title: name,
    lines: lines.map((line) => line.flatMap((span) => (typeof span === 'string' || !('ref' in span) ? [span] : []))),
    rolls: rolls.map((roll) => rollText(lookup.campaign, roll)),
    note,
  }));
}

/** Any character that Markdown, HTML or a notes program could take for markup is escaped. */
const literal = (text: string): string => text.replace(/[\\`*_[\]<>#|~&$%=^!]/g, '\\$&');

/** Nor may a line open as a list does. */
const unlisted = (text: string): string => text.replace(/^\s*(\d*)([-+.)])/gm, '$1\\$2');

function markdown(span: Logged['lines'][number][number]): string {
  if (typeof span === 'string') return literal(span);
  return 'strong' in span ? `**${literal(span.strong.trim())}**` : `*${literal(span.em.trim())}*`;
}

export function journalMarkdown(lookup: Lookup<Campaign>): string {
  const oneLine = (text: string): string => text.replace(/\s*\n\s*/g, ' ');
  const entries = journalOf(lookup).map(({ title, lines, rolls, note }, i) =>
    [
      `## ${i + 1}. ${oneLine(literal(title))}`,
      ...lines.map((line) => unlisted(oneLine(line.map(markdown).join('')))),
      ...(note ? [unlisted(literal(note)).replace(/^/gm, '> ')] : []),
      ...(rolls.length > 0
        ? [rolls.map((roll) => `- ${oneLine(literal(roll)).replaceAll(' \\= ', ' = ')}`).join('\n')]
        : []),
    ].join('\n\n'),
  );
  return `# Journal of ${oneLine(literal(nameOf(lookup.root)))}\n\n${entries.join('\n\n')}\n`;
}
