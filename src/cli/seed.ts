import { tell } from './terminal.ts';

/** The seed that was given, or a new one, which is shown so that the result can be had again. */
export function seedFor({ seed }: { readonly seed?: string | undefined }): string {
  if (seed !== undefined) return seed;
  const chosen = Math.floor(Math.random() * 36 ** 8).toString(36);
  tell(`seed: ${chosen}`);
  return chosen;
}
