import { parseDice } from '../../dice/dice.ts';
import { InputError } from '../../input/error.ts';
import { capitalised } from '../../text/english.ts';
import { MARK } from './marks.ts';
import type { Call, Expression, Node, Template } from './syntax.ts';

const TIMES = new Map(Object.entries({ once: 1, twice: 2, two: 2, thrice: 3, three: 3, four: 4, five: 5 }));
const COUNT = String.raw`once|twice|thrice|(?:two|three|four|five|\d{1,4}|\d{0,3}d\d{1,3}(?:[+-]\d{1,3})?)(?: more)? times`;
const ANY_CASE_ROLL = '(?:[Rr]oll|ROLL)';
const DICE = String.raw`\d{0,3}[dD](?:\d{1,4}|%)(?:[+-]\d{1,3})?`;
/** What may stand between "roll" and the table's name. */
const HOW = String.raw`(?:(?<count>${COUNT}) |(?:an? )?(?<dice>${DICE}) )?on `;
const PHRASE_END = String.raw`(?=[.,;:!)\n]|<[Bb][Rr]|\s{0,9}$)`;
/** What may follow the name. It must end the phrase, since `Roll on "Bandits" with +1 swords` has no modifier. */
const RIDER = String.raw`(?: (?<lateCount>${COUNT})${PHRASE_END}|,? (?:with|at) (?:an? )?(?<modifier>[-+−–]\d{1,4})(?: modifier)?${PHRASE_END})?`;
const QUOTED = String.raw`["“](?<called>[^"”\n]{1,200})["”]`;
const LABEL = String.raw`(?<label>(?:TABLE|Table) (?:[IVX]{1,6}|\d{1,3}|[A-Z])(?:[.-][A-Z\d]{1,3}){0,3})\b(?:\.(?! [A-Z]))?`;
const NOUN = '(?:[Tt]able|[Cc]hart)';

const ESCAPE = String.raw`\\(?<escape>[\\{}|*_<(\[\]"])`;
const CALLS = [
  String.raw`\b${ANY_CASE_ROLL} ${HOW}(?:the ${QUOTED} ${NOUN}\b|(?:the )?(?:${NOUN} )?${QUOTED})${RIDER}`,
  String.raw`\b(?<legacy>CHART|AGGR)\((?:\s*["“](?<charted>[^"”\n]{1,200})["”]\s*\))?`,
  String.raw`(?:\b${ANY_CASE_ROLL} (?:${HOW}|(?<lead>[a-z][a-z ]{0,30}) on )|\b[Ss]ee )?\b${LABEL}${RIDER}`,
  // Only an order that is a whole sentence, so that "if they fail, roll on the Scars table" stays advice.
  String.raw`\bRoll ${HOW}(?:the )?(?<bold>\*\*)?(?<label>\p{L}[\p{L}\d '’&-]{0,60}?)\k<bold>(?: ${NOUN})?${RIDER}${PHRASE_END}`,
];
const STYLES = [
  String.raw`(?<![\p{L}\d])(?<article>[Aa])(?:\(n\)|\/an\b)`,
  String.raw`(?<plural>\(e?s\))`,
  String.raw`(?<line><[Bb][Rr] ?\/?>)`,
  String.raw`(?<strong>\*\*)`,
  String.raw`(?<![\p{L}\d*_])(?<fence>[*_])(?<em>[^\s*_](?:[^*_\n]{0,200}[^\s*_])?)\k<fence>(?![\p{L}\d_])`,
];

/** What referees write in plain words that has a meaning of its own. */
const PHRASES = new RegExp([ESCAPE, ...CALLS, ...STYLES].join('|'), 'gu');
/** The calls are slow to compile and to try, and most text has no word that could start one. */
const MAY_CALL = /[Rr]oll |ROLL |T(?:able|ABLE) |CHART|AGGR/;
const PHRASES_BUT_CALLS = new RegExp([ESCAPE, ...STYLES].join('|'), 'gu');

const constant = (value: string | number): Expression => ({ kind: 'constant', value });

function timesOf(words: string): Expression {
  const first = words.toLowerCase().split(' ')[0]!;
  const times = TIMES.get(first) ?? Number(first);
  return times >= 0 ? constant(times) : { kind: 'template', body: [{ kind: 'dice', dice: parseDice(first) }] };
}

function rollOn(name: string, { lateCount, count = lateCount, dice, modifier }: Partial<Record<string, string>>): Call {
  const args = {
    name: constant(name),
    ...(count && { count: timesOf(count) }),
    ...(dice && { dice: constant(dice) }),
    ...(modifier && { modifier: constant(Number(modifier.replace(/[−–]/, '-'))) }),
  };
  return { kind: 'call', name: 'roll_chart', args };
}

/** Whether a cell could hold anything but its own words. Most cannot, and need no parsing. */
export const mayHaveMeaning = (cell: string): boolean => /[{\\(/<*_]|roll|table /i.test(cell);

/** Reads text that has no braces. Bold counts only where the cell's stars pair up. */
export function parseProse(text: string, allowBold: boolean): Node[] {
  if (!mayHaveMeaning(text)) return [text];
  const nodes: Node[] = [];
  const phrases = MAY_CALL.test(text) ? PHRASES : PHRASES_BUT_CALLS;
  let at = 0;
  // `matchAll` would copy the pattern for every piece of every cell.
  for (let match; (phrases.lastIndex = at), (match = phrases.exec(text));) {
    const { 0: written, index, groups } = match;
    const { escape, called, legacy, charted, lead, label, article, plural, line, strong, em } = groups!;
    nodes.push(text.slice(at, index));
    at = index + written.length;
    if (escape) nodes.push(escape);
    else if (called) nodes.push({ kind: 'print', value: rollOn(called, groups!) });
    else if (legacy === 'CHART' && charted) nodes.push({ kind: 'print', value: rollOn(charted, {}) });
    else if (legacy)
      throw new InputError(`There is no function ${legacy}(…) of that form. Write Roll on "Name", or use roll_chart.`);
    else if (label)
      nodes.push({
        kind: 'mention',
        label,
        call: rollOn(label, groups!),
        written: written.replaceAll('**', allowBold ? MARK.strong : '**'),
        lead: lead && lead !== 'again' ? `${capitalised(lead)}: ` : '',
      });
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
  // Keeping the higher of two rolls is advice about other dice, not a call on this table.
  if (/higher|lower|better|worse/i.test(rider)) return undefined;
  const before = cell.slice(0, match.index);
  const again: Node = {
    kind: 'again',
    times: timesOf(rerolls ?? agains ?? rolls ?? 'once'),
    unique: /duplicate|repeat|same|different/i.test(rider),
  };
  return { before, order: before.endsWith('(') && close!.includes(')') ? [again, ')'] : [again] };
}

export const rollsAgain = (template: Template): boolean =>
  template.some((node) => typeof node !== 'string' && node.kind === 'again');
