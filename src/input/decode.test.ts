import { expect, test } from 'vitest';
import { decodeText } from './decode.ts';

const TEXT = 'd6\tResult\n1–3\tThe rain in the hills isn’t falling on the town\n4-6\tSun\n';

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
  ['Windows-1252', Buffer.from(TEXT.replace('–', '\x96').replace('’', '\x92'), 'latin1')],
])('English with a dash and an apostrophe reads the same from %s', (_, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT);
});

test('an encoding that cannot be read is a clear error', () => {
  expect(() => decodeText(new Uint8Array([0xff, 0xfe, 0, 0, 65, 0, 0, 0]))).toThrow(/save it as UTF-8/);
});
