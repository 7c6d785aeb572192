import { useState } from 'react';
import { hashOf, InputError } from '../../kernel/index.ts';
import type { Level } from '../../server/api/index.ts';
import { useTabState } from '../ui/use-tab-state.ts';
import { withRoster, type Roster, type ScenarioDraft } from './scenario-draft.ts';

/** What the host has chosen so far. */
interface Chosen {
  kind?: 'bot' | 'link' | 'screen';
  level?: Level;
  side?: string;
  clock?: string;
  roster?: Roster | null;
}

function rebuilt(original: ScenarioDraft, roster?: Roster | null): ScenarioDraft {
  try {
    return roster ? withRoster(original, roster) : original;
  } catch (error) {
    // The server may have been upgraded since, to rules that do not allow these forces.
    if (error instanceof InputError) return original;
    throw error;
  }
}

/** The choices made for a scenario, which outlast a reload until its game is started. */
export function useKeptSetUp(original: ScenarioDraft) {
  const [name] = useState(() => `set-up.${hashOf(JSON.stringify(original.game.scenario))}`);
  const [chosen, keep] = useTabState<Chosen>(name);
  const [draft, setDraft] = useState(() => rebuilt(original, chosen?.roster));
  const choose = (changes: Chosen) => keep({ ...chosen, ...changes });
  return {
    chosen: chosen ?? {},
    choose,
    draft,
    setDraft(next: ScenarioDraft) {
      setDraft(next);
      choose({ roster: next === original ? null : next.roster });
    },
    forget: () => keep(null),
  };
}
