import type { Castle, Treaty } from '../campaign/entities/castle.ts';
import type { Lookup } from '../campaign/lookup.ts';
import { capitalised, counted, grouped, listed } from '../text/english.ts';
import { type Item, joined, labelled, type Line } from './tree.ts';
import type { Voice } from './voice.ts';

/** Who owes what to whom, worked out once for a book. */
export class Fealty {
  readonly #lookup: Lookup;
  readonly #vassals: ReadonlyMap<string | null, Castle[]>;
  readonly #treaties = new Map<string, Treaty[]>();

  constructor(lookup: Lookup) {
    this.#lookup = lookup;
    this.#vassals = Map.groupBy(
      lookup.all('castle').filter(({ master }) => master),
      ({ liege }) => liege,
    );
    for (const treaty of lookup.all('treaty')) {
      for (const party of [treaty.parent!, treaty.ally]) this.#treaties.getOrInsert(party, []).push(treaty);
    }
  }

  /** The castles that have no liege, or a castle's own vassals. */
  under(liege: Castle | null): readonly Castle[] {
    return this.#vassals.get(liege?.id ?? null) ?? [];
  }

  /** The soldiers and levies of a castle and of all that are under it. */
  muster(castle: Castle): { soldiers: number; levy: number; castles: number } {
    const own = this.#lookup.children(castle.id, 'monsters').reduce((sum, { count }) => sum + count, 0);
    return this.under(castle)
      .map((vassal) => this.muster(vassal))
      .reduce(
        (a, b) => ({ soldiers: a.soldiers + b.soldiers, levy: a.levy + b.levy, castles: a.castles + b.castles }),
        {
          soldiers: own,
          levy: castle.levy ?? 0,
          castles: 1,
        },
      );
  }

  musterText(castle: Castle): string {
    const { soldiers, levy, castles } = this.muster(castle);
    const vassals = castles > 1 ? `, with ${counted(castles - 1, 'vassal')}` : '';
    return `${counted(soldiers, 'soldier')}${levy > 0 ? ` and a levy of ${grouped(levy)}` : ''}${vassals}`;
  }

  /** The bullets on a castle's ties. */
  ties(voice: Voice, castle: Castle): (Line | Item)[] {
    const vassals = this.under(castle).map((vassal) => ({
      line: [...lordOf(voice, vassal), ', who owes ', ...voice.sentence(vassal.tax)],
    }));
    const allies = (this.#treaties.get(castle.id) ?? []).map(({ parent, ally, terms }) => {
      const other = this.#lookup.get(ally === castle.id ? parent! : ally, 'castle');
      return { line: [...lordOf(voice, other), ': ', ...voice.sentence(terms)] };
    });
    const liege =
      castle.liege === null
        ? []
        : [...lordOf(voice, this.#lookup.get(castle.liege, 'castle')), ', who is owed ', ...voice.sentence(castle.tax)];
    return [
      castle.independent ? [{ strong: 'Independent' }, ', and wary of strangers: −1 to reactions.'] : [],
      labelled('Liege', liege),
      vassals.length > 0 ? { line: [{ strong: 'Vassals:' }], items: vassals } : [],
      allies.length > 0 ? { line: [{ strong: 'Allies:' }], items: allies } : [],
    ];
  }

  /** A castle's place in the chart of fealty, with its vassals beneath it. */
  chart(voice: Voice, castle: Castle): Item {
    const allies = castle.allies.map((id): Line => [voice.name(this.#lookup.get(id))]);
    const standing = [
      [
        {
          quiet: `${capitalised(castle.form)}${castle.independent ? ', independent' : ''}. Musters ${this.musterText(castle)}.`,
        },
      ],
      allies.length > 0 ? ['Allied with ', ...listed(allies).flat()] : [],
    ];
    return {
      line: joined([lordOf(voice, castle), ...standing], '\n'),
      items: this.under(castle).map((vassal) => this.chart(voice, vassal)),
    };
  }
}

/** "Dame Ysolt Carrow of Coldharbour (→ 0904)". */
export function lordOf(voice: Voice, castle: Castle): Line {
  const master = castle.master === null ? [] : [`${voice.lookup.get(castle.master, 'person').name} of `];
  const away = castle.hex === null && voice.lookup.root.kind === 'region' ? [' (off the map)'] : [];
  return [...master, ...voice.mention(castle.id), ...away];
}
