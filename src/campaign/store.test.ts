import { expect, test } from 'vitest';
import { generateRegion } from '../region/region.ts';
import { Lookup } from './lookup.ts';
import { applyPatch, undo } from './patch.ts';
import { parseCampaign, serialiseCampaign } from './store.ts';

const campaign = generateRegion({ seed: 'store', size: { columns: 8, rows: 6 } });
const saved = serialiseCampaign(campaign);
const first = (of, kind) => new Lookup(of).all(kind)[0];

function damaged(change) {
  const copy = JSON.parse(saved);
  change(copy);
  return JSON.stringify(copy);
}

test('a campaign opens as it was saved, and saves again to the same bytes', () => {
  expect(parseCampaign(saved)).toEqual(campaign);
  expect(serialiseCampaign(parseCampaign(saved)) === saved).toBe(true);
});

test.each([
  ['an empty file', '', /not JSON/],
  ['a file cut short', saved.slice(0, 5000), /cut short/],
  ['other JSON', '{"rects":[]}', /not a campaign/],
  ['a newer format', damaged((copy) => (copy.format = 2)), /newer Marchwarden/],
  ['a field of the wrong type', damaged((copy) => (first(copy, 'area').treasureGp = 'lots')), /treasureGp/],
  ['an unknown kind', damaged((copy) => (first(copy, 'area').kind = 'constructor')), /at entities.*kind/],
  ['an unknown field', damaged((copy) => (first(copy, 'area').colour = 'red')), /colour/],
  ['an entity that is null', damaged((copy) => (copy.entities[copy.root] = null)), /at entities/],
  ['half a point', damaged((copy) => (first(copy, 'floor').plan.spaces[0].outline[0] = [1])), /outline/],
  ['a lost entity', damaged((copy) => delete copy.entities[first(copy, 'castle').master]), /does not exist/],
  ['a lost hex', damaged((copy) => delete copy.hexes[first(copy, 'castle').hex]), /does not exist/],
  [
    'a circle of parents',
    damaged((copy) => (first(copy, 'dungeon').parent = first(copy, 'dungeon').id)),
    /inside itself/,
  ],
  ['exits that the plan lacks', damaged((copy) => first(copy, 'area').exits.pop()), /not those of its plan/],
])('%s is refused by name', (_, text, message) => {
  expect(() => parseCampaign(text, 'north.json')).toThrow(message);
  expect(() => parseCampaign(text, 'north.json')).toThrow(/^north\.json: /);
});

test('a campaign that could not be opened is not saved', () => {
  expect(() => serialiseCampaign({ ...campaign, root: 'region-00000000' })).toThrow(/cannot be saved/);
});

test('every roll names a row, whose text is stored once', () => {
  const rows = Object.values(campaign.rows).map((row) => JSON.stringify(row));
  const [, key, total] = first(campaign, 'waypoint').rolls[0];
  expect(new Set(rows).size).toBe(rows.length);
  expect(campaign.rows[key]).toMatchObject({ table: 'Periodic Check', dice: 'd20' });
  expect(total).toSatisfy((shown) => shown >= campaign.rows[key].min && shown <= campaign.rows[key].max);
});

test('a patch is undone exactly, even after a save', () => {
  const [lord, rumour] = [first(campaign, 'person'), first(campaign, 'rumour')];
  const changed = applyPatch(
    campaign,
    { entities: { [lord.id]: { ...lord, name: 'Zed' }, [rumour.id]: null } },
    'rename',
  );
  expect(changed.entities[lord.id].name).toBe('Zed');
  expect(changed.entities).not.toHaveProperty(rumour.id);
  expect(undo(parseCampaign(serialiseCampaign(changed)))).toEqual({ ...campaign, revision: 2 });
  expect(() => undo(campaign)).toThrow(/nothing to undo/);
});

test('a patch that would leave an id dangling is refused', () => {
  expect(() => applyPatch(campaign, { entities: { [first(campaign, 'castle').master]: null } }, 'kill')).toThrow(
    /would break/,
  );
});
