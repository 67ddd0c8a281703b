/** A label with its optional key, font size and SVG transforms. A label left open runs to the end of the line. */
const LABEL =
  /(?:(?<![\w-])([\w-]{1,40})=)?(?:"([^"]*)"?|[“„]([^“”"]*)[“”"]?|”([^”]*)”?)(?:\s*\d+\b(?!-))?((?:\s*[a-z]{1,12}\([^()]{0,80}\)){0,8})|(?<!\S)(?:#|\/\/).*/gi;

export const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** Parts the text of a hex into its words and its labels, the name first. A trailing comment is dropped. */
export function splitLabels(text: string): { words: string; name: string | undefined; others: string[] } {
  const found: { text: string; rank: number }[] = [];
  const words = text.replace(LABEL, (_, ...groups: (string | undefined)[]) => {
    const [key, straight, curly, closing, transforms] = groups;
    const label = oneLine(straight ?? curly ?? closing ?? '');
    if (label) found.push({ text: label, rank: key?.toLowerCase() === 'name' ? 0 : key || transforms ? 2 : 1 });
    return ' ';
  });
  const name = found.find(({ rank }) => rank === 0) ?? found.find(({ rank }) => rank === 1);
  return {
    words: oneLine(words),
    name: name?.text,
    others: found.filter((label) => label !== name).map((label) => label.text),
  };
}
