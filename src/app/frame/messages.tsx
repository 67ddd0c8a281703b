import type { ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { download } from '../files.ts';
import { dismiss, type Notice, notices } from '../notices.ts';
import { keeper, turnTo } from '../session.ts';
import { unsaved } from '../store/keeper.ts';
import { progress } from '../work/client.ts';

/** A report stays for about as long as it takes to read. */
const readingMs = ({ lines }: Notice): number => 5000 + 60 * lines.join('').length;

function Note({ notice }: { notice: Notice }): ComponentChildren {
  const { tone, lines, action } = notice;
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (tone !== 'report') return undefined;
    const timer = setInterval(
      () => box.current!.matches(':hover, :focus-within') || dismiss(notice),
      readingMs(notice),
    );
    return () => clearInterval(timer);
  }, [notice]);
  return (
    <div class={`note ${tone}`} ref={box}>
      <div tabIndex={lines.length > 2 ? 0 : undefined}>
        {lines.map((line) => (
          <p>{line}</p>
        ))}
      </div>
      {action && <button onClick={() => (dismiss(notice), action.run())}>{action.label}</button>}
      <button class="quiet" aria-label="Dismiss" onClick={() => dismiss(notice)}>
        ×
      </button>
    </div>
  );
}

function Working(): ComponentChildren {
  const now = progress.value;
  return (
    now && (
      <div class="note working">
        <div>
          <p>
            {now.label}… <small aria-hidden="true">{now.stage}</small>
          </p>
          {now.fraction === undefined ? (
            <progress key="endless" aria-label={now.label} />
          ) : (
            <progress aria-label={now.label} value={now.fraction} />
          )}
        </div>
        <button onClick={() => now.cancel()}>Cancel</button>
      </div>
    )
  );
}

/** The two live regions are always there, because a screen reader announces only what is added to one. */
export function Messages(): ComponentChildren {
  const notes = (report: boolean): ComponentChildren =>
    notices.value
      .filter(({ tone }) => (tone === 'report') === report)
      .map((notice) => <Note key={notice} notice={notice} />);
  return (
    <div class="messages">
      <div aria-live="assertive">{notes(false)}</div>
      <div aria-live="polite">
        {notes(true)}
        <Working />
      </div>
    </div>
  );
}

/** Stays up for as long as any campaign has changes that storage does not. */
export function Unsaved(): ComponentChildren {
  const rows = [...unsaved.value].map(([each, cause]) => (
    <div>
      <p>
        <b>{each.name} is not saved</b>, because {cause}. Download it before you leave.
      </p>
      <button class="primary" onClick={() => download({ what: 'campaign' }, each.campaign)}>
        Download campaign.json
      </button>
      <button onClick={() => each.save()}>Try again</button>
      {each !== keeper.value && [
        <button onClick={() => turnTo(each)}>Open</button>,
        <button onClick={() => each.abandon()}>Discard</button>,
      ]}
    </div>
  ));
  return (
    rows.length > 0 && (
      <div class="unsaved" role="alert">
        {rows}
      </div>
    )
  );
}
