import { distribution } from '../../dice/distribution.ts';
import { type Fraction, fractionText, probability } from '../../dice/fraction.ts';
import { tableOdds } from '../../tables/odds.ts';
import { ordinal } from '../../text/english.ts';
import { bossOdds } from '../../theme/odds.ts';
import { allThemes, themeNamed } from '../../theme/theme.ts';
import { chartLines } from '../chart.ts';
import { type HouseRules, loadHouseRules, warnOfFaults } from '../house-rules.ts';
import { type Rolling, subjectOf } from '../subject.ts';
import { columns, print, tell } from '../terminal.ts';

type Outcome = { readonly chance: Fraction } & (
  | { readonly total: number }
  | { readonly text: string; readonly encounter?: number; readonly row?: true }
);

function themeOutcomes({ all }: HouseRules, name: string): Outcome[] {
  return bossOdds(all, themeNamed(all, name)).map((chance, i) => ({
    text: `boss by the ${ordinal(i + 1)} encounter`,
    encounter: i + 1,
    chance,
  }));
}

async function outcomesOf(words: string[], options: Rolling & { rows?: boolean }): Promise<Outcome[]> {
  if (words.length === 0 && options.theme !== undefined) {
    const rules = await loadHouseRules(options);
    return themeOutcomes(rules, rules.theme!);
  }
  const subject = await subjectOf(words, options);
  if ('notation' in subject) {
    const { ways, outOf } = distribution(subject);
    return [...ways].map(([total, count]) => ({
      total: total + (options.modifier ?? 0),
      chance: { ways: count, outOf },
    }));
  }
  const { name, rules } = subject;
  if (!rules.all.find(name) && allThemes(rules.all).some((theme) => theme.name.toLowerCase() === name.toLowerCase()))
    return themeOutcomes(rules, name);
  rules.all.get(name);
  await warnOfFaults(rules, name);
  const { of, outcomes } = tableOdds(rules.all, name, options);
  if (of === 'results') return [...outcomes];
  if (!options.rows) tell('There are too many results to list, so these are the exact odds of each row.');
  return outcomes.map((outcome) => ({ ...outcome, row: true }));
}

export async function odds(words: string[], options: Rolling & { rows?: boolean }): Promise<void> {
  const outcomes = (await outcomesOf(words, options)).map(({ chance, ...outcome }) => ({
    ...outcome,
    probability: probability(chance),
    fraction: fractionText(chance),
  }));
  if (options.json) return print(outcomes.map((outcome) => JSON.stringify(outcome)));
  await print(
    chartLines(
      outcomes.map((outcome) => ({ ...outcome, label: 'total' in outcome ? String(outcome.total) : outcome.text })),
      columns(),
    ),
  );
}
