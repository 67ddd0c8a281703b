import { createRequire } from 'node:module';
import { parseDice } from '../../src/dice/dice.ts';
import { Stream } from '../../src/dice/stream.ts';
import { race } from '../measure.ts';

/** The package has no types of its own. */
const Roll = createRequire(import.meta.url)('roll') as new () => {
  parse(notation: string): object;
  roll(parsed: object): { result: number };
};

const [stream, peer] = [new Stream('bench'), new Roll()];
const [ours, theirs] = [parseDice('3d6'), peer.parse('3d6')];

race({
  name: '3d6, parsed once',
  runners: { marchwarden: () => ours.roll(stream), roll: () => peer.roll(theirs).result },
  goals: { roll: 3 },
  batch: 10_000,
});
