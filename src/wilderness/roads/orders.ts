import type { PathClass } from '../../campaign/vocabulary.ts';
import { Orders } from '../../tables/orders.ts';

export const PERIODIC_CHECK = Orders.of('Periodic Check', [
  'continue',
  'obstacle',
  'side path',
  'path turns',
  'settlement',
  'dungeon',
  'dead end',
  'ambush',
  'lair',
]);

/** In sixths of a circle, clockwise. */
const TURNS = { 'left ahead': -1, 'left behind': -2, 'right ahead': 1, 'right behind': 2 };

export const PATH_TURN = new Orders('Path Turn', TURNS);
export const SIDE_PATH = new Orders<number | 'fork' | 'crossroads'>('Side Path', {
  ...TURNS,
  fork: 'fork',
  forking: 'fork',
  crossroads: 'crossroads',
});
export const PATH_WIDTH = new Orders<PathClass | 'special'>('Path Width', {
  road: 'road',
  'standard road': 'road',
  highway: 'highway',
  trail: 'trail',
  'maintained trail': 'trail',
  'game trail': 'game trail',
  'special passage': 'special',
});
export const SPECIAL_PASSAGE = Orders.of('Special Passage', ['stream', 'river', 'canyon']);
export const BEYOND_A_DEAD_END = Orders.of('Beyond a Dead End', ['hidden', 'nothing']);
export const AT_THE_SHORE = Orders.of('At the Shore', ['turn', 'end']);
export const OBSTACLE = Orders.of('Obstacle', ['guard post', 'toll house', 'gated wall']);

const DWELLING = { dwelling: 'dwelling', 'single dwelling': 'dwelling' } as const;
export const SETTLEMENT = new Orders('Settlement', {
  ...DWELLING,
  thorp: 'thorp',
  hamlet: 'hamlet',
  village: 'village',
  town: 'town',
  city: 'city',
  castle: 'castle',
  ruins: 'ruins',
} as const);
export const RUINS = new Orders('Ruins', {
  ...DWELLING,
  village: 'village',
  city: 'city',
  castle: 'castle',
  shrine: 'shrine',
  tomb: 'tomb',
} as const);
export const DUNGEON_ENTRANCE = Orders.of('Dungeon Entrance', [
  'Cave',
  'Chasm',
  'Castle Ruins',
  'Tomb Ruins',
  'Shrine Ruins',
  'Stone Doors',
  'Step Pyramid',
  'Tree Hollow',
]);

/** Checked before anything is rolled, so that a bad row is found whatever the seed. */
export const ROAD_ORDERS = [
  PERIODIC_CHECK,
  PATH_TURN,
  SIDE_PATH,
  PATH_WIDTH,
  SPECIAL_PASSAGE,
  BEYOND_A_DEAD_END,
  AT_THE_SHORE,
  OBSTACLE,
  SETTLEMENT,
  RUINS,
  DUNGEON_ENTRANCE,
];
