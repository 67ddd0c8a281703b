import { between } from '../curves.ts';
import { type Art, box, disc } from '../plan/symbol.ts';
import { type Canvas, stepped } from './brush.ts';

/** Each shoots towards the foot of the page. The two engines stand on round platforms. */
const ENGINES = {
  ballista: [
    ['plain', disc(88)],
    ['line', 'M-66 10L0-44L66 10'],
    ['wall', 'M-68 8Q0 68 68 8'],
    ['grey', box(22, 112, 0, -12)],
    ['bold', 'M-24-60h48M0-44V62'],
    ['ink', 'M0 84l-14-26h28z'],
  ],
  catapult: [
    ['plain', disc(88)],
    ['ink', [-50, 50].map((x) => box(13, 34, x, -30) + box(13, 34, x, 34)).join('')],
    ['grey', box(76, 16, 0, -24) + box(76, 16, 0, 46) + box(16, 122, -34) + box(16, 122, 34)],
    ['wall', 'M0-44V22M-28 18h56'],
    ['ink', disc(20, 0, -56)],
    ['blank', disc(10, 0, -56)],
  ],
  cauldron: [
    ['blank', disc(38)],
    ['wall', 'M-36 0h72'],
    ['plain', 'M-11 24a26 26 0 1 1 22 0L0 42z'],
    ['ink', 'M-7 13a15 15 0 1 1 14 0L0 30z'],
  ],
} as const satisfies Record<string, Art>;

const CAPTIONS = { ballista: 'ballista', catapult: 'catapult', cauldron: 'oil cauldron' };

export function drawEngines({ sheet, works }: Canvas): string {
  let svg = '';
  for (const kind of ['ballista', 'catapult', 'cauldron'] as const) {
    const name = `engine ${kind}`;
    for (const { outline, facing } of works(kind)) {
      sheet.explain(CAPTIONS[kind], () =>
        sheet.stamp(name, () => ENGINES[kind], [0, 0], [1, 0], kind === 'cauldron' ? 1.1 : 0.64),
      );
      svg += sheet.stamp(name, () => ENGINES[kind], stepped(between(outline[0]!, outline[2]!, 0.5), [0, 0], 0), facing);
    }
  }
  return svg;
}
