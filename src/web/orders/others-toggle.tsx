import { Route } from 'lucide-react';
import { IconButton } from '../ui/button.tsx';

/** A tool for the map, since sixty orders at once can hide the one being given. */
export function OthersToggle({ shown, onChange }: { shown: boolean; onChange: (shown: boolean) => void }) {
  return (
    <IconButton icon={Route} label="Show everyone's orders" aria-pressed={shown} onClick={() => onChange(!shown)} />
  );
}
