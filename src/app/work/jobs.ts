import { Lookup } from '../../campaign/lookup.ts';
import type { Campaign } from '../../campaign/model.ts';
import type { Edit, Outcome } from '../../edit/edits.ts';
import { drawMap, type Styles } from '../../export/pictures.ts';
import { mapAnchor } from '../../book/tree.ts';
import type { Picture } from '../../maps/picture.ts';
import type { Move } from '../../play/moves.ts';
import { generateCastle } from '../../region/lone-castle.ts';
import { generateDungeon, stockPaperMap } from '../../region/lone-dungeon.ts';
import { generateRegion } from '../../region/region.ts';
import { hrefOf } from '../address.ts';
import type { Order } from '../host.ts';
import type { GameOrder } from '../play/jobs.ts';
import type { Viewing } from '../play/tableau.ts';
import { type Change, changeBetween, withChanges } from '../store/changes.ts';
import type { Enquiry } from './identify.ts';
import type { Parcel } from './parcel.ts';

type Progress = (stage: string, fraction: number) => void;

/** The worker keeps the campaign between jobs, so that only an edit and its patch need be copied. */
let held: Lookup<Campaign>;
/** Pictures of its region, by their styles. */
const drawn = new Map<string, Picture>();

export function hold(campaign: Campaign): void {
  held = new Lookup(campaign);
  drawn.clear();
}

/** JSON crosses to the page faster than objects do, and is what will be stored. */
function handOver(campaign: Campaign): string {
  hold(campaign);
  return JSON.stringify(campaign);
}

/** An outcome as it crosses to the page. */
export type Made = Omit<Outcome, 'campaign' | 'patch'> & { readonly change: Change };

function settle({ campaign, patch, ...told }: Outcome): Made {
  const change = changeBetween(held.campaign, campaign, patch);
  hold(campaign);
  return { ...told, change };
}

const drawRegion = (styles: Styles): Picture =>
  drawn.getOrInsertComputed(JSON.stringify(styles), () => drawMap(held, held.campaign.root, styles));

const GENERATORS = { region: generateRegion, dungeon: generateDungeon, castle: generateCastle, stock: stockPaperMap };

const parse = async (text: string, file?: string): Promise<Campaign> =>
  (await import('../../campaign/store.ts')).parseCampaign(text, file);

/** Code that the first region does not need is not run until it is wanted. */
const jobs = {
  generate({ order: { kind, options }, styles }: { order: Order; styles: Styles }, onProgress: Progress) {
    const text = handOver(GENERATORS[kind]({ ...options, onProgress }));
    // The page will ask for the map as soon as it has read the campaign, and it can be drawn meanwhile.
    setTimeout(() => held.root.kind === 'region' && drawRegion(styles));
    return text;
  },

  /** JSON is always UTF-8. */
  read: async (file: File) => handOver(await parse(await file.text(), file.name)),

  restore: async ({ text, changes }: { text: string; changes: Change[] }) =>
    handOver(withChanges(await parse(text), changes)),

  async edit(edit: Edit) {
    const { applyEdit } = await import('../../edit/apply.ts');
    return settle(applyEdit(held.campaign, edit));
  },

  startGame: async (order: GameOrder) => handOver((await import('../play/jobs.ts')).startGame(order)),

  async move(move: Move) {
    const outcome = (await import('../play/jobs.ts')).tryMove(held, move);
    return 'campaign' in outcome ? settle(outcome) : outcome;
  },

  tableau: async (viewing: Viewing) => (await import('../play/tableau.ts')).tableauOf(held, viewing),

  /** Hexes are found by geometry, since ten thousand links would slow the page. Rooms are links. */
  draw: ({ id, styles }: { id: string; styles: Styles }) =>
    held.get(id).kind === 'region'
      ? drawRegion(styles)
      : drawMap(held, id, { ...styles, prefix: 'plan', href: (area) => hrefOf('at', area), anchor: mapAnchor }),

  search: async (query: string) => (await import('./search.ts')).finder.find(held, query),
  wrap: async (parcel: Parcel) => (await import('./parcel.ts')).wrapParcel(held, parcel),
  identify: async (enquiry: Enquiry) => (await import('./identify.ts')).identify(enquiry),
};

export type JobName = keyof typeof jobs;
export type InputOf<Job extends JobName> = Parameters<(typeof jobs)[Job]>[0];
export type ResultOf<Job extends JobName> = Awaited<ReturnType<(typeof jobs)[Job]>>;

export const JOBS: Record<JobName, (input: never, onProgress: Progress) => unknown> = jobs;
