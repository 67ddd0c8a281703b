import { describe, expect, test } from 'vitest';
import { Stream } from '../../dice/stream.ts';
import { InputError } from '../../input/error.ts';
import { exitsOf } from '../exits.ts';
import { planFaults } from '../faults.ts';
import { contains, signedArea } from '../geometry.ts';
import { Plan } from '../model.ts';
import { readDungeonMap } from './dungeon-map.ts';

const encoded = (text) => new TextEncoder().encode(text);
const read = (content) =>
  readDungeonMap(encoded(typeof content === 'string' ? content : JSON.stringify(content)), 'map');
const floorOf = (map) => map.layout.floors[0];
const exitsIn = (map, area) =>
  exitsOf(floorOf(map))
    .get(area)
    .map(({ direction, kind, to }) => `${direction} ${kind} ${to}`)
    .sort();
const squaresOf = ({ spaces }) =>
  spaces.reduce(
    (sum, { outline, holes = [] }) => holes.reduce((left, hole) => left - signedArea(hole), sum + signedArea(outline)),
    0,
  );

function expectSound(map) {
  expect(planFaults(map.layout.floors)).toEqual([]);
  expect(Plan.safeParse(floorOf(map)).error).toBeUndefined();
}

const rect = (x, y, w = 1, h = 1) => ({ x, y, w, h });
const door = (x, y, type, dir = { x: 1, y: 0 }) => ({ x, y, type, dir });

const WATABOU = {
  title: 'Cistern of the Heron',
  story: 'It has\nflooded.',
  rects: [
    { ...rect(9, -2, 5, 5), rotunda: true },
    rect(1, -2, 4, 5),
    rect(1, 4, 3, 2),
    rect(0, 0),
    rect(5, 0),
    rect(6, 0, 2),
    rect(8, 0),
    rect(2, 3),
    rect(14, 0),
  ],
  doors: [door(0, 0, 3), door(5, 0, 4), door(8, 0, 0), door(2, 3, 6, { x: 0, y: 1 }), door(14, 0, 8)],
  notes: [
    { text: 'A heron of brass.', ref: '1', pos: { x: 11.5, y: 0.5 } },
    { text: 'Wet footprints.', ref: '2', pos: { x: 5.5, y: 0.5 } },
  ],
  columns: [
    { x: 2, y: -1 },
    { x: 3, y: 0.5 },
  ],
  water: [
    { x: 1, y: 4 },
    { x: 2, y: 4 },
    { x: 40, y: 40 },
  ],
};

describe('a Watabou map', () => {
  const map = read(WATABOU);

  test('keeps its rooms, doors and stairs, with the nearest room first', () => {
    expectSound(map);
    expect(map).toMatchObject({ title: 'Cistern of the Heron', story: 'It has flooded.', warnings: [] });
    expect(map.layout.areas).toEqual(['room2', 'room3', 'room1']);
    expect(exitsIn(map, 'room2')).toEqual(['east portcullis room1', 'south secret room3', 'west stairs outside']);
    expect(floorOf(map).stairs).toMatchObject([
      { at: [0.5, 0.5], heading: [-1, 0], way: 'up' },
      { at: [14.5, 0.5], heading: [1, 0], way: 'down' },
    ]);
    expect(map.numbers.size).toBe(0);
  });

  test('has a rotunda that is round', () => {
    const { shape, outline } = floorOf(map).spaces[0];
    expect(shape).toBe('round');
    expect(signedArea(outline)).toBeCloseTo(Math.PI * 2.5 ** 2, 0);
  });

  test('keeps pillars clear of the number, and water only where there is floor', () => {
    const { props, spaces } = floorOf(map);
    expect(props.map(({ kind }) => kind)).toEqual(['pillar', 'pillar', 'water']);
    expect(signedArea(props[2].outline)).toBe(2);
    expect(Math.hypot(spaces[1].anchor[0] - 3, spaces[1].anchor[1] - 0.5)).toBeGreaterThan(0.7);
  });

  test('gives a note in a corridor to the nearest room', () => {
    expect(Object.fromEntries(map.notes)).toEqual({ room1: ['A heron of brass.'], room2: ['Wet footprints.'] });
  });

  test('warns of what it cannot draw or place, and loses no note', () => {
    const odd = read({
      ...WATABOU,
      doors: [door(0, 0, 3), door(5, 0, 41), door(8, 0, 9)],
      notes: [{ text: 'Adrift', pos: { x: 99, y: 0 } }],
    });
    expect(odd.warnings.map(({ message }) => message)).toEqual([
      expect.stringContaining('(41) are drawn as plain doors'),
      expect.stringContaining('Steps within the level'),
      expect.stringContaining('"Adrift" is not on the floor'),
    ]);
    expect(odd.notes.get('room2')).toEqual(['Adrift']);
  });

  test('is sound when a door and a stair share a square', () => {
    expectSound(read({ ...WATABOU, doors: [...WATABOU.doors, door(5, 0, 8)] }));
  });

  test('reads the same from a Markdown fence, or as UTF-16', () => {
    const json = JSON.stringify(WATABOU, null, 2);
    expect(read(`\`\`\`json\n${json}\n\`\`\`\n`)).toEqual(map);
    expect(readDungeonMap(Buffer.from(`\uFEFF${json}`, 'utf16le'), 'map')).toEqual(map);
  });
});

describe('a donjon JSON map', () => {
  const picture = [
    '       +       ',
    '       +       ',
    ' ##### +       ',
    ' #####++++###  ',
    ' ##### +  ###  ',
    ' ##### +  ###  ',
    ' #####         ',
  ];
  const between = {
    row: 2,
    col: 8,
    type: 'trapped',
    desc: 'Trapped and Locked Oak Door',
    trap: 'Needle:\n   save or sleep',
  };
  const donjon = {
    cell_bit: { room: 2, corridor: 4, perimeter: 16 },
    cells: picture.map((row) => row.split('').map((mark) => ({ '#': 2, '+': 4, ' ': 16 })[mark])),
    settings: { name: 'The Eel Vault', bleed: 1 },
    rooms: [
      null,
      {
        id: '7',
        north: 1,
        south: 5,
        west: 0,
        east: 4,
        shape: 'polygon',
        polygon: 8,
        doors: { east: [{ row: 2, col: 5, type: 'door', desc: 'Unlocked Door' }] },
        contents: {
          summary: '2 x Eel',
          detail: { room_features: 'Damp straw', monster: ['2 x Eel', '--', 'They bite'] },
        },
      },
      {
        id: 3,
        north: 2,
        south: 4,
        west: 9,
        east: 11,
        shape: 'square',
        polygon: 5,
        doors: { west: [between, between] },
      },
    ],
    stairs: [{ row: 4, col: 6, key: 'down', dir: 'north' }],
    egress: [{ row: 0, col: 6, dir: 'north' }],
    corridor_features: { a: { detail: 'A cold draught', marks: [{ row: 3, col: 9 }] } },
  };

  test('keeps its numbers, shapes, locks, stairs and ways out', () => {
    const map = read(donjon);
    expectSound(map);
    expect(map.title).toBe('The Eel Vault');
    expect(Object.fromEntries(map.numbers)).toEqual({ room1: 7, room2: 3 });
    expect(
      floorOf(map)
        .spaces.slice(0, 2)
        .map(({ shape }) => shape),
    ).toEqual(['octagon', 'rectangle']);
    expect(floorOf(map).doors.filter(({ kind, to }) => kind !== 'open' || to === 'outside')).toMatchObject([
      { kind: 'door' },
      { kind: 'locked' },
      {
        to: 'outside',
        leaf: [
          [7, 0],
          [8, 0],
        ],
      },
    ]);
    expect(floorOf(map).stairs).toMatchObject([{ at: [7.5, 5.5], heading: [0, 1], way: 'down', to: 'outside' }]);
  });

  test('keeps what it says of rooms, doors and corridors', () => {
    expect(Object.fromEntries(read(donjon).notes)).toEqual({
      room1: ['Damp straw', 'They bite'],
      room2: ['Trapped door (west): Needle: save or sleep', 'In a corridor nearby: A cold draught'],
    });
  });

  test('has its own monsters and traps cut down to a line each', () => {
    const eel =
      'Vault eel: CR 2; Small animal; HD 3d8+1; hp 14; Init +1; Spd 30 ft. (6 squares); AC 13 (+3 natural), touch 10; ' +
      'Base Atk +2; Atk +3 melee (1d6+1/19-20 plus shock, bite); Full Atk +3 melee (9d9, tail); SA Shock; AL N';
    const trap = 'Eel Pit: CR 1; mechanical;\n  manual reset; 10 ft. deep (1d6, fall); Search DC 15';
    const stocked = structuredClone(donjon);
    stocked.rooms[1].contents.detail.monster = ['2 x Vault Eel (fish)', '--', eel, 'Skills and Feats: Swim +9'];
    stocked.rooms[2].contents = { summary: 'Eel Pit', detail: { trap: [trap] } };
    const { occupants, notes } = read(stocked);
    expect(Object.fromEntries(occupants)).toEqual({
      room1: {
        contents: 'monster',
        text: '2 vault eel (AC 6, HD 3, bite 1d6+1 plus shock, MV 120′, shock)',
        challenge: 2,
      },
      room2: { contents: 'trap', text: 'Eel Pit: 10 ft. deep (1d6, fall).', challenge: 0 },
    });
    expect(notes.get('room1')).toEqual(['Damp straw']);
  });

  test('is refused when its rooms and its cells disagree', () => {
    expect(() => read({ ...donjon, settings: { bleed: 30 } })).toThrow('Room 7 does not lie on the floor');
  });
});

describe('a donjon grid', () => {
  const ROWS = ['. . . . . . . .', '. F F . . F F .', '. F F DL F F F .', '. DST . . . . . .', '. F SU SUU . . . .'];
  const grid = (rows, delimiter = '\t', end = '\n') =>
    rows.map((row) => row.replaceAll('.', '').replaceAll(' ', delimiter)).join(end);
  const map = read(grid(ROWS));

  test('has its rooms found, and one stair for each flight', () => {
    expectSound(map);
    expect(exitsIn(map, 'room1')).toEqual(['east door room2', 'south secret outside']);
    expect(floorOf(map).stairs).toMatchObject([{ at: [3.5, 4.5], heading: [1, 0], way: 'up' }]);
    expect(squaresOf(floorOf(map))).toBe(14);
  });

  test.each([
    ['commas and CRLF', grid(ROWS, ',', '\r\n')],
    ['semicolons and lower case', grid(ROWS, ';').toLowerCase()],
    ['blank lines between its rows', grid(ROWS, '\t', '\n\n')],
    ['its rows trimmed', grid(ROWS).replace(/\t+$/gm, '')],
    ['a remark beside it', grid(ROWS.with(2, `${ROWS[2]} damp`))],
  ])('is the same with %s', (_, text) => expect(read(text).layout).toEqual(map.layout));

  test('is given a way in to each part that has none, with a warning', () => {
    const sealed = read(grid(['F F . F F . F', 'F F . F F . .']));
    expectSound(sealed);
    expect(sealed.warnings.map(({ message }) => message)).toEqual([
      expect.stringContaining('Nothing on this map marks a way in'),
      expect.stringContaining('cannot be reached from the rest'),
      expect.stringContaining('leads to no room'),
    ]);
  });

  test('gives a sound plan however its squares are jumbled', () => {
    for (let seed = 0; seed < 150; seed++) {
      const stream = new Stream('jumble', seed);
      const codes = [...'FFFFFFFFFFFFFF........'.split(''), 'DT', 'DSL', 'DPR', 'SU', 'SDD'];
      const rows = Array.from({ length: 9 }, () => Array.from({ length: 9 }, () => stream.pick(codes)).join(' '));
      const jumbled = read(grid(['F F', 'F F', ...rows]));
      expectSound(jumbled);
      expect(floorOf(jumbled).spaces.some(({ area, outline }) => area && contains(outline, [0.5, 0.5]))).toBe(true);
    }
  });
});

describe('a file that cannot be used', () => {
  const cells = (count) => ({
    rects: Array.from({ length: count }, (_, i) => rect((i % 40) * 3, Math.floor(i / 40) * 3, 2, 2)),
  });

  test.each([
    ['', 'map: This file is empty'],
    ['%PDF-1.7', 'This is a PDF'],
    ['<svg/>', 'an SVG picture'],
    ['Dear diary', 'not a dungeon map'],
    ['[1, 2]', 'neither Watabou'],
    ['{"rects": [{"x": 1', 'stops short'],
    ['{\n"rects": [],\n}', 'map:3: This JSON is damaged'],
    ['F\tF\nF\tQ\nF\tF', 'map:2: Column 2 has "Q"'],
    [{ rects: [] }, 'has no rooms'],
    [{ rects: [rect(0, 0, 2, 'wide')] }, 'damaged at rects[0].h: expected a number'],
    [{ rects: [rect(0, 0, 3, 3), rect(2, 2, 3, 3)] }, 'Two rooms overlap at square 2, 2'],
    [{ rects: [rect(0, 0, 1e9, 1e9)] }, 'at most 1,000,000 squares'],
    [{ rects: [rect(0, 0, 2, 2), rect(9e5, 0, 2, 2)] }, 'at most 1,000,000 squares'],
    [{ rects: [rect(0, 0, 200, 200)] }, 'at most 20,000 squares in one room'],
    ['\0'.repeat(40), 'a binary file'],
    [cells(1001), 'at most 1,000 areas'],
  ])('is refused with its cause: %#', (content, cause) => {
    expect(() => read(content)).toThrow(InputError);
    expect(() => read(content)).toThrow(cause);
  });

  test('is not one with exactly 1,000 rooms', () => {
    expect(read(cells(1000)).layout.areas).toHaveLength(1000);
  });
});
