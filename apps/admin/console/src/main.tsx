import { createRoot } from 'react-dom/client';
import './shell/base.css';
import { Console } from './shell/console.tsx';
import { guardComposition } from './shell/guard-composition.ts';

guardComposition();

// A file dropped beside a drop zone would otherwise replace the page, and any open form with it.
for (const type of ['dragover', 'drop'] as const) {
  window.addEventListener(type, (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
}

const root = document.getElementById('console');
if (root) createRoot(root).render(<Console />);
