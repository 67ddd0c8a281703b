import { createReadStream, statSync } from 'node:fs';
import { getSystemErrorMessage } from 'node:util';
import { InputError } from '../input/error.ts';
import { refuseOver } from '../input/limits.ts';

/** The name that a file goes by in messages. */
export const nameFor = (path: string): string => (path === '-' ? 'standard input' : path);

/** A failure of the file system, as a fault that names its file. Anything else is passed on. */
export function asFileFault(error: unknown, file: string, verb: 'read' | 'written'): unknown {
  const { code, errno } = error as NodeJS.ErrnoException;
  if (errno === undefined) return error;
  if (code === 'ENOENT' && verb === 'read')
    return new InputError('There is no such file. Check its name and folder.', { file });
  if (code === 'EISDIR') return new InputError('This is a folder. Name a file instead.', { file });
  return new InputError(`This cannot be ${verb}: ${getSystemErrorMessage(errno)}.`, { file });
}

/** What is at a path, or nothing if there is nothing that can be looked at. */
export function kindAt(path: string): 'folder' | 'file' | undefined {
  try {
    return statSync(path).isDirectory() ? 'folder' : 'file';
  } catch {
    return undefined;
  }
}

/** Reads a file, or standard input for `-`, and stops as soon as it is past the limit. */
export async function readBytes(path: string, limit: 'tableBytes' | 'fileBytes'): Promise<Uint8Array> {
  const file = nameFor(path);
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    if (path !== '-') refuseOver(limit, statSync(path).size, { file });
    for await (const chunk of path === '-' ? process.stdin : createReadStream(path, { highWaterMark: 1 << 20 })) {
      chunks.push(chunk as Buffer);
      refuseOver(limit, (length += (chunk as Buffer).length), { file });
    }
  } catch (error) {
    throw asFileFault(error, file, 'read');
  }
  return Buffer.concat(chunks);
}
