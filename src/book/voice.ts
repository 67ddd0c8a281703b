import type { Area } from '../campaign/entities/dungeon.ts';
import type { Lookup } from '../campaign/lookup.ts';
import type { Entity } from '../campaign/model.ts';
import { hexesApart } from '../hex/atlas.ts';
import { compassOf } from '../plan/geometry.ts';
import { capitalised, counted, plural, withArticle } from '../text/english.ts';
import { type Reference, stopped, type Text } from '../text/spans.ts';
import { hexAnchor, type Inline, type Line } from './tree.ts';

const ARROW = '→\u00a0';

/** Turns stored text into the book's, as it should read in one place: a pointer to where the reader already is would be noise. */
export class Voice {
  readonly lookup: Lookup;
  /** It speaks to a player, who must find out for themself what lies inside a site and which rumours are false. */
  readonly unspoilt: boolean;
  readonly #hex: string | undefined;
  readonly #site: string | undefined;

  constructor(
    lookup: Lookup,
    here: { hex?: string | null | undefined; site?: string | undefined; unspoilt?: boolean } = {},
  ) {
    this.unspoilt = here.unspoilt ?? false;
    this.lookup = lookup;
    this.#hex = here.hex ?? undefined;
    this.#site = here.site;
  }

  line(text: Text | undefined): Line {
    const line: Inline[] = [];
    for (const span of text ?? []) {
      const before = line.at(-1) ?? '. ';
      if (typeof span === 'string' || !('ref' in span)) line.push(span);
      else line.push(...this.#reference(span, typeof before === 'string' && /[.!?] $/.test(before)));
    }
    return line;
  }

  sentence(text: Text | undefined): Line {
    return this.line(text && stopped(text));
  }

  /** An entity's name and a pointer to it. */
  mention(id: string): Line {
    return this.#reference({ ref: id }, false);
  }

  name(entity: Entity): Inline {
    const link = this.anchorOf(entity);
    const text = nameOf(entity);
    return link ? { link, text, bold: true } : text;
  }

  pointer(anchor: string, text: string | number): Inline {
    return { link: anchor, text: `${ARROW}${text}` };
  }

  /** The section that tells of an entity. Rivers and the like have none. */
  anchorOf(entity: Entity): string | undefined {
    const parent = entity.parent === undefined ? undefined : this.lookup.get(entity.parent);
    if (entity.kind === 'dungeon' && parent?.kind === 'castle') return parent.id;
    if (['area', 'castle', 'dungeon'].includes(entity.kind)) return entity.id;
    if ('hex' in entity && entity.hex) return hexAnchor(entity.hex);
    return parent && parent.kind !== 'region' ? this.anchorOf(parent) : undefined;
  }

  hexOf(entity: Entity): string | undefined {
    if ('hex' in entity) return entity.hex ?? undefined;
    return entity.parent === undefined ? undefined : this.hexOf(this.lookup.get(entity.parent));
  }

  #reference({ ref, field }: Reference, startsSentence: boolean): Line {
    const entity = this.lookup.get(ref);
    if (entity.kind === 'area') return this.#area(entity, field, startsSentence);
    const hex = this.hexOf(entity);
    const opening = (words: string): Line => [startsSentence ? capitalised(words) : words];
    if (field === 'way') return opening(this.#wayTo(hex));
    if (entity.kind === 'monsters' && (field === 'kind' || !entity.name)) {
      const { name } = this.lookup.get(entity.creature, 'creature');
      return opening(
        field === 'kind' && !/^the /i.test(name)
          ? plural(name)
          : `the ${plural(name.replace(/^(?:the|an?) /i, ''), entity.count)}`,
      );
    }
    const pointer = hex === undefined ? [] : [this.pointer(hexAnchor(hex), hex)];
    if (field === 'place') return pointer;
    const far = field !== 'name' && hex !== this.#hex && pointer.length > 0;
    return far ? [this.name(entity), ' (', ...pointer, ')'] : [this.name(entity)];
  }

  /** From where the text is told, which unless it is a hex is the party's base. */
  #wayTo(hex: string | undefined): string {
    const { root, atlas } = this.lookup;
    if (root.kind !== 'region') return 'some way off';
    const [from, to] = [this.#hex ?? root.base, hex].map((number) => atlas.byNumber.get(number ?? ''));
    if (!from || !to || from === to) return 'close by';
    const miles = Math.max(1, Math.round(hexesApart(from, to) * root.hexMiles));
    return `${counted(miles, 'mile')} ${compassOf([to.x - from.x, to.y - from.y])}`;
  }

  #area(area: Area, field: Reference['field'], startsSentence: boolean): Line {
    const pointer = this.pointer(area.id, area.number);
    if (field === 'place') return [pointer];
    if (area.parent !== this.#site)
      return [this.name(this.lookup.get(area.parent!)), ', ', { link: area.id, text: `area\u00a0${area.number}` }];
    const name = `the ${area.name.replace(/^The /, '').replace(/^\p{Lu}(?!\p{Lu})/u, (letter) => letter.toLowerCase())}`;
    const words = startsSentence ? capitalised(name) : name;
    return field === 'name' ? [words] : [words, ' (', pointer, ')'];
  }
}

export const nameOf = (entity: Entity): string => ('name' in entity && entity.name) || entity.kind;

/** "a silver mask", but "The Rat King", "Aldric's crown" and "3 cups" as the referee wrote them. */
export const oneSuch = (phrase: string): string =>
  /^(?:[Tt]he |[Aa]n? |[Ss]ome |\d+ |\p{Lu}\S*['’]s )/u.test(phrase) ? phrase : withArticle(phrase);
