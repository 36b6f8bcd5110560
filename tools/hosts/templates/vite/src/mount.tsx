import '@2048/react/styles.css';
import { StrictMode, type ReactNode } from 'react';
import { createRoot } from 'react-dom/client';

export function mount(page: ReactNode): void {
  const main = document.body.appendChild(document.createElement('main'));
  createRoot(main).render(<StrictMode>{page}</StrictMode>);
}
