import { distance } from 'fastest-levenshtein';

/** " Did you mean "X"?" for the known name nearest to a mistyped one, or nothing when none is near. */
export function didYouMean(typed: string, known: Iterable<string>): string {
  const wanted = typed.slice(0, 100).toLowerCase();
  let best: string | undefined;
  let fewest = Math.max(2, wanted.length / 3) + 1;
  for (const name of known) {
    const lower = name.slice(0, 100).toLowerCase();
    const edits = wanted.length > 3 && lower.includes(wanted) ? 2 : distance(wanted, lower);
    if (edits < fewest) [best, fewest] = [name, edits];
  }
  return best === undefined ? '' : ` Did you mean "${best}"?`;
}
