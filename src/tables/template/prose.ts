import { asDice } from '../../dice/dice.ts';
import { InputError } from '../../input/error.ts';
import { capitalised } from '../../text/english.ts';
import { MARK } from './marks.ts';
import type { Expression, Node, Template } from './syntax.ts';

const TIMES = new Map(Object.entries({ once: 1, twice: 2, two: 2, thrice: 3, three: 3, four: 4, five: 5 }));
const COUNT = String.raw`once|twice|thrice|(?:two|three|four|five|\d{1,4}|\d{0,3}d\d{1,3}(?:[+-]\d{1,3})?)(?: more)? times`;
const ANY_CASE_ROLL = '(?:[Rr]oll|ROLL)';

/** What referees write in plain words that has a meaning of its own. */
const PHRASES = new RegExp(
  [
    String.raw`\\(?<escape>[\\{}|*_<(\[\]"])`,
    String.raw`\b${ANY_CASE_ROLL} (?:(?<count>${COUNT}) )?on (?:the )?["“](?<called>[^"”\n]{1,200})["”]`,
    String.raw`\b(?<legacy>CHART|AGGR)\((?:\s*["“](?<charted>[^"”\n]{1,200})["”]\s*\))?`,
    String.raw`(?:\b${ANY_CASE_ROLL} (?:(?<lead>[a-z][a-z ]{0,30}) )?on |\b[Ss]ee )?` +
      String.raw`\b(?<label>(?:TABLE|Table) (?:[IVX]{1,6}|\d{1,3}|[A-Z])(?:[.-][A-Z\d]{1,3}){0,3})\b(?:\.(?! [A-Z]))?`,
    String.raw`(?<![\p{L}\d])(?<article>[Aa])(?:\(n\)|\/an\b)`,
    String.raw`(?<plural>\(e?s\))`,
    String.raw`(?<line><[Bb][Rr] ?\/?>)`,
    String.raw`(?<strong>\*\*)`,
    String.raw`(?<![\p{L}\d*_])(?<fence>[*_])(?<em>[^\s*_](?:[^*_\n]{0,200}[^\s*_])?)\k<fence>(?![\p{L}\d_])`,
  ].join('|'),
  'gu',
);

const constant = (value: string | number): Expression => ({ kind: 'constant', value });

function timesOf(words: string): Expression {
  const first = words.split(' ')[0]!;
  const times = TIMES.get(first);
  return times ? constant(times) : { kind: 'template', body: [{ kind: 'dice', dice: asDice(first)! }] };
}

function rollOn(name: string, count: string | undefined): Node {
  const args = count ? { name: constant(name), count: timesOf(count) } : { name: constant(name) };
  return { kind: 'print', value: { kind: 'call', name: 'roll_chart', args } };
}

/** Reads text that has no braces. Bold counts only where the cell's stars pair up. */
export function parseProse(text: string, allowBold: boolean): Node[] {
  const nodes: Node[] = [];
  let at = 0;
  for (const { 0: written, index, groups } of text.matchAll(PHRASES)) {
    const { escape, count, called, legacy, charted, lead, label, article, plural, line, strong, em } = groups!;
    nodes.push(text.slice(at, index));
    at = index + written.length;
    if (escape) nodes.push(escape);
    else if (called) nodes.push(rollOn(called, count));
    else if (legacy === 'CHART' && charted) nodes.push(rollOn(charted, undefined));
    else if (legacy)
      throw new InputError(`There is no function ${legacy}(…) of that form. Write Roll on "Name", or use roll_chart.`);
    else if (label)
      nodes.push({ kind: 'mention', label, written, lead: lead && lead !== 'again' ? `${capitalised(lead)}: ` : '' });
    else if (article) nodes.push(article === 'a' ? MARK.article : MARK.capitalArticle);
    else if (plural) nodes.push(/[\s\d]/.test(text[index - 1] ?? '') ? plural : MARK.plural);
    else if (line) nodes.push('\n');
    else if (strong) nodes.push(allowBold ? MARK.strong : strong);
    else nodes.push(MARK.em, ...parseProse(em!, false), MARK.em);
  }
  nodes.push(text.slice(at));
  return nodes;
}

/** Only as a cell's last order, so that "the target may roll again each turn" stays text. */
const AGAIN = new RegExp(
  String.raw`(?:^|(?<=[.;:(] ?|(?:,|\band|\bthen|\bplus|&) ))` +
    String.raw`(?:re-?roll(?: (?<rerolls>${COUNT}))?|roll (?:again(?: (?<agains>${COUNT}))?|(?<rolls>${COUNT})(?: more| again)?))` +
    String.raw`(?: on this (?:table|chart)| this result)?` +
    String.raw`(?<rider>(?:[,;.]? \(?(?:and )?(?:ignor|re-?roll|combin|disregard|keep|us(?:e|ing)|appl|no duplicates)[^.{}]{0,100}))?(?<close>[.!)]{0,2})$`,
  'i',
);

/** Splits a closing "roll again" or "roll twice" off a cell. */
export function splitAgain(cell: string): { before: string; order: Node[] } | undefined {
  const match = /roll/i.test(cell) ? AGAIN.exec(cell) : null;
  if (!match) return undefined;
  const { rerolls, agains, rolls, rider = '', close } = match.groups!;
  const word = (rerolls ?? agains ?? rolls ?? 'once').toLowerCase().split(' ')[0]!;
  const times = TIMES.get(word) ?? Number(word);
  // Keeping the higher of two rolls is advice about other dice, not a call on this table.
  if (!(times >= 1) || /higher|lower|better|worse/i.test(rider)) return undefined;
  const before = cell.slice(0, match.index);
  const again: Node = { kind: 'again', times, unique: /duplicate|repeat|same|different/i.test(rider) };
  return { before, order: before.endsWith('(') && close!.includes(')') ? [again, ')'] : [again] };
}

export const rollsAgain = (template: Template): boolean =>
  template.some((node) => typeof node !== 'string' && node.kind === 'again');
