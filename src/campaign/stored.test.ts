import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { applyEdit, applyMove, htmlFiles, Lookup, parseCampaign, sceneOf, serialiseCampaign } from '../index.ts';

// These files are what users have on their disks. Add new ones for a new format, and never remake the old.
describe.each(['region', 'delve', 'hexcrawl'])('a %s that was stored in format 1', (kind) => {
  const text = gunzipSync(readFileSync(new URL(`fixtures/format-1-${kind}.json.gz`, import.meta.url))).toString();

  test('opens whole, with its book', () => {
    const campaign = parseCampaign(text);
    expect(JSON.parse(serialiseCampaign(campaign))).toEqual(JSON.parse(text));
    expect(htmlFiles(new Lookup(campaign)).get('book.html')).toContain('Owl Pit');
  });

  test('can be undone, and played on', () => {
    const stored = parseCampaign(text);
    const undone = applyEdit(stored, { do: 'undo' }).campaign;
    const game = kind === 'region' ? applyMove(undone, { do: 'begin' }).campaign : undone;
    const [{ way }] = sceneOf(new Lookup(game)).ways;
    const moved = applyMove(game, { do: 'go', way }).campaign;
    const whole = kind === 'region' ? moved : applyMove(moved, { do: 'finish' }).campaign;
    expect(undone.history).toHaveLength(stored.history.length - 1);
    expect(sceneOf(new Lookup(parseCampaign(serialiseCampaign(whole)))).unfinished).toBe(false);
  });
});
