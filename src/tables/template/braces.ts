/**
 * Where each `{` is closed, by position, found in one pass. An escaped brace is text, and so is one with no partner.
 */
export function matchBraces(source: string): Map<number, number> {
  const closes = new Map<number, number>();
  const open: number[] = [];
  for (const { 0: found, index } of source.matchAll(/\\.|[{}]/gs)) {
    if (found === '{') open.push(index);
    else if (found === '}' && open.length > 0) closes.set(open.pop()!, index);
  }
  return closes;
}

/** The stretches of `source` between the bars that are neither escaped nor inside braces. */
export function betweenBars(
  source: string,
  closes: ReadonlyMap<number, number>,
  start = 0,
  end = source.length,
): [number, number][] {
  const stretches: [number, number][] = [];
  let from = start;
  for (let at = start; at < end; at++) {
    const character = source[at];
    if (character === '\\') at++;
    else if (character === '{') at = closes.get(at) ?? at;
    else if (character === '|') {
      stretches.push([from, at]);
      from = at + 1;
    }
  }
  stretches.push([from, end]);
  return stretches;
}
