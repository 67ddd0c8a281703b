import type { PropKind } from '../../plan/vocabulary.ts';
import { through } from './pen.ts';
import { around, type Art, box, disc, polar, spokes, star, stone } from './symbol.ts';

const flame = (x: number, y: number): string =>
  `M${x} ${y + 14}c-15-1-16-15-8-23c0 5 2 6 4 7c-1-7 2-12 7-16c-1 9 10 12 9 22c-1 6-5 10-12 10z`;

const toadstool = (radius: number, x: number, y: number): Art => [
  ['plain', box(radius * 0.5, radius, x, y + radius / 2)],
  ['grey', `M${x - radius} ${y}a${radius} ${radius} 0 0 1 ${2 * radius} 0z`],
];

const cog = (teeth: number, radius: number, x: number, y: number): string => {
  const corners = Array.from({ length: teeth * 4 }, (_, i) => polar(radius - (i % 4 < 2 ? 0 : 8), i / teeth / 4, x, y));
  return `${through(corners)}z`;
};

const POND = 'M-64 2c-4-30 22-54 52-50c22 3 30 8 50 10c30 5 36 44 18 66c-16 20-40 12-62 20c-28 8-54-14-58-46z';
const RIPPLES = 'M-38-14q7-7 14 0t14 0t14 0M-4 14q7-7 14 0t14 0t14 0';

/** Each fills the ground that `PROP_SIZES` gives it. */
export const PROP_ART: Readonly<Record<PropKind, Art>> = {
  altar: [
    ['plain', box(92, 48)],
    ['grey', box(34, 48)],
    ['ink', disc(5, -31) + disc(5, 31) + star(4, 4, 14)],
  ],
  anvil: [['ink', 'M-35-18h20v-3h48v13q-17 2-18 12q0 7 12 10v7h-44v-7q12-3 12-10q0-7-10-8q-14-2-20-14z']],
  barrel: [
    ['plain', disc(21)],
    ['fine', `${disc(15)}M-5-14v28M5-14v28`],
  ],
  bed: [
    ['plain', box(48, 82)],
    ['grey', 'M-24-13h48v54h-48z'],
    ['fine', `${box(30, 13, 0, -27)}M-24-3h48`],
  ],
  bell: [
    ['ink', disc(7, 0, 24)],
    ['line', disc(5, 0, -26)],
    ['grey', 'M-27 20q9-8 10-22a17 19 0 0 1 34 0q1 14 10 22z'],
    ['fine', 'M-21 11h42'],
  ],
  bench: [
    ['plain', box(80, 22)],
    ['fine', 'M-29-11v22M29-11v22M-29 0h58'],
  ],
  bones: [
    ['line', 'M-26 22l52-12M-24 8l48 17'],
    ['ink', disc(5, -28, 23) + disc(5, 28, 9) + disc(5, -26, 7) + disc(5, 26, 25)],
    ['plain', 'M-8 8v-8a16 15 0 1 1 16 0v8z'],
    ['ink', disc(4, -6, -12) + disc(4, 6, -12)],
  ],
  brazier: [
    ['bold', spokes(3, 20, 27, 0.25)],
    ['plain', disc(21)],
    ['ink', flame(0, 1)],
  ],
  cage: [
    ['plain', box(62, 62)],
    ['fine', 'M-19-31v62M-6-31v62M6-31v62M19-31v62'],
    ['ink', [-31, 31].map((x) => disc(6, x, -31) + disc(6, x, 31)).join('')],
  ],
  cauldron: [
    ['line', disc(6, -27) + disc(6, 27)],
    ['ink', disc(27)],
    ['grey', disc(20)],
    ['fine', disc(5, -6, -4) + disc(3, 8, 7)],
  ],
  chest: [
    ['plain', box(56, 36)],
    ['grey', box(9, 36, -15) + box(9, 36, 15)],
    ['ink', box(9, 12, 0, 15)],
  ],
  circle: [
    ['line', disc(72)],
    ['fine', disc(57) + around(5, (turns) => through([polar(57, turns + 0.25), polar(57, turns + 0.65)]))],
    ['ink', around(15, (turns) => disc(2.5, ...polar(64.5, turns + 0.25)))],
  ],
  crate: [
    ['plain', box(46, 46)],
    ['fine', `${box(32, 32)}M-16-16l32 32M16-16l-32 32`],
  ],
  crystal: [
    ['grey', 'M-6 29l-22-20l-3-19l18 6l14 26zM6 29l22-16l4-17l-17 3l-14 24z'],
    ['plain', 'M-7 30l-6-44l13-17l13 17l-6 44z'],
    ['fine', 'M0-31v61'],
  ],
  dais: [
    ['plain', 'M-93-58v30a93 86 0 0 0 186 0v-30z'],
    ['fine', 'M-76-58v30a76 70 0 0 0 152 0v-30'],
  ],
  desk: [
    ['plain', disc(11, 0, 18) + box(72, 36, 0, -11)],
    ['fine', 'M-22-20l13 2l13-2v17l-13 2l-13-2zM-9-18v17'],
    ['ink', disc(4, 21, -15)],
  ],
  fire: [
    ['plain', around(9, (turns) => stone(8, ...polar(27, turns)))],
    ['ink', flame(0, 1)],
  ],
  fountain: [
    ['plain', disc(52)],
    ['grey', disc(42)],
    ['fine', spokes(8, 20, 32)],
    ['plain', disc(12)],
    ['ink', disc(4)],
  ],
  fungus: [...toadstool(20, -12, -10), ...toadstool(14, 20, 8), ...toadstool(10, -22, 21)],
  grate: [
    ['ink', box(58, 58)],
    ['blank', [-16, 0, 16].map((x) => [-16, 0, 16].map((y) => box(11, 11, x, y)).join('')).join('')],
  ],
  hearth: [
    ['grey', 'M-46-22h92v44h-18l-6-34h-44l-6 34h-18z'],
    ['fine', 'M-28 22h56'],
    ['ink', flame(0, 6)],
  ],
  machine: [
    ['grey', cog(6, 21, 26, 12)],
    ['plain', cog(8, 32, -15, -3)],
    ['ink', disc(7, -15, -3) + disc(4, 26, 12)],
  ],
  mirror: [
    ['plain', 'M-32-9h64q-6 20-32 20t-32-20z'],
    ['fine', 'M-12 4l8-8M0 5l9-9'],
    ['bold', 'M-32-9h64'],
  ],
  nest: [
    ['grey', disc(26)],
    ['fine', around(14, (turns) => through([polar(27, turns), polar(38, turns + 0.13)]))],
    ['plain', disc(8, -8, -5) + disc(8, 9, -3) + disc(8, -1, 10)],
  ],
  pillar: [
    ['shade', disc(20, 7, 8)],
    ['plain', disc(17)],
    ['bold', disc(17)],
  ],
  pit: [
    ['grey', box(80, 80)],
    ['fine', 'M-40-40l80 80M40-40l-80 80'],
    ['ink', box(46, 46)],
  ],
  pool: [
    ['grey', POND],
    ['fine', RIPPLES],
  ],
  rack: [
    ['grey', box(86, 13, 0, -9)],
    ['line', 'M-28-18v26M-9-18v26M9-18v26M28-18v26'],
    ['ink', [-28, -9, 9, 28].map((x) => `M${x - 6} 6h12l-6 16z`).join('')],
  ],
  roots: [
    ['bold', 'M-22-33q4 14-6 24M4-33q-5 16 3 28M26-33q-2 10 6 18'],
    ['line', 'M-28-9q-10 8-9 22M7-5q7 12-1 24M32-15q9 8 6 22M-22-20q12 8 9 24'],
    ['fine', 'M-37 13l-8 9M-30-7l-15-3M6 19l4 14M9 4q12 4 14 20M38 7l7 10M-13 4q-8 10-5 24M-35 3l8 14M6 19l-11 8'],
  ],
  rubble: [
    ['grey', stone(15, 18, -16) + stone(11, -26, 16)],
    ['plain', stone(20, -8, -6) + stone(14, 17, 16) + stone(8, -31, -22) + stone(7, -6, 27) + stone(6, 36, 2)],
  ],
  shelf: [
    ['plain', box(90, 26)],
    ['line', 'M-35-12v17M-27-12v13M-19-12v17M-4-12l5 16M11-12v14M19-12v17M27-12v13M35-12v17'],
  ],
  stalagmite: [
    ['grey', 'M4 27l15-38l12 38zM-31 27l10-28l10 28z'],
    ['plain', 'M-17 28l8-26l7-31l7 33l9 24z'],
    ['fine', 'M-2-12l3 32'],
  ],
  statue: [
    ['plain', disc(30)],
    ['ink', star(5, 10, 25)],
  ],
  table: [
    ['grey', [-34, 0, 34].map((x) => box(20, 18, x, -30) + box(20, 18, x, 30)).join('')],
    ['plain', box(106, 46)],
    ['fine', disc(8, -30, -3) + disc(10, 2, 2) + disc(5, 32, -6)],
  ],
  tapestry: [
    ['grey', `M-42-8v10${'q7 14 14 0'.repeat(6)}v-10z`],
    ['bold', 'M-45-8h90'],
  ],
  throne: [
    ['grey', box(40, 44, 0, 4)],
    ['plain', 'M-29 28v-48h58v48h-11v-36h-36v36z'],
    ['ink', `${disc(7, -26, -24)}${disc(7, 26, -24)}M-11 18l-2-17l8 7l5-10l5 10l8-7l-2 17z`],
  ],
  tomb: [
    ['plain', 'M-15-50h30l12 26l-10 74h-34l-10-74z'],
    ['line', 'M0-32v50M-12-17h24'],
  ],
  trap: [
    ['plain', box(58, 58)],
    ['ink', 'M-19-19h38v10h-13v30h-12v-30h-13z'],
  ],
  water: [
    ['shade', 'M-66-36q22-22 44-6t44-2t44 2v92h-132z'],
    ['line', 'M-66-36q22-22 44-6t44-2t44 2'],
    ['fine', RIPPLES],
  ],
  web: [
    ['fine', 'M-43-43l86 4M-43-43l76 36M-43-43l60 60M-43-43l36 76M-43-43l4 86'],
    ['fine', 'M-15-42q-5 4-2 11q-6 2-6 8q-6 0-8 6q-7-3-11 2M9-41q-8 9-4 21q-10 3-11 14q-11 1-14 11q-12-4-21 4'],
    ['fine', 'M33-40q-11 13-7 30q-14 5-16 20q-15 2-20 16q-17-4-30 7'],
  ],
  well: [
    ['plain', disc(38)],
    ['fine', spokes(10, 24, 38)],
    ['ink', disc(25)],
  ],
};
