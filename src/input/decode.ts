import chardet from 'chardet';

export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(chardet.detect(bytes) ?? 'utf-8').decode(bytes);
}
