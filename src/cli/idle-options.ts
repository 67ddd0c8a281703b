import { InputError } from '../input/error.ts';

/** Refuses any of these options that was given, where `cause` leaves it nothing to do. They are named as they are typed. */
export function refuseIdle(cause: string, options: Readonly<Record<`-${string}`, unknown>>): void {
  const [idle] = Object.entries(options).find(([, value]) => value !== undefined && value !== false) ?? [];
  if (idle) throw new InputError(`${idle} would do nothing here: ${cause}. Leave it out.`);
}
