import { decodeText } from '../../input/decode.ts';
import type { Warning } from '../../input/error.ts';
import { refuseOver } from '../../input/limits.ts';
import type { Table } from '../model.ts';
import { readMarkdown } from './markdown.ts';

export interface TableFile {
  /** The file's top heading, if it has one. */
  readonly title: string | undefined;
  readonly tables: Table[];
  readonly warnings: Warning[];
}

/** Reads every table in a file, choosing the format by its content. */
export function readTables(content: Uint8Array | string, file: string): TableFile {
  refuseOver('tableBytes', content.length, { file });
  const text = typeof content === 'string' ? content : decodeText(content);
  return { title: /^# (.+)/m.exec(text)?.[1], tables: readMarkdown(text, file), warnings: [] };
}
