import { createRoot } from 'react-dom/client';
import { Console } from './shell/console.tsx';
import { guardInput } from './shell/guard-input.ts';
import './shell/base.css';

guardInput();

const root = document.getElementById('console');
if (root) createRoot(root).render(<Console />);
