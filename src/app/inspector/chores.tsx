import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Area, Dungeon } from '../../campaign/entities/dungeon.ts';
import { TOP_LEVEL } from '../../campaign/settings.ts';
import { ADDABLE, type Addable } from '../../edit/edits.ts';
import { LIMITS } from '../../input/limits.ts';
import { capitalised, grouped } from '../../text/english.ts';
import { Fold } from './fold.tsx';
import { type Subject, submitting } from './subject.ts';

interface Props {
  readonly subject: Subject;
}

const areasOf = ({ lookup }: Subject, site: string): Area[] =>
  lookup.children(site, 'area').sort((a, b) => a.number - b.number);
const hasHoard = ({ lookup }: Subject, area: Area): boolean => lookup.children(area.id, 'hoard').length > 0;
const titleOf = ({ number, name }: Area): string => `${number}. ${name}`;

function AddSite({ subject: { host, id, open } }: Props): VNode {
  const add = submitting(async (values) => {
    const name = (values.get('name') as string).trim() || undefined;
    const outcome = await host.edit({ do: 'add', kind: values.get('kind') as Addable, hex: id, name });
    if (outcome?.added) open(outcome.added);
  });
  return (
    <Fold title="Add a site here" startsOpen>
      <form class="line" onSubmit={add}>
        <select name="kind" aria-label="Kind of site">
          {ADDABLE.map((kind) => (
            <option key={kind} value={kind}>
              {capitalised(kind)}
            </option>
          ))}
        </select>
        <input
          class="wide"
          name="name"
          aria-label="Name of the new site"
          placeholder="Roll a name"
          autocomplete="off"
        />
        <button>Add</button>
      </form>
    </Fold>
  );
}

function MoveHoard({ subject, area }: Props & { readonly area: Area }): VNode | null {
  const chosen = useSignal('');
  const others = areasOf(subject, area.parent!).filter((other) => other !== area);
  const to = others.find(({ id }) => id === chosen.value) ?? others[0];
  if (!to || !hasHoard(subject, area)) return null;
  return (
    <Fold title="Move or merge the hoard" startsOpen>
      <form class="line" onSubmit={submitting(() => subject.host.edit({ do: 'moveHoard', from: area.id, to: to.id }))}>
        <select
          class="wide"
          aria-label="Area to take the hoard"
          value={to.id}
          onChange={({ currentTarget }) => (chosen.value = currentTarget.value)}
        >
          {others.map((other) => (
            <option key={other.id} value={other.id}>
              {titleOf(other)}
              {hasHoard(subject, other) && ` (has ${grouped(other.treasureGp)} gp)`}
            </option>
          ))}
        </select>
        <button>{hasHoard(subject, to) ? 'Merge' : 'Move'} hoard</button>
      </form>
    </Fold>
  );
}

function Restock({ subject: { host, lookup }, dungeon }: Props & { readonly dungeon: Dungeon }): VNode {
  const restock = submitting((values) =>
    host.edit({
      do: 'restock',
      id: dungeon.id,
      party: Number(values.get('party')),
      level: Number(values.get('level')),
    }),
  );
  return (
    <Fold title="Restock for another party">
      <form class="line" onSubmit={restock}>
        <label>
          Party{' '}
          <input
            name="party"
            type="number"
            required
            min={1}
            max={LIMITS.party.most}
            defaultValue={lookup.campaign.settings.party}
          />
        </label>
        <label>
          Level <input name="level" type="number" required min={1} max={TOP_LEVEL} defaultValue={dungeon.level} />
        </label>
        <button>Restock</button>
      </form>
      <small>The map, the rooms and whatever is pinned stay as they are.</small>
    </Fold>
  );
}

function EvenHoards({ subject }: Props): VNode | null {
  const ticked = useSignal<ReadonlySet<string>>(new Set());
  const areas = areasOf(subject, subject.id).filter((area) => hasHoard(subject, area));
  if (areas.length < 2) return null;
  const chosen = areas.filter(({ id }) => ticked.value.has(id));
  const shareGp = Math.round(chosen.reduce((sum, { treasureGp }) => sum + treasureGp, 0) / chosen.length);
  return (
    <Fold title="Even out hoards">
      <form onSubmit={submitting(() => subject.host.edit({ do: 'evenHoards', areas: chosen.map(({ id }) => id) }))}>
        <div class="hoards">
          {areas.map((area) => (
            <label key={area.id}>
              <input
                type="checkbox"
                checked={ticked.value.has(area.id)}
                onChange={() => (ticked.value = ticked.value.symmetricDifference(new Set([area.id])))}
              />
              <span class="wide">{titleOf(area)}</span> {grouped(area.treasureGp)} gp
            </label>
          ))}
        </div>
        <div class="line">
          <button disabled={chosen.length < 2}>Even out</button>
          <small>{chosen.length < 2 ? 'Tick two or more.' : `About ${grouped(shareGp)} gp each.`}</small>
        </div>
      </form>
    </Fold>
  );
}

/** The edits that only one kind of thing has. */
export function Chores({ subject }: Props): VNode | null {
  const { lookup, id } = subject;
  const entity = lookup.campaign.entities[id];
  if (!entity) return lookup.campaign.hexes[id]?.terrain === 'water' ? null : <AddSite subject={subject} />;
  const holder = entity.kind === 'hoard' ? lookup.get(entity.parent!) : entity;
  return (
    <>
      {holder.kind === 'area' && <MoveHoard subject={subject} area={holder} />}
      {entity.kind === 'dungeon' && <Restock subject={subject} dungeon={entity} />}
      <EvenHoards subject={subject} />
    </>
  );
}
