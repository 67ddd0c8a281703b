import './theme.css';

// The page and its workers all run this one script, and each wakes only its own part.
if (typeof document !== 'undefined') void import('./start.tsx');
else void (self.name === 'workshop' ? import('./workshop/worker.ts') : import('./work/worker.ts'));
