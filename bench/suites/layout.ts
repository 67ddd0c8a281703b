import { Dungeon } from '2d-dungeon';
import * as ROT from 'rot-js';
import { Stream } from '../../src/dice/stream.ts';
import { layOutDungeon, type LayoutOptions } from '../../src/dungeon/layout/dungeon.ts';
import { race } from '../measure.ts';

let seed = 0;

/** Each runner returns how many rooms it made. */
const ours = (areas: number, style: LayoutOptions['style']) => (): number =>
  layOutDungeon(new Stream('bench', seed++), { areas, levels: 1, style }).areas.length;

/** Its `room_count` is only how many rooms it tries to place. */
const twoD = (side: number, tries: number, interconnects: number) => (): number => {
  const settings = {
    seed: `${seed++}`,
    size: [side, side],
    room_count: tries,
    max_iterations: tries * 2,
    interconnects,
  };
  const dungeon = new Dungeon(settings);
  dungeon.generate();
  const { children } = dungeon as Dungeon & { children: { tag?: string }[] };
  return children.filter(({ tag }) => tag === 'any' || tag === 'initial').length;
};

const digger = (side: number) => (): number => {
  ROT.RNG.setSeed(++seed);
  return new ROT.Map.Digger(side, side, { timeLimit: 60_000 }).create().getRooms().length;
};

/** The peers cannot be asked for an exact number of rooms, so each name shows how many were made. Counting also warms the engine. */
function counted(name: string, runner: () => number, samples: number): string {
  const rooms = Array.from({ length: samples }, runner).reduce((sum, count) => sum + count) / samples;
  return `${name} (${Math.round(rooms)} rooms)`;
}

const small = { ours: ours(36, 'built'), caves: ours(36, 'caves'), twoD: twoD(100, 48, 6), digger: digger(83) };
const [twoDName, diggerName] = [counted('2d-dungeon', small.twoD, 1500), counted('rot-js Digger', small.digger, 200)];
race({
  name: 'Dungeon layout with loops, 36 rooms',
  runners: {
    [counted('marchwarden', small.ours, 1500)]: small.ours,
    [twoDName]: small.twoD,
    [diggerName]: small.digger,
    [counted('marchwarden, caves', small.caves, 1500)]: small.caves,
  },
  goals: { [twoDName]: 2, [diggerName]: 10 },
});

const large = twoD(400, 1520, 83);
const largeName = counted('2d-dungeon', large, 3);
race({
  name: 'Dungeon layout with loops, 500 rooms',
  runners: { marchwarden: ours(500, 'built'), [largeName]: large, 'marchwarden, caves': ours(500, 'caves') },
  goals: { [largeName]: 10 },
});

race({
  name: 'Dungeon layout, ten times the rooms',
  runners: { '100 rooms': ours(100, 'built'), '1,000 rooms': ours(1000, 'built') },
});
