/** Names that Windows keeps for devices, whatever follows them. */
const RESERVED = /^(?:con|prn|aux|nul|com\d|lpt\d)$/;

/** A name for a file or folder that is safe everywhere, whatever the place is called. */
export function slug(name: string): string {
  const words =
    name
      .normalize('NFC')
      .toLowerCase()
      .replace(/['’]/g, '')
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  const joined = Array.from(words.join('-')).slice(0, 48).join('').replace(/-$/, '');
  return joined === '' || RESERVED.test(joined) ? `place${joined && '-'}${joined}` : joined;
}

/** `name`, or else the first of `name-2`, `name-3` and so on that is not taken. */
export function untaken(name: string, taken: (name: string) => boolean): string {
  let free = name;
  for (let copy = 2; taken(free); copy++) free = `${name}-${copy}`;
  return free;
}
