import { Monitor, Moon, Sun } from 'lucide-react';
import { MenuChoices } from './menu.tsx';
import { recall, remember } from './remembered.ts';
import { Store, useStore } from './store.ts';

const THEMES = [
  { value: 'system', label: 'As this device', icon: Monitor },
  { value: 'light', label: 'Light', icon: Sun },
  { value: 'dark', label: 'Dark', icon: Moon },
];

const theme = new Store(recall('theme') ?? 'system');

export function applyTheme(): void {
  document.documentElement.dataset.theme = theme.get();
}

function choose(value: string): void {
  theme.set(value);
  remember('theme', value);
  applyTheme();
}

/** The part of a menu that switches between light and dark. */
export function ThemeChoices() {
  return <MenuChoices label="Theme" options={THEMES} value={useStore(theme)} onChange={choose} />;
}
