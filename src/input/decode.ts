import chardet from 'chardet';
import { InputError } from './error.ts';

export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder(chardet.detect(bytes) ?? 'utf-8').decode(bytes);
  } catch {
    throw new InputError('This is not text that can be read. If it should be, save it as UTF-8.');
  }
}
