/** `passage` is any corridor or tunnel, and `yard` is open to the sky. */
export const SHAPES = [
  'rectangle',
  'round',
  'octagon',
  'apsed',
  'cross',
  'ell',
  'pillared',
  'chasm',
  'cave',
  'passage',
  'yard',
] as const;
export type Shape = (typeof SHAPES)[number];

/** `open` is where two spaces simply meet. `concealed` is hidden from the outside only. */
export const DOOR_KINDS = [
  'open',
  'arch',
  'door',
  'double',
  'stuck',
  'locked',
  'portcullis',
  'secret',
  'concealed',
  'gate',
  'breach',
] as const;
export type DoorKind = (typeof DOOR_KINDS)[number];

/** What a key may ask to have drawn. */
export const PROP_KINDS = [
  'altar',
  'anvil',
  'barrel',
  'bed',
  'bell',
  'bench',
  'bones',
  'brazier',
  'cage',
  'cauldron',
  'chest',
  'circle',
  'crate',
  'crystal',
  'dais',
  'desk',
  'fire',
  'fountain',
  'fungus',
  'grate',
  'hearth',
  'machine',
  'mirror',
  'nest',
  'pillar',
  'pit',
  'pool',
  'rack',
  'roots',
  'rubble',
  'shelf',
  'stalagmite',
  'statue',
  'table',
  'tapestry',
  'throne',
  'tomb',
  'trap',
  'water',
  'web',
  'well',
] as const;
export type PropKind = (typeof PROP_KINDS)[number];

export const COMPASS = ['north', 'northeast', 'east', 'southeast', 'south', 'southwest', 'west', 'northwest'] as const;
export type Compass = (typeof COMPASS)[number];

/** Where a door or stair leads when it leaves the site. */
export const OUTSIDE = 'outside';
