import * as z from 'zod';
import { InputError } from '../../input/error.ts';

/** Both tools write some numbers as strings. */
export const numeric = z.union(
  [
    z.number(),
    z
      .string()
      .regex(/^\s*-?\d+(\.\d+)?\s*$/)
      .transform(Number),
  ],
  { error: 'expected a number' },
);

export const whole = numeric.pipe(z.int({ error: 'expected a whole number' }));

/** A list that may be left out, or be null, when it is empty. */
export function listOf<Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[]> {
  return z
    .array(item)
    .nullish()
    .transform((items) => items ?? []);
}

/** Parses a tool's JSON, or says where it first differs from what the tool writes. */
export function checked<Schema extends z.ZodType>(schema: Schema, json: unknown, tool: string): z.output<Schema> {
  const result = schema.safeParse(json);
  if (result.success) return result.data;
  const { path, message } = result.error.issues[0]!;
  const fault = message.replace(/^Invalid \w+: /, '').replace('received undefined', 'but it is missing');
  throw new InputError(
    `This ${tool} map is damaged at ${z.core.toDotPath(path)}: ${fault}. Mend that, or export the map again.`,
  );
}
