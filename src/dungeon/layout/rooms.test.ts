import { expect, test } from 'vitest';
import { boxAround, contains, signedArea } from '../../plan/geometry.ts';
import { HEADINGS, stepped, turned } from './grid.ts';
import { outlineOf, roomAt, socketsOf, squareBeyond } from './rooms.ts';

const SHAPES = ['rectangle', 'round', 'octagon', 'apsed', 'cross', 'ell', 'pillared', 'chasm'];

test.each(SHAPES)('a %s room fills its box and takes a door in every wall, however it is turned', (shape) => {
  for (const heading of HEADINGS) {
    for (const flipped of [false, true]) {
      const room = roomAt({ shape, width: 7, depth: 7 }, [10, 20], heading, 3, flipped);
      const outline = outlineOf(room);
      expect(boxAround(outline)).toEqual(room.box);
      expect(signedArea(outline)).toBeGreaterThan(30);
      expect(contains(outline, [10.5, 20.5])).toBe(true);
      socketsOf(outline, room.box).forEach((span, wall) => {
        for (const position of span) {
          const [x, y] = stepped(squareBeyond(room.box, wall, position), turned(wall, 2));
          expect([0.02, 0.98].every((dx) => [0.02, 0.98].every((dy) => contains(outline, [x + dx, y + dy])))).toBe(
            true,
          );
        }
      });
    }
  }
});

test('a round room takes doors only at the four points of the compass', () => {
  const room = roomAt({ shape: 'round', width: 5, depth: 5 }, [2, 10], 2, 2);
  expect(socketsOf(outlineOf(room), room.box)).toEqual([
    [2, 2],
    [12, 12],
    [2, 2],
    [12, 12],
  ]);
});
