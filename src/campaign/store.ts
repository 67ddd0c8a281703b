import * as z from 'zod';
import { InputError } from '../input/error.ts';
import { LIMITS, refuseOver } from '../input/limits.ts';
import { Id } from './entities/common.ts';
import { FORMAT } from './format.ts';
import { faultsOf } from './integrity.ts';
import { inOrder } from './lookup.ts';
import { Campaign, Entity } from './model.ts';

const compiled = new Map<z.ZodType, z.ZodType>();

/** A compiled schema checks without copying. Compiling takes time, so each kind waits until it is met. */
function isEntity(value: unknown): boolean {
  const schema = z.getDiscriminatedOption(Entity, (Object(value) as Entity).kind) as z.ZodType | undefined;
  return (
    schema !== undefined &&
    z.validate(
      compiled.getOrInsertComputed(schema, () => z.compile(schema)),
      value,
    )
  );
}

/** It accepts what `Campaign` does, several times as fast, but cannot say what is wrong. */
const QuickCampaign = Campaign.extend({ entities: z.record(Id, z.custom(isEntity)) });

/** The first thing wrong with a campaign, if anything is. */
function firstFault(data: unknown): string | undefined {
  const error = z.validate(QuickCampaign, data) ? undefined : Campaign.safeParse(data).error;
  if (error) return `at ${error.issues[0]!.path.join('.') || 'its top'}: ${error.issues[0]!.message}`;
  return faultsOf(data as Campaign)[0];
}

/** Reads the text of a `campaign.json`. It comes back as it was stored, whatever the tables now say. */
export function parseCampaign(text: string, file?: string): Campaign {
  refuseOver('fileBytes', text.length, { file });
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    throw new InputError(
      'This is not a whole campaign: it is not JSON, or it has been cut short. Give a campaign.json or its folder.',
      { file },
    );
  }
  const { format, hexes } = Object(data) as { format?: unknown; hexes?: unknown };
  if (!Number.isInteger(format))
    throw new InputError('This is JSON, but not a campaign. Give a campaign.json or its folder.', { file });
  if (Number(format) > FORMAT) {
    throw new InputError(
      `This campaign is in format ${Number(format)}, from a newer Marchwarden. Upgrade to open it.`,
      { file },
    );
  }
  refuseOver('hexes', Object.keys(Object(hexes)).length, { file });
  const fault = firstFault(data);
  if (fault) throw new InputError(`This campaign is damaged: ${fault}. Restore it from a copy.`, { file });
  return data as Campaign;
}

/** The text of a `campaign.json`, with a line for each hex, entity and row. It refuses what `parseCampaign` would. */
export function serialiseCampaign(campaign: Campaign): string {
  const fault = firstFault(campaign);
  if (fault) throw new InputError(`The campaign cannot be saved, because it could not be opened again: ${fault}.`);
  const lines = (record: object): string[] =>
    Object.entries(record).map(([key, value]) => `${JSON.stringify(key)}:${JSON.stringify(value)}`);
  const entities = Object.fromEntries(inOrder(campaign.entities).map((entity) => [entity.id, entity]));
  const fields = Object.entries({ ...campaign, entities }).map(([key, value]) =>
    ['hexes', 'entities', 'rows'].includes(key)
      ? `"${key}":{\n${lines(value as object).join(',\n')}\n}`
      : `"${key}":${JSON.stringify(value)}`,
  );
  // `join` would copy the whole text once more.
  const text = `{\n${fields.reduce((all, field) => `${all},\n${field}`)}\n}\n`;
  // A character takes at most three bytes, so only a large campaign needs to be measured.
  if (text.length * 3 > LIMITS.fileBytes.most) refuseOver('fileBytes', new TextEncoder().encode(text).length);
  return text;
}
