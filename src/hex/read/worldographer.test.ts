import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { layOut } from '../atlas.ts';
import { readTerrain } from './terrain-file.ts';

const TERRAINS = 'Classic/Flat Forest Evergreen Heavy\t0\tBlank\t1\tHills Grassland\t2\tWater Sea\t3';
const COLUMNS = ['0221', '2222', '2222', '3333'];

function xml({ orientation = 'COLUMNS', numbering = '', columns = COLUMNS, terrains = TERRAINS, more = '' } = {}) {
  const tiles = columns.map((column) => `<tilerow>\n${column.replace(/./g, '$&\t1\t0\t0\t0\tZ\n')}</tilerow>`);
  return `<?xml version='1.1' encoding='utf-16'?>
<map type="WORLD" hexOrientation="${orientation}"><gridandnumbering ${numbering}/><terrainmap>${terrains}</terrainmap>
<tiles viewLevel="WORLD">${tiles.join('\n')}</tiles>${more}</map>`;
}
const saved = (text) => gzipSync(Buffer.from(`\ufeff${text}`, 'utf16le').swap16());
const read = (options) => readTerrain(saved(xml(options)), 'map.wxx');
const at = (x, y) => `<location viewLevel="WORLD" x="${x}" y="${y}"/>`;

test('each tile row is a column, and blank tiles stay outside', () => {
  const { map, warnings } = read();
  expect(map.grid).toEqual({ top: 'flat', shifted: 'odd' });
  expect(Object.keys(map.hexes)).toHaveLength(15);
  expect(map.hexes['00.00']).toMatchObject({ terrain: 'forest', cover: 'conifer' });
  expect(map.hexes['00.03']).toBeUndefined();
  expect(map.hexes['03.00'].terrain).toBe('water');
  expect(warnings).toEqual([]);
  expect(readTerrain(Buffer.from(xml()), 'map.xml').map).toEqual(map);
});

test("the file's own numbering is kept without changing which hexes touch", () => {
  const { map } = read({
    numbering: 'numberFirstCol="1" numberFirstRow="11" numberOrder="ROW_COL" numberSeparator=""',
  });
  const { neighbours } = layOut(map.grid, map.hexes).byNumber.get('1101');
  expect(neighbours.map((cell) => cell?.number)).toEqual([undefined, undefined, '1102', '1201', undefined, undefined]);
});

test.each([
  ['COLUMNS', 375, 600],
  ['ROWS', 600, 375],
])('features, labels and notes find their hexes in %s', (orientation, x, y) => {
  const more = `<features><feature type="Classic/Settlement Town">${at(x + 40, y)}<label>${at(0, 0)}Rook &amp; Crow</label></feature></features>
<labels><label isGMOnly="true">${at(150, 150)}Ambush</label></labels>
<notes><note x="150" y="150" title="Wolves"><notetext><![CDATA[<p>Six&nbsp;of <b>them</b></p>]]></notetext></note></notes>`;
  const { map } = read({ orientation, more });
  expect(map.grid.top).toBe(orientation === 'ROWS' ? 'pointy' : 'flat');
  expect(map.sites).toEqual([{ hex: '01.01', kind: 'town', name: 'Rook & Crow' }]);
  expect(map.hexes['00.00'].label).toBeUndefined();
  expect(map.hexes['00.00'].notes).toEqual(['Ambush', 'Wolves: Six of them']);
});

test('tagged shapes become roads and rivers, and the rest are counted', () => {
  const more = `<shapes><shape tags="river"><p type="m" x="825" y="600"/><p x="150" y="450"/></shape>
<shape tags="road"><p type="m" x="375" y="300"/><p x="375" y="900"/></shape><shape tags="coast"/></shapes>`;
  const { map, warnings } = read({ more });
  expect(map.lines).toEqual([
    { kind: 'river', hexes: ['00.01', '01.01', '02.01', '03.01'] },
    { kind: 'road', hexes: ['01.00', '01.01', '01.02'] },
  ]);
  expect(warnings[0].message).toContain('1 shape');
});

test.each([
  [{ columns: ['11', '11'] }, /map is blank/],
  [{ columns: ['19'] }, /Hex 00.01 has a terrain that the map does not list/],
  [{ columns: ['0'], terrains: 'Flat Gloom\t0' }, /"gloom" \(1 hex\).*--word/],
  [{ orientation: 'SQUARE' }, /orientation is "SQUARE"/],
  [{ more: '<shapes>' }, /damaged or cut short/],
  [{ more: '<shapes><shape tags="road"><p x="1" y="1"/><p x="1e30" y="1"/></shape></shapes>' }, /40,000 hexes apart/],
])('a faulty map is refused: %j', (options, message) => {
  expect(() => read(options)).toThrow(message);
});
