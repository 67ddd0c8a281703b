import { defencesText } from '../book/castle.ts';
import { bullets, labelled, paragraph } from '../book/tree.ts';
import type { CastleFacts } from '../castle/facts.ts';
import { grouped, listed } from '../text/english.ts';
import { blocksText } from './terminal.ts';

/** The fields that `castle --brief --json` promises to scripts. */
export function briefOf({ defences, form, inhabitants, master, settlement, position }: CastleFacts): object {
  const { moat, ...rest } = defences;
  return {
    ...rest,
    form,
    inhabitants,
    moat: moat !== null,
    master: master ?? null,
    settlement: settlement ?? null,
    politics: position ?? null,
  };
}

const HELD = {
  deserted: 'deserted',
  monster: 'held by a monster',
  humans: 'held by outlaws or fanatics',
  character: 'ruled by a character',
};

export function briefText({ defences, form, inhabitants, master, settlement, position }: CastleFacts): string {
  const types = (ties: string, of: readonly string[]): string | false =>
    of.length > 0 && `${ties} of type ${listed(of).join('')}`;
  const ties = position && [
    position.independent && 'independent',
    types('a liege', position.liegeType ? [position.liegeType] : []),
    types('vassals', position.vassalTypes),
    types('allies', position.allyTypes),
  ];
  const town =
    settlement &&
    (settlement.fate
      ? `${settlement.kind}, ${HELD[settlement.fate]}`
      : `${settlement.kind} of ${grouped(settlement.population)}`);
  const classes = master?.classes.map((each) => `${each.class.toLowerCase()} ${each.level}`).join(' and ');
  return blocksText([
    ...paragraph([{ strong: `Type ${defences.type}: ${form}, ${HELD[inhabitants]}` }]),
    ...bullets([
      labelled('Master', master ? [`${classes}, ${master.rank}`] : []),
      labelled('Defences', [defencesText(defences)]),
      labelled('Settlement', [town ?? 'none']),
      labelled('Politics', ties ? [ties.filter(Boolean).join('; ')] : []),
    ]),
  ]);
}
