import type { ComponentChildren } from 'preact';
import { useErrorBoundary, useLayoutEffect, useMemo } from 'preact/hooks';
import type { Lookup } from '../../campaign/lookup.ts';
import type { Campaign } from '../../campaign/model.ts';
import { type Address, exists, type Tool, TOOLS } from '../address.ts';
import { handed, puzzle } from '../files.ts';
import { Key } from '../key/key.tsx';
import { spreadAt, titleOf } from '../key/spread.ts';
import { MapPane } from '../map/map-pane.tsx';
import { picking } from '../map/picking.tsx';
import { address, goInstead } from '../navigation.ts';
import { problemOf } from '../notices.ts';
import { keeper, opened } from '../session.ts';
import { Bar } from './bar.tsx';
import { Campaigns } from './campaigns.tsx';
import './frame.css';
import { host } from './hosting.ts';
import { lazily } from './lazily.tsx';
import { Messages, Unsaved } from './messages.tsx';
import { WordsDialog } from './words-dialog.tsx';

const TerrainBrush = lazily(async () => (await import('../brush/brush.tsx')).TerrainBrush);
const Inspector = lazily(async () => (await import('../inspector/inspector.tsx')).Inspector);
const Play = lazily(async () => (await import('../play/play.tsx')).Play);
const StockingCalculator = lazily(async () => (await import('../workshop/stocking.tsx')).StockingCalculator);
const TableWorkshop = lazily(async () => (await import('../workshop/tables.tsx')).TableWorkshop);
const ThemeWorkshop = lazily(async () => (await import('../workshop/theme.tsx')).ThemeWorkshop);

/** A fault in one part leaves the rest of the app working, and above all the way to download the campaign. */
function Guarded({ children }: { children: ComponentChildren }): ComponentChildren {
  const [error, retry] = useErrorBoundary();
  useLayoutEffect(() => {
    if (error) retry();
  }, [address.value, opened.value]);
  return error ? (
    <p class="blank" role="alert">
      {problemOf(error)}
    </p>
  ) : (
    children
  );
}

function Desk({ lookup, at }: { lookup: Lookup<Campaign>; at: Address }): ComponentChildren {
  const spread = useMemo(() => spreadAt(lookup, at), [lookup, at]);
  const [subject = ''] = at.parts;
  const steps = new Set([spread.trail?.at(-1) ?? [], lookup.campaign.root].flat());
  const title = [...steps].map((step) => titleOf(lookup, step)).join(' · ');
  useLayoutEffect(() => void (document.title = `${title} · Marchwarden`), [title]);
  return (
    <>
      <MapPane lookup={lookup} address={at} spread={spread} />
      <Key lookup={lookup} address={at} spread={spread} />
      {at.page === 'edit' && exists(lookup, subject) && (
        <div class="editing">
          <Guarded>
            <Inspector host={host} id={subject} onClose={() => goInstead('at', subject)} />
          </Guarded>
        </div>
      )}
    </>
  );
}

function ToolPage({ tool }: { tool: Tool }): ComponentChildren {
  const { key, text, picture } = handed.value?.tool === tool ? handed.value : {};
  // A dropped file is given once, or it would replace the user's later work each time that they came back.
  useLayoutEffect(
    () => () => {
      if (handed.peek()?.tool === tool) handed.value = undefined;
    },
    [],
  );
  if (tool === 'brush') return <TerrainBrush key={key} host={host} picture={picture} />;
  if (tool === 'stocking') return <StockingCalculator host={host} />;
  const Workshop = tool === 'tables' ? TableWorkshop : ThemeWorkshop;
  return <Workshop key={key} host={host} text={text} />;
}

export function App(): ComponentChildren {
  const [lookup, at] = [opened.value, address.value];
  const tool = Object.hasOwn(TOOLS, at.page) ? (at.page as Tool) : undefined;
  const away = (tool !== undefined || at.page === 'campaigns') && !picking.value;
  return (
    <>
      <Bar />
      <Unsaved />
      <main data-ready={lookup && ''}>
        {lookup && at.page === 'play' && (
          <Guarded key={keeper.value}>
            <Play lookup={lookup} />
          </Guarded>
        )}
        {lookup && at.page !== 'play' && (
          <div class={away ? 'desk covered' : picking.value ? 'desk pointing' : 'desk'}>
            <Guarded key={keeper.value}>
              <Desk lookup={lookup} at={at} />
            </Guarded>
          </div>
        )}
        {lookup && tool && (
          <div class="page" key={tool} hidden={!away}>
            <Guarded>
              <ToolPage tool={tool} />
            </Guarded>
          </div>
        )}
        {!lookup && !away && <p class="blank waiting">No campaign is open yet.</p>}
        {at.page === 'campaigns' && (
          <div class="page">
            <Campaigns />
          </div>
        )}
      </main>
      <Messages />
      {puzzle.value && <WordsDialog {...puzzle.value} />}
    </>
  );
}
