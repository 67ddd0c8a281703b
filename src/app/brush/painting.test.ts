import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Lookup } from '../../campaign/lookup.ts';
import { parseCampaign, serialiseCampaign } from '../../campaign/store.ts';
import { layOut } from '../../hex/atlas.ts';
import { hexNumber } from '../../hex/numbering.ts';
import { centreOf } from '../../hex/read/lattice.ts';
import { generateRegion } from '../../region/region.ts';
import { generateTerrain } from '../../wilderness/terrain/generate.ts';
import { describeHex, Easel, PAINTS } from './easel.ts';
import {
  blankPainting,
  filled,
  groundAt,
  painted,
  reframed,
  rubbedOut,
  swept,
  USUAL_FRAME,
  withLine,
  withMark,
} from './painting.ts';
import { landOf, paintedHexes, paintingOf, strayMarks, terrainMapOf } from './terrain-map.ts';
import { boundsOf, dragged, fitted } from './tracing.ts';

const at = (column, row) => ({ column, row });
const GRIDS = ['flat', 'pointy'].flatMap((top) => ['even', 'odd'].map((shifted) => ({ top, shifted })));
const [PLAINS, FOREST, WATER] = ['plains', 'forest', 'water'].map((terrain) => ({ terrain }));
const blank = blankPainting({ ...USUAL_FRAME, columns: 8, rows: 6 });
const plain = filled(blank, at(1, 1), PLAINS);
const count = (painting, terrain) => [...paintedHexes(painting)].filter((hex) => hex.terrain === terrain).length;
const across = (row, from, to) => Array.from({ length: to - from + 1 }, (_, i) => at(from + i, row));

describe('painting', () => {
  it.each(GRIDS)('covers 1, 7 and 19 hexes with a growing brush on $top tops, $shifted', (grid) => {
    expect([0, 1, 2].map((reach) => swept(grid, [at(4, 3)], reach).length)).toEqual([1, 7, 19]);
  });

  it('fills up to a wall of another terrain, and leaves the old painting alone', () => {
    const walled = painted(plain, across(3, 1, 8), WATER);
    expect(count(filled(walled, at(1, 1), FOREST), 'forest')).toBe(16);
    expect(count(walled, 'forest')).toBe(0);
  });

  it('keeps what a smaller frame hides, but neither paints it nor rolls on it', () => {
    const small = filled(reframed(plain, { columns: 2, rows: 2 }), at(1, 1), FOREST);
    expect(Object.keys(terrainMapOf(small).hexes)).toEqual(['0101', '0102', '0201', '0202']);
    expect(count(reframed(small, { columns: 8, rows: 6 }), 'plains')).toBe(44);
  });

  it('refuses a frame past the limit, or of part of a hex', () => {
    expect(() => reframed(plain, { columns: 201, rows: 200 })).toThrow('40,000');
    expect(() => reframed(plain, { rows: 2.5 })).toThrow('whole number');
  });

  it('keeps a label when its hex is painted over, but not the old cover', () => {
    const hexes = { '0101': { ...at(1, 1), terrain: 'hills', cover: 'snow', label: 'Tor', words: 'white hill' } };
    const painting = painted(paintingOf({ grid: GRIDS[0], hexes, lines: [] }), [at(1, 1)], FOREST);
    expect(groundAt(painting, at(1, 1))).toEqual({ terrain: 'forest', label: 'Tor' });
  });

  it('cuts a road in two where it is rubbed out', () => {
    const cut = rubbedOut(withLine(plain, 'road', across(2, 1, 6)), [at(3, 2)]);
    expect(terrainMapOf(cut).lines.map(({ hexes }) => hexes.join(' '))).toEqual(['0102 0202', '0402 0502 0602']);
  });
});

describe('the terrain map', { timeout: 30_000 }, () => {
  it('is refused when there is no land', () => {
    expect(() => terrainMapOf(filled(blank, at(1, 1), WATER))).toThrow('no land');
  });

  it('leaves out a mark on a blank hex, and can say which', () => {
    const marks = [
      { ...at(1, 1), kind: 'town', name: 'Lost' },
      { ...at(2, 2), kind: 'castle', name: ' Kept ' },
    ];
    const painting = marks.reduce(withMark, painted(plain, [at(1, 1)], undefined));
    expect(terrainMapOf(painting).sites).toEqual([{ hex: '0202', kind: 'castle', name: 'Kept' }]);
    expect(strayMarks(painting)).toEqual([marks[0]]);
  });

  it('turns round a river that was drawn from the sea', () => {
    const painting = withLine(painted(plain, [at(1, 2)], WATER), 'river', across(2, 1, 3));
    expect(terrainMapOf(painting).lines[0].hexes).toEqual(['0302', '0202', '0102']);
  });

  it('is the same as the generated terrain or the campaign that it was copied from', () => {
    for (const country of ['coast', 'inland', 'highlands']) {
      const terrain = generateTerrain('copy', { columns: 16, rows: 12, country, hexMiles: 6 });
      expect(terrainMapOf(paintingOf(terrain))).toEqual(terrain);
    }
    const land = landOf(new Lookup(generateRegion({ seed: 'copy', layers: ['roads'] })));
    expect(land.lines.length).toBeGreaterThan(0);
    expect(terrainMapOf(paintingOf(land))).toEqual({ ...land, sites: [] });
  });

  it('rolls a region that loads and has every mark, whatever was painted and however the grid was changed', async () => {
    const place = fc.record({ column: fc.integer({ min: 0, max: 9 }), row: fc.integer({ min: 0, max: 7 }) });
    const stroke = fc.record({
      tool: fc.constantFrom('paint', 'paint', 'line', 'line', 'mark', 'rub'),
      paint: fc.constantFrom(undefined, WATER, ...PAINTS),
      lineKind: fc.constantFrom('river', 'canyon', 'highway', 'road', 'trail'),
      markKind: fc.constantFrom('village', 'castle', 'dungeon', 'shrine', 'ruin'),
      from: place,
      to: place,
    });
    const rolls = fc.property(
      fc.array(stroke, { minLength: 8, maxLength: 16 }),
      fc.constantFrom(...GRIDS),
      (strokes, grid) => {
        const easel = new Easel();
        easel.open(plain);
        for (const { from, to, ...settings } of strokes) {
          for (const [name, value] of Object.entries(settings)) easel[name].value = value;
          easel.stroke(from, to);
        }
        const terrain = terrainMapOf(reframed(easel.settled.value, { grid }));
        const { byNumber } = layOut(grid, terrain.hexes);
        for (const { hexes } of terrain.lines) {
          expect(hexes.slice(1).every((hex, i) => byNumber.get(hex).neighbours.includes(byNumber.get(hexes[i])))).toBe(
            true,
          );
        }
        const lookup = new Lookup(parseCampaign(serialiseCampaign(generateRegion({ seed: 'painted', terrain }))));
        for (const { hex } of terrain.sites) expect(lookup.inHex(hex).filter(({ name }) => name)).not.toEqual([]);
      },
    );
    await fc.assert(rolls, { seed: 1, numRuns: 12 });
  });
});

describe('the easel', () => {
  it('leaves no gap in a quick stroke, which is one step to undo', () => {
    const easel = new Easel();
    easel.stroke(at(3, 1), at(3, 9));
    expect(count(easel.settled.value, 'forest')).toBe(9);
    easel.undo();
    expect([count(easel.settled.value, 'forest'), easel.canUndo.value]).toEqual([0, false]);
    easel.redo();
    expect(count(easel.settled.value, 'forest')).toBe(9);
  });

  it('has nothing to undo after a stroke that changed nothing or was abandoned', () => {
    const easel = new Easel();
    easel.stroke(at(-5, -5));
    easel.press(centreOf(USUAL_FRAME.grid, at(2, 2)));
    expect(count(easel.shown.value, 'forest')).toBe(1);
    easel.abandon();
    easel.lift();
    expect([count(easel.shown.value, 'forest'), easel.canUndo.value]).toEqual([0, false]);
  });

  it('makes one river of presses at its bends, until a hex is pressed twice', () => {
    const easel = new Easel();
    easel.take('line');
    for (const place of [at(2, 1), at(2, 3), at(3, 4), at(3, 4), at(8, 8)]) easel.stroke(place);
    expect(easel.settled.value.lines.map(({ waypoints }) => waypoints.map(hexNumber).join(' '))).toEqual([
      '0201 0202 0203 0304',
    ]);
    expect(describeHex(easel.settled.value, at(2, 2))).toBe('0202: blank, river');
  });
});

describe('a picture', () => {
  const box = { left: 0, top: 0, right: 8, bottom: 4 };

  it('fits in a box without changing shape', () => {
    expect(fitted({ width: 100, height: 100 }, box)).toEqual({ left: 2, top: 0, right: 6, bottom: 4 });
  });

  it('is moved by its middle, and scaled by a corner', () => {
    expect(dragged(box, [4, 2], [5, 4], 0.5)).toEqual({ left: 1, top: 2, right: 9, bottom: 6 });
    expect(dragged(box, [8, 4], [12, 6], 0.5)).toEqual({ left: 0, top: 0, right: 12, bottom: 6 });
  });

  it('is stretched over a grid that is half a hex taller for its low columns', () => {
    const { top, bottom } = boundsOf({ ...USUAL_FRAME, columns: 5, rows: 4 });
    expect(bottom - top).toBe(4.5);
  });
});
