import { expect, test } from 'vitest';
import { pageFaults } from '../../scripts/checks/pages.ts';
import { htmlFiles } from '../export/html.ts';
import { generateCastle } from '../region/lone-castle.ts';
import { generateRegion } from '../region/region.ts';
import { Lookup } from './lookup.ts';
import { playersView } from './players.ts';

const campaign = generateRegion({ seed: 'hush-hush-seed' });
const whole = new Lookup(campaign);
for (const entity of Object.values(campaign.entities)) entity.note = 'PLANTED';
Object.values(campaign.hexes)[0].label = 'PLANTED';

test('of a region, players see terrain, open roads, settlements and castles, and nothing else', () => {
  const view = new Lookup(playersView(campaign));
  const files = htmlFiles(view);
  const bytes = JSON.stringify(view.campaign) + files.get('book.html');
  const secrets = whole
    .all('dungeon', 'lair', 'ambush', 'person', 'landmark')
    .filter(({ parent }) => !parent.startsWith('castle'));
  expect(view.all('settlement')).toHaveLength(whole.all('settlement').length);
  expect(view.all('path')).toHaveLength(whole.all('path').filter(({ hidden }) => !hidden).length);
  expect(
    ['PLANTED', 'hush-hush-seed', '"rolls"', 'Rumour', ...secrets.map(({ name }) => name)].filter((secret) =>
      bytes.includes(secret),
    ),
  ).toEqual([]);
  expect([...pageFaults(files)]).toEqual([]);
});

test('a site asked for by name is a bare plan without its secrets', () => {
  let removed = 0;
  for (const site of whole.all('dungeon', 'castle').filter(({ hex }) => hex)) {
    const view = new Lookup(playersView(campaign, site.id));
    const spaces = (floors) => floors.flatMap(({ plan }) => plan.spaces).length;
    expect(JSON.stringify(view.campaign)).not.toMatch(
      /PLANTED|"secret"|"concealed"|"locked"|"stuck"|"trap"|"hidden"|"hoard"|"monsters"|"area-\w+":/,
    );
    expect(htmlFiles(view).get('book.html')).not.toMatch(/secret door|Tunnels/);
    removed += Math.max(0, spaces(whole.children(site.id, 'floor')) - spaces(view.all('floor')));
  }
  expect(removed).toBeGreaterThan(0);
});

test('a castle’s plan shows neither its tunnels nor the stair down to them', () => {
  const castles = Array.from({ length: 12 }, (_, seed) =>
    generateCastle({ seed: `${seed}`, type: 'E', land: 'hills', inhabitants: seed % 2 ? 'character' : 'deserted' }),
  ).filter(({ entities, root }) => entities[root].tunnelLevels > 0);
  expect(castles.length).toBeGreaterThan(1);
  for (const castle of castles) {
    const plans = new Lookup(playersView(castle)).all('floor').map(({ plan }) => plan);
    expect(plans.map(({ ground }) => ground)).not.toContain('rock');
    expect(plans[0].stairs.map(({ way }) => way)).toEqual(['up']);
  }
});
