import { useMemo, useState } from 'react';
import { hashOf, InputError } from '../../kernel/index.ts';
import type { Level } from '../../server/api/index.ts';
import { useTabState } from '../ui/use-tab-state.ts';
import { withRoster, withSwitches, type Roster, type EditableScenario, type Switched } from './editable-scenario.ts';

/** What the host has chosen so far. */
interface Chosen {
  kind?: 'bot' | 'link' | 'screen';
  level?: Level;
  side?: string;
  clock?: string;
  roster?: Roster | null;
  switched?: Switched;
}

function rebuilt(original: EditableScenario, roster?: Roster | null): EditableScenario {
  try {
    return roster ? withRoster(original, roster) : original;
  } catch (error) {
    // The server may have been upgraded since, to rules that do not allow these forces.
    if (error instanceof InputError) return original;
    throw error;
  }
}

/** The choices made for a scenario, which outlast a reload until its game is started. */
export function useKeptSetUp(original: EditableScenario) {
  const [name] = useState(() => `set-up.${hashOf(JSON.stringify(original.game.scenario))}`);
  const [chosen, keep] = useTabState<Chosen>(name);
  const [built, setEditable] = useState(() => rebuilt(original, chosen?.roster));
  const switched = chosen?.switched;
  const editable = useMemo(() => (switched ? withSwitches(built, switched) : built), [built, switched]);
  const choose = (changes: Chosen) => keep({ ...chosen, ...changes });
  return {
    chosen: chosen ?? {},
    choose,
    editable,
    /** Whether the forces are no longer the scenario's. */
    isBuilt: built !== original,
    setEditable: (next: EditableScenario) => {
      setEditable(next);
      choose({ roster: next === original ? null : next.roster });
    },
    forget: () => keep(null),
  };
}
