import type { Roll } from '../campaign/entities/common.ts';
import type { RolledRow } from '../campaign/model.ts';
import type { Manner, Recall } from '../tables/roller.ts';

interface Past {
  readonly field: string;
  readonly table: string;
  readonly dice: string;
  readonly shown: number;
  readonly manner: Manner;
}

/** The referee's own result for one of an entity's rolls. */
export interface Override {
  /** Its position among the entity's rolls. */
  readonly roll: number;
  readonly shown: number;
  readonly manner: 'typed' | 'chosen';
}

/** Plays an entity's recorded rolls again, field by field and in order, but for those that are to be thrown afresh. */
export class Replay implements Recall {
  readonly #left: Past[];
  readonly #override: Past | undefined;

  /** The rolls before an override stand too, since they led to it. */
  constructor(
    rolls: readonly Roll[],
    rowOf: (key: string) => RolledRow,
    stands: (field: string) => boolean,
    override?: Override,
  ) {
    const all = rolls.map(([field, key, total, modifier = 0, manner = 'rolled' as const], i): Past => {
      const { table, dice } = rowOf(key);
      return { field, table, dice, shown: total - modifier, manner, ...(i === override?.roll && override) };
    });
    this.#override = override && all[override.roll];
    this.#left = all.filter(({ field }, i) => stands(field) || i <= (override?.roll ?? -1));
  }

  /** Whether the procedure never came to the roll that was overridden. */
  get missedOverride(): boolean {
    return this.#override !== undefined && this.#left.includes(this.#override);
  }

  take(field: string, table: string, dice: string): Past | undefined {
    const at = this.#left.findIndex((past) => past.field === field && past.table === table && past.dice === dice);
    return at < 0 ? undefined : this.#left.splice(at, 1)[0];
  }

  passedOver(field: string, table: string): boolean {
    const left = this.#left.filter((past) => past.field === field && past.dice !== '');
    return left.length > 0 && !left.some((past) => past.table === table);
  }
}
