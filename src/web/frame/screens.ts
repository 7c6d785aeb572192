import {
  BookOpen,
  ClipboardList,
  Crosshair,
  FileUp,
  Dices,
  Flag,
  Hand,
  LandPlot,
  History,
  Mail,
  Map,
  Medal,
  MessagesSquare,
  Palette,
  NotebookPen,
  SlidersHorizontal,
  Users,
  Swords,
  type LucideIcon,
} from 'lucide-react';
import type { ComponentType } from 'react';
import type { Role } from '../../server/api/index.ts';

export interface Screen {
  /** Under the campaign's address. Whatever follows it is the screen's own, as the `*` parameter. */
  path: string;
  label: string;
  icon: LucideIcon;
  roles: readonly Role[];
  /** Not part of every week's work. */
  seldom?: true;
  load: () => Promise<ComponentType>;
}

const EVERYONE: Role[] = ['gm', 'taccom', 'player', 'spectator'];
const STAFF: Role[] = ['gm', 'taccom'];

/** A campaign's screens, in the order of its navigation. A seat opens on the first that its role has. */
export const CAMPAIGN_SCREENS: readonly Screen[] = [
  {
    path: 'unit',
    label: 'My unit',
    icon: Crosshair,
    roles: ['player'],
    load: async () => (await import('../player/player-screen.tsx')).PlayerScreen,
  },
  {
    path: 'round',
    label: 'Round',
    icon: Dices,
    roles: ['gm'],
    load: async () => (await import('../gm/round-screen.tsx')).RoundScreen,
  },
  {
    path: 'orders',
    label: 'Orders',
    icon: ClipboardList,
    roles: STAFF,
    load: async () => (await import('../tac-com/orders-screen.tsx')).OrdersScreen,
  },
  {
    path: 'staff',
    label: 'Staff',
    icon: Swords,
    roles: ['gm'],
    load: async () => (await import('../staff/staff-screen.tsx')).StaffScreen,
  },
  {
    path: 'table',
    label: 'Table',
    icon: Hand,
    roles: ['gm'],
    load: async () => (await import('../gm/table-screen.tsx')).TableScreen,
  },
  {
    path: 'mission',
    label: 'Mission',
    icon: Flag,
    roles: ['gm'],
    seldom: true,
    load: async () => (await import('../gm/mission-screen.tsx')).MissionScreen,
  },
  {
    path: 'deployment',
    label: 'Deployment',
    icon: LandPlot,
    roles: ['gm', 'taccom', 'player'],
    seldom: true,
    load: async () => (await import('../mission/deployment-screen.tsx')).DeploymentScreen,
  },
  {
    path: 'map',
    label: 'Map',
    icon: Map,
    roles: EVERYONE,
    seldom: true,
    load: async () => (await import('./situation-screen.tsx')).SituationScreen,
  },
  {
    path: 'dispatches',
    label: 'Dispatches',
    icon: Mail,
    roles: EVERYONE,
    seldom: true,
    load: async () => (await import('../dispatches/dispatches-screen.tsx')).DispatchesScreen,
  },
  {
    path: 'history',
    label: 'History',
    icon: History,
    roles: EVERYONE,
    load: async () => (await import('../history/history-screen.tsx')).HistoryScreen,
  },
  {
    path: 'players',
    label: 'Players',
    icon: Users,
    roles: STAFF,
    load: async () => (await import('../tac-com/players-screen.tsx')).PlayersScreen,
  },
  {
    path: 'season',
    label: 'Season',
    icon: Medal,
    roles: EVERYONE,
    seldom: true,
    load: async () => (await import('../season/season-screen.tsx')).SeasonScreen,
  },
  {
    path: 'changes',
    label: 'Changes',
    icon: NotebookPen,
    roles: ['gm'],
    seldom: true,
    load: async () => (await import('../journal/journal-screen.tsx')).JournalScreen,
  },
  {
    path: 'rules',
    label: 'Rules',
    icon: SlidersHorizontal,
    roles: ['gm'],
    seldom: true,
    load: async () => (await import('../editor/rules/rules-screen.tsx')).RulesScreen,
  },
  {
    path: 'counters',
    label: 'Counters',
    icon: Palette,
    roles: ['gm'],
    seldom: true,
    load: async () => (await import('../counters/counters-screen.tsx')).CountersScreen,
  },
  {
    path: 'import',
    label: 'Import',
    icon: FileUp,
    roles: ['gm'],
    seldom: true,
    load: async () => (await import('../imports/import-screen.tsx')).ImportScreen,
  },
  {
    path: 'discord',
    label: 'Discord',
    icon: MessagesSquare,
    roles: ['gm'],
    seldom: true,
    load: async () => (await import('../discord/discord-screen.tsx')).DiscordScreen,
  },
  {
    path: 'briefing',
    label: 'Briefing',
    icon: BookOpen,
    roles: EVERYONE,
    seldom: true,
    load: async () => (await import('./briefing-screen.tsx')).BriefingScreen,
  },
];
