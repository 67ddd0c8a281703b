const sameTag = (a: Node, b: Node): boolean => a.cloneNode().isEqualNode(b.cloneNode());

/** Gives `old` the children of `fresh`, keeping the runs at each end that are already the same. */
function mend(old: Node, fresh: Node): void {
  const [before, after] = [[...old.childNodes], [...fresh.childNodes]];
  if (before.length === after.length) {
    before.forEach((node, i) => {
      if (node.isEqualNode(after[i]!)) return;
      if (sameTag(node, after[i]!)) mend(node, after[i]!);
      else node.replaceWith(after[i]!);
    });
    return;
  }
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head]!.isEqualNode(after[head]!)) head++;
  while (head + tail < shorter && before.at(-1 - tail)!.isEqualNode(after.at(-1 - tail)!)) tail++;
  for (const node of before.slice(head, before.length - tail)) node.remove();
  for (const node of after.slice(head, after.length - tail))
    old.insertBefore(node, before[before.length - tail] ?? null);
}

/**
 * Shows a picture in place of the last. Most of a map outlasts an edit, and laying out its shapes again would take far
 * longer than comparing them. This is the only markup that the app ever sets: src/maps has escaped all the text in it.
 */
export function repaint(holder: HTMLElement, svg: string): void {
  const template = document.createElement('template');
  template.innerHTML = svg;
  mend(holder, template.content);
}
