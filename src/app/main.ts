import './theme.css';

/** The worker is set to its first campaign before the rest of the page's code is run. */
async function startPage(): Promise<void> {
  const { resume } = await import('./session.ts');
  void resume(new URLSearchParams(location.search).get('seed') ?? undefined);
  setTimeout(() => import('./start.tsx'));
}

// The page and its workers all run this one script, and each wakes only its own part.
if (typeof document !== 'undefined') void startPage();
else void (self.name === 'workshop' ? import('./workshop/worker.ts') : import('./work/worker.ts'));
