/** Where in the referee's files something stands. */
export interface Origin {
  readonly file?: string | undefined;
  readonly line?: number | undefined;
}

/** Something that the referee should hear of, but that does not stop the work. */
export interface Warning extends Origin {
  readonly message: string;
}

/** Prefixes a message with its file and line, in the form that editors can follow. */
export function located(message: string, { file, line }: Origin): string {
  if (file === undefined) return line === undefined ? message : `line ${line}: ${message}`;
  return `${file}${line === undefined ? '' : `:${line}`}: ${message}`;
}

/** A fault in what the referee gave us. `problem` names the cause and then the mend. */
export class InputError extends Error {
  override readonly name = 'InputError';
  readonly problem: string;
  readonly origin: Origin;

  constructor(problem: string, origin: Origin = {}) {
    super(located(problem, origin));
    this.problem = problem;
    this.origin = { file: origin.file, line: origin.line };
  }
}

/** Runs `work`, and gives `origin` to any fault that does not know its own. */
export function blaming<T>(origin: Origin, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw blamed(error, origin);
  }
}

export function blamed(error: unknown, origin: Origin): unknown {
  if (!(error instanceof InputError) || error.origin.file !== undefined) return error;
  // A subclass keeps its kind, since callers tell faults apart by it.
  const Kind = error.constructor as typeof InputError;
  return new Kind(error.problem, { file: origin.file, line: error.origin.line ?? origin.line });
}

/** Shortens the referee's text for a message. */
export function quoted(text: string): string {
  return `"${text.length > 60 ? `${text.slice(0, 57)}...` : text}"`;
}
