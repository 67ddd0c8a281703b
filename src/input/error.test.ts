import { expect, test } from 'vitest';
import { blamed, InputError } from './error.ts';

test('a fault that is given a file keeps its own kind and line', () => {
  class TooLong extends InputError {}
  const error = blamed(new TooLong('Shorten it.', { line: 3 }), { file: 'omens.md', line: 1 });
  expect(error).toBeInstanceOf(TooLong);
  expect(error.message).toBe('omens.md:3: Shorten it.');
});
