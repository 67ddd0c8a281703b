import { describe, expect, test } from 'vitest';
import { Lookup } from '../../campaign/lookup.ts';
import { centreOf } from '../../plan/geometry.ts';
import { generateRegion } from '../../region/region.ts';
import { COUNTRIES } from '../../wilderness/terrain/countries.ts';
import { distance } from '../curves.ts';
import { sketch } from './fixtures/sketch.ts';
import { textWidth } from './lettering.ts';
import { boxesAlong } from './long-labels.ts';
import { HEX, newSheet } from './sheet.ts';
import { survey } from './survey.ts';

const touching = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

function surveyed(lookup, style = 'colour') {
  const sheet = newSheet(lookup.atlas, style, 'test');
  return { bounds: sheet.bounds, ...survey(sheet, lookup) };
}

describe.each(COUNTRIES)('In %s country', (country) => {
  const lookup = new Lookup(generateRegion({ seed: country, country, size: { columns: 18, rows: 12 } }));

  test('no name touches another name or a mark', () => {
    const { labels, longLabels, marks } = surveyed(lookup);
    const names = [
      ...labels.map(({ lines, box }) => ({ text: lines.join(' '), boxes: [box] })),
      ...longLabels.map((label) => ({ text: label.text, boxes: [...boxesAlong(label)] })),
    ];
    const printed = [...names, ...marks.map(({ sign, box }) => ({ text: sign, boxes: [box] }))];
    const clashes = names.flatMap((name) =>
      printed
        .filter((other) => other !== name && name.boxes.some((a) => other.boxes.some((b) => touching(a, b))))
        .map((other) => `${name.text} / ${other.text}`),
    );
    expect(longLabels.length).toBeGreaterThan(0);
    expect(clashes).toEqual([]);
  });

  test('the base and every town and city are named', () => {
    const { base } = lookup.all('region')[0];
    const towns = lookup.all('settlement').filter(({ hex, size }) => hex && ['town', 'city'].includes(size));
    const wanted = [...lookup.inHex(base, 'castle', 'settlement'), ...towns].map(({ name }) => name);
    expect(surveyed(lookup).labels.map(({ lines }) => lines.join(' '))).toEqual(expect.arrayContaining(wanted));
  });

  test('no name runs off an overlay', () => {
    const { labels, bounds } = surveyed(lookup, 'overlay');
    const margins = labels.flatMap(({ box }) => [
      box.left - bounds.left,
      box.top - bounds.top,
      bounds.right - box.right,
      bounds.bottom - box.bottom,
    ]);
    expect(Math.min(...margins)).toBeGreaterThanOrEqual(0);
  });
});

test('When there is not room for every name, the city keeps its own', () => {
  const hexes = ['0101', '0102', '0103', '0201', '0203', '0301', '0302', '0303'];
  const lairs = hexes.map((hex) => ({ kind: 'lair', hex, name: `The very long and winding den of ${hex}` }));
  const city = { kind: 'settlement', hex: '0202', size: 'city', name: 'Highgarth' };
  const { labels } = surveyed(sketch(['...', '...', '...'], [...lairs, city]));
  expect(labels.length).toBeLessThan(hexes.length);
  expect(labels[0].lines).toEqual(['Highgarth']);
});

test.each([
  [{}, 16.93],
  [{ bold: true }, 17.35],
  [{ italic: true }, 15.17],
  [{ bold: true, italic: true }, 16],
])('The reckoned width of a name in %o is a little more than a browser measures', (face, measuredEms) => {
  const ems = textWidth('Harrow Bridge of Coldharbour Greywater', { size: 1, ...face });
  expect(ems).toBeGreaterThan(measuredEms);
  expect(ems).toBeLessThan(measuredEms * 1.12);
});

test('On a vast map a city, a great forest and a long river are lettered to be read from afar', () => {
  const hexes = (columns, rows) =>
    columns.flatMap((column) => rows.map((row) => [column, row].map((n) => String(n).padStart(2, '0')).join('')));
  const run = (from, count) => Array.from({ length: count }, (_, i) => from + i);
  const sizes = (side) => {
    const { labels, longLabels } = surveyed(
      sketch(Array(side).fill('.'.repeat(side)), [
        { kind: 'settlement', hex: '1020', size: 'city', name: 'Highgarth' },
        { kind: 'tract', terrain: 'forest', name: 'Long Wood', hexes: hexes(run(2, 18), run(2, 8)) },
        { kind: 'river', name: 'River Bure', hexes: hexes([22], run(1, 23)) },
      ]),
    );
    return [...labels, ...longLabels].map(({ face }) => face.size);
  };
  const [usual, vast] = [sizes(24), sizes(80)];
  expect(vast.map((size, i) => size > 1.7 * usual[i])).toEqual([true, true, true]);
});

test('Few names have their middle more than three quarters of a hex from their mark', () => {
  const gaps = ['a', 'b'].flatMap((seed) => {
    const { labels, marks } = surveyed(new Lookup(generateRegion({ seed })));
    return labels.flatMap(({ lines, box }) => {
      const mark = marks.find(({ site }) => site?.name === lines.join(' '));
      return mark ? distance(centreOf(box), centreOf(mark.box)) : [];
    });
  });
  expect(gaps.filter((gap) => gap > 0.75 * HEX).length / gaps.length).toBeLessThan(0.3);
});
