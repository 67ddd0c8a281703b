import './theme.css';

void import('./start.tsx');
