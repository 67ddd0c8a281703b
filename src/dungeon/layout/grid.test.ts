import { expect, test } from 'vitest';
import { Grid, ROCK } from './grid.ts';
import { findRoute } from './routes.ts';

const box = (left, top, right, bottom) => ({ left, top, right, bottom });

function twoRooms() {
  const grid = new Grid();
  grid.claimBox(box(0, 0, 3, 3), 0);
  grid.claimBox(box(4, 4, 7, 7), 1);
  return grid;
}

test('a grid keeps what it holds as it grows in any direction', () => {
  const grid = twoRooms();
  grid.claim(-500, 300, 2);
  grid.claim(200, -90, 3);
  const owners = [
    [2, 2],
    [3, 3],
    [4, 4],
    [-500, 300],
    [200, -90],
    [9999, 0],
  ].map(([x, y]) => grid.ownerAt(x, y));
  expect(owners).toEqual([0, ROCK, 1, 2, 3, ROCK]);
});

test('a room needs a square of rock all round it, corners included', () => {
  expect(twoRooms().hasRoomFor(box(4, 0, 7, 3))).toBe(true);
  expect(twoRooms().hasRoomFor(box(3, 0, 6, 2))).toBe(false);
  expect(twoRooms().hasRoomFor(box(7, 7, 9, 9))).toBe(false);
});

test('a route bends to reach a room, if it may and if it is welcome there', () => {
  const route = (bends, welcomes) => findRoute(twoRooms(), [3, 1], 1, { squares: 10, bends }, welcomes);
  const middleDoor = (space, x) => space === 1 && x === 5;
  expect(route(1, middleDoor)).toEqual({
    to: 1,
    arriving: 2,
    squares: [
      [3, 1],
      [4, 1],
      [5, 1],
      [5, 2],
      [5, 3],
    ],
  });
  expect(route(0, middleDoor)).toBeUndefined();
  expect(route(2, () => false)).toBeUndefined();
});
