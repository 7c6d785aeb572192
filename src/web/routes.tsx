import type { RouteObject } from 'react-router';
import { Crashed, NotFound } from './entry/dead-ends.tsx';
import { CAMPAIGN_SCREENS } from './frame/screens.ts';
import { Shell } from './ui/shell.tsx';
import { Loading } from './ui/states.tsx';

const starting = (
  <Shell>
    <Loading />
  </Shell>
);

/** Every screen has a URL, and its code is fetched when it is first opened. */
export const routes: RouteObject[] = [
  {
    hydrateFallbackElement: starting,
    ErrorBoundary: () => (
      <Shell>
        <Crashed />
      </Shell>
    ),
    children: [
      { index: true, lazy: { Component: async () => (await import('./home/home.tsx')).Home } },
      { path: 'join', lazy: { Component: async () => (await import('./entry/join.tsx')).Join } },
      { path: 'welcome', lazy: { Component: async () => (await import('./host/welcome-screen.tsx')).WelcomeScreen } },
      { path: 'host', lazy: { Component: async () => (await import('./host/host-screen.tsx')).HostScreen } },
      {
        path: 'campaigns/:game',
        lazy: { Component: async () => (await import('./frame/frame.tsx')).CampaignFrame },
        children: [
          { index: true, element: null },
          ...CAMPAIGN_SCREENS.map(({ path, load }) => ({
            path: `${path}/*`,
            lazy: { Component: load },
            ErrorBoundary: Crashed,
          })),
        ],
      },
      { path: 'tables/new', lazy: { Component: async () => (await import('./tables/new-table.tsx')).NewTable } },
      {
        path: 'tables/:game/:screen?',
        lazy: { Component: async () => (await import('./tables/frame.tsx')).TableFrame },
      },
      { path: 'editor', lazy: { Component: async () => (await import('./editor/start-screen.tsx')).StartScreen } },
      {
        path: 'editor/:work/:tab?',
        lazy: { Component: async () => (await import('./editor/editor-screen.tsx')).EditorScreen },
      },
      { path: '*', Component: NotFound },
    ],
  },
];
