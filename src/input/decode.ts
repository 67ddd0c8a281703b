import chardet from 'chardet';
import { InputError } from './error.ts';

/**
 * chardet scores well-formed UTF-8 with only one to three accents at 80, which ordinary English in Windows-1252 beats.
 * Nothing else is well-formed UTF-8 by accident, so that verdict stands.
 */
const WELL_FORMED = 80;

export function decodeText(bytes: Uint8Array): string {
  const verdicts = chardet.analyse(bytes);
  const verdict = verdicts.find(({ name, confidence }) => name === 'UTF-8' && confidence >= WELL_FORMED) ?? verdicts[0];
  try {
    return new TextDecoder(verdict?.name).decode(bytes);
  } catch {
    throw new InputError('This is not text that can be read. If it should be, save it as UTF-8.');
  }
}
