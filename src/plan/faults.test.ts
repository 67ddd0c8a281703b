import { expect, test } from 'vitest';
import { planFaults } from './faults.ts';

const box = (left, top, right, bottom) => [
  [left, top],
  [right, top],
  [right, bottom],
  [left, bottom],
];
const room = (area, left, top, right, bottom) => ({
  area,
  shape: 'rectangle',
  outline: box(left, top, right, bottom),
  anchor: [left + 1.5, top + 1.5],
});
const floor = (parts) => ({ ground: 'rock', feetPerSquare: 10, doors: [], props: [], ...parts });

/** A hall and a store that share a wall, over a cellar. */
const site = () => [
  floor({
    spaces: [room('hall', 0, 0, 4, 4), room('store', 4, 0, 8, 4)],
    doors: [
      {
        kind: 'door',
        from: 0,
        to: 'outside',
        leaf: [
          [0, 1],
          [0, 2],
        ],
      },
      {
        kind: 'door',
        from: 0,
        to: 1,
        leaf: [
          [4, 1],
          [4, 2],
        ],
      },
    ],
    stairs: [{ space: 1, at: [7.5, 3.5], heading: [1, 0], way: 'down', to: 'cellar' }],
    props: [{ kind: 'well', space: 0, at: [3, 3] }],
  }),
  floor({
    spaces: [room('cellar', 4, 0, 9, 5)],
    stairs: [{ space: 0, at: [7.5, 3.5], heading: [-1, 0], way: 'up', to: 'store' }],
  }),
];

test('a sound site has no faults', () => {
  expect(planFaults(site())).toEqual([]);
});

test('a keep may stand in a hole in its yard, and ways may be unexplored', () => {
  const yard = { ...room('yard', 0, 0, 10, 10), holes: [box(4, 4, 8, 8)] };
  const doors = [
    {
      kind: 'door',
      from: 0,
      to: 1,
      leaf: [
        [4, 5],
        [4, 6],
      ],
    },
    {
      kind: 'door',
      from: 0,
      to: null,
      leaf: [
        [0, 5],
        [0, 6],
      ],
    },
  ];
  const stairs = [
    { space: 0, at: [9.5, 9.5], heading: [1, 0], way: 'up', to: 'outside' },
    { space: 1, at: [7.5, 7.5], heading: [1, 0], way: 'down', to: null },
  ];
  expect(planFaults([floor({ spaces: [yard, room('keep', 4, 4, 8, 8)], doors, stairs })])).toEqual([]);
});

test.each([
  ['floor 1: door 1 names space 5, which does not exist', ([top]) => (top.doors[1].to = 5)],
  ['floor 1: stair 0 names space 2, which does not exist', ([top]) => (top.stairs[0].space = 2)],
  ['floor 1: prop 0 names space 9, which does not exist', ([top]) => (top.props[0].space = 9)],
  ['floor 1: the outline of area hall does not run clockwise', ([top]) => top.spaces[0].outline.reverse()],
  ['floor 1: the outline of area hall repeats a point', ([top]) => top.spaces[0].outline.push([0, 0])],
  ['floor 1: the outline of area hall crosses itself', ([top]) => top.spaces[0].outline.push([2, -1])],
  ['floor 1: area hall overlaps area store', ([top]) => (top.spaces[1].outline = box(3.5, 0, 8, 4))],
  ['floor 1: door 1 joins area hall to itself', ([top]) => (top.doors[1].to = 0)],
  ['floor 1: door 1 has no width', ([top]) => (top.doors[1].leaf[1] = [4, 1])],
  ['floor 1: door 1 is not on the edge of area store', ([top]) => (top.spaces[1].outline = box(4.5, 0, 8, 4))],
  ['floor 1: door 0 is not on the edge of area hall', ([top]) => (top.doors[0].leaf[1] = [1, 0])],
  ['floor 1: area hall has no anchor', ([top]) => delete top.spaces[0].anchor],
  ['floor 1: the anchor of area hall is off its floor', ([top]) => (top.spaces[0].holes = [box(1, 1, 2, 2)])],
  ['floor 1: stair 0 is off the floor of area hall', ([top]) => (top.stairs[0].space = 0)],
  ['floor 1: stair 0 covers the anchor of area store', ([top]) => (top.spaces[1].anchor = [7.4, 3.4])],
  ['floor 1: the well at 5, 3 is off the floor of area hall', ([top]) => (top.props[0].at = [5, 3])],
  ['floor 1: stair 0 has no other end in area cellar', ([, cellar]) => (cellar.stairs[0].at = [6.5, 3.5])],
  ['floor 2: stair 0 has no other end in area store', ([, cellar]) => (cellar.stairs[0].way = 'down')],
  ['floor 2: stair 0 has no other end in area hall', ([, cellar]) => (cellar.stairs[0].to = 'hall')],
  ['area hall has more than one space', ([top]) => (top.spaces[1].area = 'hall')],
  ['area cellar cannot be reached from outside', ([top]) => top.doors.pop()],
  ['area hall cannot be reached from outside', ([top]) => top.doors.shift()],
])('it finds that %s', (fault, spoil) => {
  const floors = site();
  spoil(floors);
  expect(planFaults(floors)).toContain(fault);
});
