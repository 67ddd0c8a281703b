export type Style = 'colour' | 'ink' | 'overlay';

const BLACK = '#000';
const WHITE = '#fff';
const NONE = 'none';

/** Each tone in colour, and then in ink, which has no greys because a photocopier has none. */
const TONES = {
  paper: ['#f5eedb', WHITE],
  panel: ['#fbf7ea', WHITE],
  ink: ['#2f241b', BLACK],
  faint: ['#5d5340', BLACK],
  number: ['#534b3c', BLACK],
  crimson: ['#a32c22', BLACK],
  peril: ['#7d1d18', BLACK],
  gold: ['#e9b840', WHITE],

  plains: ['#e3e2ae', WHITE],
  undercoat: ['#cfcea8', WHITE],
  fields: ['#e9e0a2', WHITE],
  scrub: ['#dbd8a3', WHITE],
  forest: ['#b4c787', WHITE],
  conifer: ['#a6bf93', WHITE],
  jungle: ['#9bc48e', WHITE],
  hills: ['#dfcd9a', WHITE],
  woodedHills: ['#cbcb93', WHITE],
  mountains: ['#cfc0a0', WHITE],
  heights: ['#d8d1bd', WHITE],
  swamp: ['#b3c5ab', WHITE],
  desert: ['#f3dfab', WHITE],
  tundra: ['#dadfd2', WHITE],
  snow: ['#f4f6f3', WHITE],

  sea: ['#bcd8da', WHITE],
  shallows: ['#d5e7df', WHITE],
  inshore: ['#a9cdd5', WHITE],
  river: ['#93c1d1', WHITE],
  ripple: ['#6a9fb2', BLACK],
  bank: ['#3c6a80', BLACK],
  waterName: ['#23566f', BLACK],

  leaf: ['#9dba6b', WHITE],
  paleLeaf: ['#b2c878', WHITE],
  needle: ['#7ba275', WHITE],
  frond: ['#62a369', WHITE],
  leafShade: ['#24482a45', NONE],
  leafHatch: [NONE, BLACK],
  needleShade: ['#24482a50', BLACK],
  leafLine: ['#3d5230', BLACK],
  woodName: ['#27461f', BLACK],
  grass: ['#93995a', BLACK],
  reed: ['#4d6a52', BLACK],
  crop: ['#e0c978', WHITE],
  greenCrop: ['#c7cf88', WHITE],
  furrow: ['#a08f50', BLACK],
  slope: ['#e9d9a9', WHITE],
  rock: ['#ece3cf', WHITE],
  coldRock: ['#dcdad6', WHITE],
  rockShade: ['#4a3a3052', NONE],
  slopeShade: ['#6b4c2030', NONE],
  frostShade: ['#3f5a7a45', NONE],
  rockLine: ['#54432f', BLACK],
  sand: ['#b48f4e', BLACK],
  frost: ['#7f9089', BLACK],
  cliff: ['#cfa578', WHITE],
  lava: ['#d9532b', BLACK],
  landName: ['#553a1e', BLACK],

  wall: ['#fffaf0', WHITE],
  stone: ['#dcd9d4', WHITE],
  oldStone: ['#bdb6a8', WHITE],
  roof: ['#c4472f', BLACK],
  thatch: ['#d3a04a', WHITE],
  slate: ['#46618c', BLACK],
  timber: ['#a9733f', WHITE],

  highway: ['#cb432c', WHITE],
  road: ['#f3c45c', WHITE],
  track: ['#74301a', BLACK],
  verge: ['#faf3dc', WHITE],
} as const;

export type Tone = keyof typeof TONES;

export const colourOf = (style: Style, tone: Tone): string => TONES[tone][style === 'ink' ? 1 : 0];

/** A `fill` attribute. PDF renderers cannot read a colour's fourth byte, so that becomes an opacity. */
export function filled(style: Style, tone: Tone | undefined): string {
  const colour = tone ? colourOf(style, tone) : NONE;
  const opacity = colour.length > 7 ? ` fill-opacity="${(parseInt(colour.slice(7), 16) / 255).toFixed(2)}"` : '';
  return `fill="${colour.slice(0, 7)}"${opacity}`;
}

export function stroked(style: Style, tone: Tone, width: number): string {
  return `stroke="${colourOf(style, tone)}" stroke-width="${Math.round(width * 100) / 100}"`;
}
