import { applyEdit, type Edit, generateRegion, Lookup } from '../../src/index.ts';
import { race } from '../measure.ts';

for (const [columns, rows] of [
  [24, 16],
  [98, 98],
] as const) {
  const campaign = generateRegion({ seed: 'bench', size: { columns, rows } });
  const lookup = new Lookup(campaign);
  const { id } = lookup.all('dungeon').find(({ parent }) => parent === campaign.root)!;
  const edits: Record<string, Edit> = {
    rename: { do: 'set', id, field: 'name', value: 'Owl Pit' },
    'reroll an area': { do: 'reroll', id: lookup.children(id, 'area')[2]!.id },
    'reroll a dungeon': { do: 'reroll', id },
    'remove a dungeon': { do: 'remove', id },
  };
  race({
    name: `Editing a ${columns}x${rows} region`,
    runners: Object.fromEntries(Object.entries(edits).map(([name, edit]) => [name, () => applyEdit(campaign, edit)])),
  });
}
