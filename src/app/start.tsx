import { signal } from '@preact/signals';
import { type ComponentType, render } from 'preact';
import { Lookup } from '../campaign/lookup.ts';
import type { Campaign } from '../campaign/model.ts';
import type { Edit, Outcome } from '../edit/edits.ts';
import { generateCastle } from '../region/lone-castle.ts';
import { generateDungeon, stockPaperMap } from '../region/lone-dungeon.ts';
import { generateRegion } from '../region/region.ts';
import type { Host } from './host.ts';

const parts = Object.assign(
  {},
  ...Object.values(
    import.meta.glob(
      [
        './inspector/{inspector,map-tools}.tsx',
        './workshop/{tables,theme,stocking}.tsx',
        './brush/brush.tsx',
        '../edit/apply.ts',
      ],
      { eager: true },
    ),
  ),
) as Record<string, ComponentType<Record<string, unknown>>> & { applyEdit(campaign: Campaign, edit: Edit): Outcome };
const TOOLS = {
  tables: 'TableWorkshop',
  theme: 'ThemeWorkshop',
  stocking: 'StockingCalculator',
  brush: 'TerrainBrush',
};

document.documentElement.toggleAttribute('data-dark', matchMedia('(prefers-color-scheme: dark)').matches);
const lookup = signal(
  new Lookup(generateRegion({ seed: new URLSearchParams(location.search).get('seed') ?? 'first' })),
);
const hash = signal(location.hash);
const told = signal('');
addEventListener('hashchange', () => (hash.value = location.hash));

const host: Host = {
  lookup,
  async edit(edit) {
    try {
      const outcome = parts.applyEdit(lookup.value.campaign, edit);
      lookup.value = new Lookup(outcome.campaign);
      told.value = outcome.report.join(' ');
      return outcome;
    } catch (error) {
      told.value = (error as Error).message;
      return undefined;
    }
  },
  async create({ kind, options }) {
    const generate = { region: generateRegion, dungeon: generateDungeon, castle: generateCastle, stock: stockPaperMap };
    lookup.value = new Lookup(generate[kind](options));
    location.hash = '/';
    return true;
  },
  show: (id) => void (location.hash = `/at/${id}`),
  pickHexes: async (question) => prompt(question)?.split(' ') ?? [],
  remember: async (key, value) => localStorage.setItem(key, JSON.stringify(value)),
  recall: async (key) => JSON.parse(localStorage.getItem(key) ?? 'null') ?? undefined,
};

function App() {
  const [, page = '', id] = hash.value.split('/');
  const Tool = parts[TOOLS[page as keyof typeof TOOLS] ?? (page === 'edit' ? 'Inspector' : 'MapTools')];
  return (
    <main data-ready style={page === 'edit' ? 'max-width:30rem' : ''}>
      {Tool && <Tool host={host} id={id} onClose={() => (location.hash = '/')} />}
      <p role="status">{told}</p>
    </main>
  );
}

render(<App />, document.getElementById('app')!);
