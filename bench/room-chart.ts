/** A room chart for racing, written once as data and given to each side in its own syntax. */

const words = (text: string): string[] => text.split(', ');
/** Every pairing, which makes a long list from two short ones. */
const paired = (firsts: string, seconds: string): string[] =>
  words(firsts).flatMap((first) => words(seconds).map((second) => `${first} ${second}`));

const AGES = 'Abandoned, Newly swept, Smoke-blackened';
const CATEGORIES = {
  Living: paired(AGES, 'bunkroom, nursery, solar, refectory'),
  Craft: paired(AGES, 'cooperage, dye shop, tannery, mint'),
  Leisure: paired(AGES, 'gaming den, aviary, music room, maze'),
  War: paired(AGES, 'muster hall, bowyery, sally port, butts'),
  Worship: paired(AGES, 'vestry, oratory, bell loft, crypt'),
  Service: paired(AGES, 'coal hole, ice house, pump room, larder'),
};
const EXIT_COUNTS = [1, 1, 2, 2, 3, 3, 3, 4];
/** A row's text, and how many faces of the die it has. */
type Weighted = readonly (readonly [string, number])[];
const DIRECTIONS: Weighted = words('North, Northeast, East, Southeast, South, Southwest, West, Northwest').map(
  (direction, i) => [direction, 2 - (i % 2)],
);
const CONTENTS = [
  { kind: 'Creature', faces: 2, treasureInSix: 3 },
  { kind: 'Enigma', faces: 1, treasureInSix: 2, list: 'Enigmas' },
  { kind: 'Distractor', faces: 2, treasureInSix: 1, list: 'Distractors' },
  { kind: 'Hazard', faces: 1, treasureInSix: 2, list: 'Hazards' },
  { kind: 'Empty', faces: 2, treasureInSix: 1 },
];
const WHERE = 'by the door, in the far corner, under the arch, along one wall';
const LISTS = {
  Enigmas: paired('A humming mirror, Upward rain, A cold flame, A second shadow, A talking lock', WHERE),
  Distractors: paired('Chalk tallies, Odd boots, A dry inkwell, Moulted feathers, A stopped clock', WHERE),
  Hazards: paired('Rotten boards, A wasp nest, Spilt lamp oil, A sagging lintel, Yellow mould', WHERE),
  Caches: paired('In a crock, Under sacking, In a drain, Behind a panel, In a helmet', WHERE),
};

const even = (entries: readonly string[]): Weighted => entries.map((entry) => [entry, 1]);

function markdownTable(name: string, rows: Weighted): string {
  let used = 0;
  const lines = rows.map(([text, faces]) => `| ${used + 1}-${(used += faces)} | ${text} |`);
  return `## ${name}\n\n| d${used} | Result |\n|---|---|\n${lines.join('\n')}\n`;
}

/** With the variables, loop and conditions that a Chartopia author would use. */
export function roomChartAsMarkdown(): string {
  const exits = `{% exits = {${EXIT_COUNTS.join('|')}} %}{% for i in range from:1 to:exits step:1 %}Exit: Roll on "Direction"<br>{% end %}`;
  const contents = CONTENTS.map(({ kind, faces, treasureInSix, list }) => {
    const treasure = `{% treasure = {1-${treasureInSix}?Yes | ${treasureInSix + 1}-6?No} %} Treasure: {{treasure}}`;
    const cache = '{% if treasure != "No" %} Hidden: Roll on "Caches"{% end %}';
    return [`Contents: ${kind} ${treasure}${cache}${list ? ` Example: Roll on "${list}"` : ''}`, faces] as const;
  });
  const functions = Object.entries(CATEGORIES).map(([category, rooms]) => `${category} Room: {${rooms.join('|')}}`);
  return [
    markdownTable('Room', even([`Function:<br>Roll on "Function"<br>Exits:<br>${exits}Roll on "Contents"`])),
    markdownTable('Function', even(functions)),
    markdownTable('Direction', DIRECTIONS),
    markdownTable('Contents', contents),
    ...Object.entries(LISTS).map(([name, entries]) => markdownTable(name, even(entries))),
  ].join('\n');
}

/** Tracery has no loops, conditions or weights, so each outcome is written out, as often as it has faces. It has less to do. */
export function roomChartAsGrammar(): Record<string, string[]> {
  const repeated = (rows: Weighted): string[] => rows.flatMap(([text, faces]) => Array<string>(faces).fill(text));
  const treasure = (inSix: number): [string, string[]] => [
    `Treasure${inSix}`,
    repeated([
      ['Yes Hidden: #Caches#', inSix],
      ['No', 6 - inSix],
    ]),
  ];
  return {
    Room: ['Function:\n#Function#\nExits:\n#Exits##Contents#'],
    Function: Object.keys(CATEGORIES).map((category) => `${category} Room: #${category}#`),
    Exits: EXIT_COUNTS.map((count) => 'Exit: #Direction#\n'.repeat(count)),
    Direction: repeated(DIRECTIONS),
    Contents: repeated(
      CONTENTS.map(({ kind, faces, treasureInSix, list }) => [
        `Contents: ${kind} Treasure: #Treasure${treasureInSix}#${list ? ` Example: #${list}#` : ''}`,
        faces,
      ]),
    ),
    ...Object.fromEntries(CONTENTS.map(({ treasureInSix }) => treasure(treasureInSix))),
    ...CATEGORIES,
    ...LISTS,
  };
}
