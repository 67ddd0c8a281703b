import { defineConfig } from 'oxlint';

/** A folder imports only from the layers before its own. See docs/architecture.md. */
const LAYERS = [
  ['input'],
  ['text', 'dice'],
  ['tables', 'hex'],
  ['plan'],
  ['content', 'campaign'],
  ['theme', 'cast', 'travel'],
  ['stocking', 'maps'],
  ['dungeon', 'wilderness', 'book'],
  ['castle', 'export'],
  ['region'],
  ['edit'],
  ['play'],
  ['cli', 'app'],
];
const OUTPUTS = ['maps', 'book', 'export'];
const GENERATORS = [
  'content',
  'theme',
  'cast',
  'stocking',
  'dungeon',
  'wilderness',
  'castle',
  'region',
  'edit',
  'play',
];

/** These differ between Node and browsers, or between runs, and a seed must give the same bytes everywhere. */
const UNREPEATABLE = [
  ...'random sin cos tan asin acos atan atan2 exp log log2 log10 cbrt'
    .split(' ')
    .map((property) => ({ object: 'Math', property })),
  { property: 'localeCompare' },
  { property: 'toLocaleString' },
];

function boundaries(folder: string, layer: number) {
  const barred = [...LAYERS.slice(layer).flat(), ...(OUTPUTS.includes(folder) ? GENERATORS : [])];
  const folders = barred.filter((other) => other !== folder).join('|');
  const patterns = [
    { regex: `^(\\.\\./)+(${folders})/`, message: `src/${folder} may import only from lower layers.` },
    { regex: '^node:', message: 'Only the front ends touch the machine.' },
  ];
  return {
    files: [`src/${folder}/**`],
    rules: {
      'no-restricted-imports': ['error', { patterns }],
      'no-restricted-properties': ['error', ...UNREPEATABLE],
      'no-restricted-globals': ['error', 'Date', 'performance', 'process', 'fetch', 'Intl', 'Buffer'],
    },
  };
}

export default defineConfig({
  plugins: ['typescript', 'unicorn', 'oxc', 'import', 'vitest'],
  categories: { correctness: 'error' },
  rules: {
    eqeqeq: 'error',
    'prefer-const': 'error',
    'no-eval': 'error',
    'no-new-func': 'error',
    'import/no-cycle': 'error',
    'typescript/no-explicit-any': 'error',
    'typescript/explicit-module-boundary-types': 'error',
    'vitest/require-mock-type-parameters': 'off',
    'vitest/valid-expect': ['error', { maxArgs: 2 }],
    'vitest/expect-expect': ['error', { assertFunctionNames: ['expect*'] }],
  },
  overrides: [
    ...LAYERS.slice(0, -1).flatMap((folders, layer) => folders.map((folder) => boundaries(folder, layer))),
    {
      files: ['**/*.test.ts'],
      rules: { 'no-restricted-imports': 'off', 'no-restricted-properties': 'off', 'no-restricted-globals': 'off' },
    },
  ],
});
