import { describe, expect, test } from 'vitest';
import { campaignFaults } from '../../scripts/checks/campaign.ts';
import { tryEdits } from '../../scripts/checks/edits.ts';
import { Lookup } from '../campaign/lookup.ts';
import { Stream } from '../dice/stream.ts';
import { htmlFiles } from '../export/html.ts';
import { generateCastle } from '../region/lone-castle.ts';
import { generateDungeon } from '../region/lone-dungeon.ts';
import { generateRegion } from '../region/region.ts';
import { entityAt } from './address.ts';
import { applyEdit } from './apply.ts';
import { dossierOf } from './dossier.ts';
import { whyOf } from './why.ts';

const region = generateRegion({ seed: 'edits', size: { columns: 12, rows: 9 } });
const cellars = generateDungeon({ seed: 'edits', areas: 14 });
const [land, cellar] = [new Lookup(region), new Lookup(cellars)];
const town = land
  .all('settlement')
  .find(({ size, parent, fate }) => size !== 'dwelling' && parent === region.root && !fate);
const dungeon = land.all('dungeon').find(({ parent }) => parent === region.root);
const [rich, richer] = cellar.all('area').filter(({ treasureGp }) => treasureGp > 0);
const bare = land.atlas.cells.filter(({ number, hex }) => hex.terrain !== 'water' && land.inHex(number).length === 0);

const edited = (campaign, ...edits) => edits.reduce((last, edit) => applyEdit(last, edit).campaign, campaign);
const bookOf = (campaign) => htmlFiles(new Lookup(campaign)).get('book.html');

describe('random edits keep every invariant and pin, and undoing them restores', () => {
  test.each([
    ['a region', () => generateRegion({ seed: 'fuzz', size: { columns: 8, rows: 6 } }), 30],
    ['another region', () => generateRegion({ seed: 'fuzz 2', size: { columns: 7, rows: 5 } }), 30],
    ['a dungeon', () => cellars, 60],
    ['a delve', () => generateDungeon({ seed: 'fuzz', areas: 10, delve: true }), 60],
    ['a castle', () => generateCastle({ seed: 'fuzz', inhabitants: 'character' }), 40],
    ['a ruined castle', () => generateCastle({ seed: 'fuzz', inhabitants: 'monster' }), 40],
  ])('%s', (name, make, count) => {
    const { made, faults } = tryEdits(make(), new Stream(name), count);
    expect(faults).toEqual([]);
    expect(made).toBeGreaterThan(count / 4);
  });
});

test('a rename changes one entity and shows everywhere, as text', () => {
  const { campaign, patch } = applyEdit(region, {
    do: 'set',
    id: dungeon.id,
    field: 'name',
    value: '<b>Pit</b> & {x}',
  });
  expect(Object.keys(patch.entities)).toEqual([dungeon.id]);
  expect(bookOf(region)).toContain(dungeon.name.split(/['’]/)[0]);
  const book = bookOf(campaign);
  expect(book).not.toContain(dungeon.name);
  expect(book).not.toContain('<b>Pit');
  expect(book.split('Pit&lt;/b').length).toBeGreaterThan(3);
});

test('a note on any kind of thing is in the book', () => {
  const kinds = Map.groupBy(Object.values(region.entities), ({ kind }) => kind);
  kinds.delete('waypoint');
  const notes = [...kinds].map(([kind, [{ id }]]) => ({ do: 'set', id, field: 'note', value: `Noted ${kind}.` }));
  const campaign = edited(region, ...notes);
  const book = bookOf(campaign);
  expect(notes.filter(({ value }) => !book.includes(value))).toEqual([]);
  expect(campaignFaults(campaign, { book: true })).toEqual([]);
});

test('a settlement outlives its castle', () => {
  const seat = land.all('settlement').find(({ hex, parent }) => hex && parent !== region.root);
  const campaign = edited(region, { do: 'remove', id: seat.parent });
  expect(campaign.entities[seat.id]).toMatchObject({ name: seat.name, hex: seat.hex, parent: region.root });
  expect(campaignFaults(campaign, { book: true })).toEqual([]);
});

test('a reroll of one fact changes that fact and nothing else', () => {
  const { campaign, patch } = applyEdit(region, { do: 'reroll', id: town.id, field: 'look' });
  const { look, rolls: _rolls, rerolls: _rerolls, ...rest } = campaign.entities[town.id];
  expect(Object.keys(patch.entities)).toEqual([town.id]);
  expect(look).not.toEqual(town.look);
  expect(town).toMatchObject(rest);
});

test('a reroll of a site leaves other sites alone, and reports the rumours that it changed', () => {
  const { campaign, patch, report } = applyEdit(region, { do: 'reroll', id: dungeon.id });
  const others = land.all('dungeon', 'castle').filter(({ id }) => id !== dungeon.id);
  const rooms = others.flatMap(({ id }) => land.children(id, 'floor'));
  expect(rooms.filter(({ id }) => id in patch.entities)).toEqual([]);
  expect(campaign.entities[dungeon.id].name).not.toBe(dungeon.name);
  expect(report.join(' ')).toMatch(/rumours of/);
});

test('what was set survives a reroll of its area, its site and the region', () => {
  const [area] = land.children(dungeon.id, 'area');
  const campaign = edited(
    region,
    { do: 'set', id: area.id, field: 'creature', value: 'Ogre' },
    { do: 'set', id: area.id, field: 'note', value: 'Owes Tam a pie.' },
    ...[area.id, dungeon.id, region.root].map((id) => ({ do: 'reroll', id })),
  );
  const after = new Lookup(campaign);
  expect(after.get(area.id).note).toBe('Owes Tam a pie.');
  expect(after.get(after.children(area.id, 'monsters')[0].creature).name).toMatch(/ogre/i);
  expect(whyOf(after, after.children(area.id, 'monsters')[0].id, 'creature')).toMatchObject([
    { table: 'Set by the referee' },
  ]);
  expect(campaignFaults(campaign, { book: true })).toEqual([]);
});

test('a reroll that cannot keep a pin is refused, naming the pin', () => {
  const pinned = edited(cellars, { do: 'pin', id: rich.id, field: 'look' });
  expect(() => applyEdit(pinned, { do: 'reroll', id: cellars.root, field: 'map' })).toThrow(
    `pin on the look of area ${rich.number} of`,
  );
  expect(() => applyEdit(pinned, { do: 'reroll', id: rich.id, field: 'look' })).toThrow('Unpin it first');
});

test('a site that is added or moved gets a road, and one that is removed is forgotten', () => {
  const { campaign, added } = applyEdit(region, { do: 'add', kind: 'dungeon', hex: bare[0].number, name: 'New Pit' });
  const moved = edited(campaign, { do: 'move', id: added, hex: bare.at(-1).number });
  expect(new Lookup(moved).all('path').flatMap(({ hexes }) => hexes)).toContain(bare.at(-1).number);
  expect(new Lookup(moved).all('rumour').map(({ about }) => about)).toContain(added);
  const removed = edited(moved, { do: 'remove', id: added });
  expect(bookOf(removed)).not.toContain('New Pit');
  expect([campaign, moved, removed].flatMap((each) => campaignFaults(each))).toEqual([]);
});

test('a road that is drawn outlasts a reroll of the roads, until it is erased', () => {
  const drawn = edited(
    region,
    { do: 'draw', hexes: [town.hex, dungeon.hex], class: 'highway' },
    { do: 'reroll', id: region.root, field: 'roads' },
  );
  const own = (campaign) => new Lookup(campaign).all('path').filter(({ pins }) => pins);
  const [{ hexes }] = own(drawn);
  expect([hexes[0], hexes.at(-1)]).toEqual([town.hex, dungeon.hex]);
  expect(own(edited(drawn, { do: 'erase', hexes }))).toEqual([]);
});

test('hoards merge and even out, and the ledger stays true', () => {
  const sum = rich.treasureGp + richer.treasureGp;
  const worth = ({ entities }) => [entities[rich.id].treasureGp, entities[richer.id].treasureGp];
  const merged = edited(cellars, { do: 'moveHoard', from: rich.id, to: richer.id });
  const even = edited(merged, { do: 'evenHoards', areas: [rich.id, richer.id] });
  const raised = edited(cellars, { do: 'set', id: rich.id, field: 'treasureGp', value: String(rich.treasureGp + 500) });
  expect(worth(merged)).toEqual([0, sum]);
  expect(worth(even)).toEqual([Math.ceil(sum / 2), Math.floor(sum / 2)]);
  expect([merged, even, raised].map(({ entities, root }) => entities[root].budgetGp - cellar.root.budgetGp)).toEqual([
    0, 0, 500,
  ]);
  expect([merged, even, raised].flatMap((each) => campaignFaults(each))).toEqual([]);
});

test('a restock keeps the rooms, and has the treasure of a dungeon made for that party', () => {
  const after = new Lookup(edited(cellars, { do: 'restock', id: cellars.root, party: 6, level: 5 }));
  const made = new Lookup(generateDungeon({ seed: 'other', areas: 14, party: 6, level: 5 }));
  const rooms = (lookup) => lookup.all('area').map(({ name, exits }) => [name, exits]);
  expect(after.root.budgetGp).toBe(made.root.budgetGp);
  expect(rooms(after)).toEqual(rooms(cellar));
});

test('another row can be chosen for a roll, or a roll typed, and the record says so', () => {
  const [person] = land.children(town.id, 'person');
  const [{ roll, rows }] = whyOf(land, person.id, 'manner');
  const row = rows.findIndex(({ current, text }) => !current && !text.includes('{'));
  const chosen = new Lookup(edited(region, { do: 'choose', id: person.id, roll, row }));
  const typed = new Lookup(edited(region, { do: 'type', id: person.id, roll, shown: 3 }));
  expect(dossierOf(chosen, person.id).facts).toContainEqual(
    expect.objectContaining({ field: 'manner', value: rows[row].text, pinned: true }),
  );
  expect(whyOf(typed, person.id, 'manner')[0]).toMatchObject({ total: 3, manner: 'typed' });
  expect(() => applyEdit(region, { do: 'type', id: person.id, roll, shown: 0 })).toThrow('cannot show 0');
});

test('a liege who is removed frees their vassals, and the report says so', () => {
  const [seat] = ['a', 'b', 'c', 'd', 'e', 'f']
    .values()
    .map((seed) => new Lookup(generateRegion({ seed, size: { columns: 12, rows: 9 }, layers: ['roads', 'castles'] })))
    .flatMap((lookup) =>
      lookup
        .all('castle')
        .filter(({ liege, hex }) => liege && hex && lookup.get(liege).hex)
        .map((vassal) => ({ lookup, vassal })),
    );
  const { campaign, report } = applyEdit(seat.lookup.campaign, { do: 'remove', id: seat.vassal.liege });
  expect(campaign.entities[seat.vassal.id].liege).toBeNull();
  expect(report.join(' ')).toContain(`${seat.vassal.name} (${seat.vassal.hex}) no longer owes fealty`);
});

test('a hex number, a name or a path stands for an entity', () => {
  const [, area] = land.children(dungeon.id, 'area');
  expect(entityAt(land, dungeon.hex)).toBe(dungeon);
  expect(entityAt(land, `${dungeon.name.toUpperCase()}/2`)).toBe(area);
  expect(entityAt(land, 'region')).toBe(land.root);
  expect(entityAt(cellar, String(rich.number), 'hiding').kind).toBe('hoard');
  expect(() => entityAt(land, `${dungeon.hex}/999`)).toThrow('no area or part called "999"');
});

test.each([
  [{ do: 'set', field: 'population', value: 'many' }, 'whole number'],
  [{ do: 'set', field: 'size', value: 'metropolis' }, 'village'],
  [{ do: 'set', field: 'nme', value: 'x' }, 'Did you mean "name"'],
  [{ do: 'set', field: 'name', value: ' ' }, 'cannot be empty'],
  [{ do: 'move', hex: '9999' }, 'not a hex'],
  [{ do: 'undo' }, 'nothing to undo'],
])('%j is refused with its cause', (edit, cause) => {
  expect(() => applyEdit(region, { id: town.id, ...edit })).toThrow(cause);
});
