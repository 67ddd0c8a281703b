import { InputError, quoted } from './error.ts';
import { refuseOver } from './limits.ts';

/** "1,4,2" or "1, 4-7, 2". */
export function roomsIn(typed: string): number[] {
  const items = typed.replace(/\s*[-–]\s*/g, '-').match(/[^\s,;]+/g) ?? [];
  refuseOver('areas', items.length);
  return items.flatMap((item) => {
    const [, first, last = first] = /^(\d{1,4})(?:-(\d{1,4}))?$/.exec(item) ?? [];
    if (first === undefined && /^(?:\d+\p{L}+|\p{L}\d*|\d+\.\d+)$/u.test(item)) {
      throw new InputError(
        `Areas have whole numbers, and ${quoted(item)} is not one. Give that room a number that the map does not use, and pencil it in.`,
      );
    }
    if (first === undefined)
      throw new InputError(`${quoted(item)} is not a room number. Write the order like 1, 4-7, 2.`);
    const [from, to] = [Number(first), Number(last)];
    refuseOver('areas', Math.abs(to - from) + 1);
    return Array.from({ length: Math.abs(to - from) + 1 }, (_, i) => from + i * Math.sign(to - from));
  });
}
