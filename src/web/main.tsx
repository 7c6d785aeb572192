import './styles/index.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { createBrowserRouter } from 'react-router';
import { RouterProvider } from 'react-router/dom';
import { config } from 'zod';
import { queryClient } from './api/queries.ts';
import { routes } from './routes.tsx';
import { guardDoubleClicks } from './ui/double-clicks.ts';
import { applyTheme } from './ui/theme.tsx';
import { Toasts } from './ui/toasts.tsx';

// Zod would otherwise try `eval` for speed, which the server's content security policy forbids and reports.
config({ jitless: true });
applyTheme();
guardDoubleClicks();

createRoot(document.getElementById('root') ?? document.body).render(
  <StrictMode>
    <QueryClientProvider client={queryClient}>
      {/* A transition starts again at every frame of a playback, so a tab pressed during one would not open. */}
      <RouterProvider router={createBrowserRouter(routes)} useTransitions={false} />
      <Toasts />
    </QueryClientProvider>
  </StrictMode>,
);
