import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { Lookup } from '../../campaign/lookup.ts';
import type { Campaign } from '../../campaign/model.ts';
import { TOP_LEVEL } from '../../campaign/settings.ts';
import { CONTENTS } from '../../campaign/vocabulary.ts';
import { LIMITS } from '../../input/limits.ts';
import { capitalised, grouped } from '../../text/english.ts';
import type { Host } from '../host.ts';
import { newSeed } from '../session.ts';
import { Choice, Field, Problem } from './controls.tsx';
import { type Change, useKept } from './kept.ts';
import { Pages } from './pages.tsx';
import { Paper, stockOptions } from './paper.ts';
import { type Preview, themeNames } from './preview.ts';
import { useWork } from './work.ts';
import './workshop.css';

const METHODS = [
  ['thirds', 'Thirds: exact quotas'],
  ['averages', 'Averages: what dice would give'],
  ['dice', 'Dice: a d6 for each area'],
  ['rooms', 'Rooms: a d8 for each area'],
] as const;
const BUDGETS = [
  ['total', "The next level's total XP"],
  ['step', 'Only the step between levels'],
] as const;
const ROOM_NUMBERS = [0, 9999] as const;
const HINTS = { monster: 'Ogre king, or 2d4 goblins', trap: 'Any trap', special: 'Any feature', empty: 'Any dressing' };

function fresh({ seed, settings: { party, level, stocking, budget } }: Campaign): Paper {
  const blank = { name: '', order: '', theme: '', placed: [], greatHoard: '' };
  return { ...blank, areas: '18', party: `${party}`, level: `${level}`, stocking, budget, seed };
}

export function StockingCalculator({ host }: { readonly host: Host }): JSX.Element {
  const [paper, change] = useKept(host, 'stocking', Paper, () => fresh(host.lookup.value.campaign));
  return (
    <div class="workshop">
      <header>
        <h1>Stocking calculator</h1>
        <p class="aside">You have a map on paper. Say how many rooms it has, and here is its key.</p>
      </header>
      {paper && <Calculator host={host} paper={paper} change={change} />}
    </div>
  );
}

function Quotas({ campaign }: { readonly campaign: Campaign }): JSX.Element {
  const areas = new Lookup(campaign).all('area').toSorted((a, b) => a.number - b.number);
  const row = (name: string, held: typeof areas, rooms: (string | JSX.Element)[]): JSX.Element => (
    <tr>
      <th scope="row">{name}</th>
      <td>{grouped(held.length)}</td>
      <td>{held.filter(({ treasureGp }) => treasureGp > 0).length}</td>
      <td>{grouped(held.reduce((sum, { treasureGp }) => sum + treasureGp, 0))}</td>
      <td>{rooms}</td>
    </tr>
  );
  return (
    <table class="quotas" aria-label="Quotas">
      <thead>
        <tr>
          {['Contents', 'Areas', 'Hoards', 'Gold', 'Rooms (bold has a hoard)'].map((heading) => (
            <th>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {CONTENTS.map((contents) => {
          const held = areas.filter((area) => area.contents === contents);
          const rooms = held.flatMap(({ number, treasureGp, boss }, i) => [
            i > 0 ? ', ' : '',
            treasureGp > 0 ? <b>{number}</b> : `${number}`,
            boss ? ' (boss)' : '',
          ]);
          return row(capitalised(contents), held, rooms);
        })}
      </tbody>
      <tfoot>{row('In all', areas, [])}</tfoot>
    </table>
  );
}

function Placed({ placed, change }: { placed: Paper['placed']; change: Change<Paper> }): JSX.Element {
  return (
    <>
      {placed.map((row, i) => {
        const set = (changed: Partial<typeof row>): void => change({ placed: placed.with(i, { ...row, ...changed }) });
        return (
          <div class="fields placed" role="group" aria-label={`Placed by hand ${i + 1}`}>
            <Field label="Room" range={ROOM_NUMBERS} value={row.area} onChange={(area) => set({ area })} />
            <Choice
              label="Holds"
              value={row.contents}
              choices={CONTENTS.map((each) => [each, capitalised(each)] as const)}
              onChange={(contents) => set({ contents })}
            />
            <button class="quiet" onClick={() => change({ placed: placed.toSpliced(i, 1) })}>
              Remove
            </button>
            <Field
              label="What"
              wide
              placeholder={HINTS[row.contents]}
              value={row.text}
              onChange={(text) => set({ text })}
            />
          </div>
        );
      })}
      <button onClick={() => change({ placed: [...placed, { area: '', contents: 'monster', text: '' }] })}>
        Place a monster or trap
      </button>
    </>
  );
}

function Calculator({ host, paper, change }: { host: Host; paper: Paper; change: Change<Paper> }): JSX.Element {
  const own = host.lookup.value.campaign.tables;
  const { value, problem, busy } = useWork(
    'stock',
    useMemo(() => ({ paper, own }), [paper, own]),
    100,
  );
  const last = useRef<Preview>(undefined);
  last.current = value ?? last.current;
  const box = (name: 'name' | 'areas' | 'order' | 'party' | 'level' | 'greatHoard') => ({
    value: paper[name],
    onChange: (typed: string) => change({ [name]: typed }),
  });
  // The count that was there would only quarrel with a list of the rooms.
  const list = (order: string): void => change({ order, areas: paper.order === '' ? '' : paper.areas });
  const themes = [...new Set([...themeNames(own), paper.theme])].filter(Boolean).map((name) => [name, name] as const);
  const ready = value !== undefined && !busy;

  return (
    <div class="halves stocking">
      <section aria-label="Your map" class="beside">
        <div class="fields">
          <Field label="Areas" range={[1, LIMITS.areas.most]} placeholder="as listed" {...box('areas')} />
          <Field label="Party size" range={[1, LIMITS.party.most]} {...box('party')} />
          <Field label="Level" range={[1, TOP_LEVEL]} {...box('level')} />
          <Field
            label="Room numbers, nearest the entrance first"
            wide
            placeholder="In order, unless you list them: 1, 4-7, 2, 3"
            value={paper.order}
            onChange={list}
          />
          <Choice
            label="Method"
            value={paper.stocking}
            choices={METHODS}
            onChange={(stocking) => change({ stocking })}
          />
          <Choice label="Budget" value={paper.budget} choices={BUDGETS} onChange={(budget) => change({ budget })} />
          <Choice
            label="Theme"
            value={paper.theme}
            choices={[['', 'Any that suits'], ...themes]}
            onChange={(theme) => change({ theme })}
          />
          <Field label="Name" placeholder="Rolled" {...box('name')} />
        </div>
        <div class="rubric">
          <h2>Placed by hand</h2>
        </div>
        <div class="fields">
          <Field label="The great hoard's room" range={ROOM_NUMBERS} placeholder="any" {...box('greatHoard')} />
        </div>
        <Placed placed={paper.placed} change={change} />
        <Problem>{problem}</Problem>
        <div class="actions">
          <button onClick={() => change({ seed: newSeed() })}>Stock it afresh</button>
          <button disabled={!ready} onClick={() => print()}>
            Print
          </button>
          <button
            class="primary"
            disabled={!ready}
            onClick={() => void host.create({ kind: 'stock', options: stockOptions(paper, own) })}
          >
            Save as a campaign
          </button>
        </div>
      </section>
      <section aria-label="Key" aria-busy={busy}>
        {problem && last.current && <p class="problem">This is the last key that could be made.</p>}
        {last.current && (
          <Pages preview={last.current}>
            <Quotas campaign={last.current.campaign} />
          </Pages>
        )}
      </section>
    </div>
  );
}
