/** A hex's place in columns and rows, whether or not the map has a hex there. */
export interface Place {
  readonly column: number;
  readonly row: number;
}

/** At least two digits, after any sign. */
export function twoDigits(part: number): string {
  return (part < 0 ? '-' : '') + String(Math.abs(part)).padStart(2, '0');
}

/** The printed number, column first: `0407`, and `104.07` when either part runs past 99. */
export function hexNumber({ column, row }: Place): string {
  return twoDigits(column) + (Math.abs(column) > 99 || Math.abs(row) > 99 ? '.' : '') + twoDigits(row);
}
