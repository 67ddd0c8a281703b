import { decodeHTML } from 'entities/decode';
import { capitalised } from '../../text/english.ts';
import { rollable } from './die.ts';

const ENRICHER =
  /(?:\[\[(?<roll>(?:[^[\]]|\[[^[\]]{0,60}\]){1,300})\]\]|[@&](?<kind>[A-Za-z]{1,30})\[(?<target>(?:[^[\]]|\[[^[\]]{0,60}\]){1,300})\])(?:\{(?<label>[^{}]{0,300})\})?|[{}]/g;

/** A call that finds its table by id or else by name, and prints the name when neither is loaded. */
export function linkTo(id: string, name: string | undefined): string {
  const quote = (text: string): string => JSON.stringify(text.replace(/[{}\s]/g, ' '));
  return `{{roll_chart ${id ? `id:${quote(id)}` : ''}${id && name ? ' ' : ''}${name ? `name:${quote(name)}` : ''}}}`;
}

export const isTableLink = (uuid: string): boolean =>
  /(?:^|\.)RollTable(?:\.|$)|^Compendium\.[^.]+\.[^.]*tables?\.[^.]+$/i.test(uuid);

/** `[[/r 1d4]]` is rolled. Damage and saves are for the players to roll, so they are only named. */
function rollText(command: string): string {
  const [, verb = 'r', rest] = /^(?:\/(\w+) *)?(.*)$/s.exec(command.trim())!;
  const formula = rest!.replace(/#.*|\[[^\]]*\]/gs, '').trim();
  if (/^(?:[bgps]?m?r|\w*roll)$/.test(verb)) return rollable(formula) ? `{${formula}}` : formula;
  const words = formula.replace(/\b(?:format|average|activity)=\S+|\b\w+=/g, '').trim();
  if (!/^(?:save|check|skill|tool|concentration)$/.test(verb)) return words;
  const difficulty = /\b\d+\b/.exec(words)?.[0];
  return `${difficulty ? `DC ${difficulty} ` : ''}${capitalised(words.replace(/\b\d+\b/, '').trim())}`.trim();
}

function enriched(found: string, { roll, kind, target = '', label }: Partial<Record<string, string>>): string {
  if (roll !== undefined) return label ?? rollText(roll);
  if (kind === undefined) return `\\${found}`;
  const id = target.split(/[ |]/)[0]!.split('.').at(-1)!;
  if (kind === 'RollTable') return linkTo(target, label);
  if (isTableLink(kind === 'Compendium' ? `Compendium.${target}` : target)) return linkTo(id, label);
  return label ?? (/^(?:UUID|Compendium|Embed)$/i.test(kind) ? id : target.replace(/^\w+[=:]|\|.*/gs, ''));
}

/** Foundry's HTML and enrichers as a template. */
export function foundryText(html: string): string {
  const text = html
    .replace(/<(?:br|\/p|\/li|\/div|\/tr|\/h\d)\b[^<>]{0,200}>/gi, '\n')
    .replace(/<\/t[dh]>/gi, ' ')
    .replace(/<\/?[a-z][a-z\d]{0,12}(?:[\s/][^<>]{0,2000})?>/gi, '');
  return (text.includes('&') ? decodeHTML(text.replace(/&(?=reference\[)/gi, '@')) : text)
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, (space) => (space.includes('\n') ? '\n' : ' '))
    .replace(ENRICHER, (found, ...rest: unknown[]) => enriched(found, rest.at(-1) as Record<string, string>))
    .trim();
}
