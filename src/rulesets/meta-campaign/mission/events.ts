import type { Board, Seat } from '../../../kernel/index.ts';
import type { DeploymentZone, Objective, Wave } from './state.ts';

export type MissionEvent =
  // With a `seat`, it is what that seat now believes, and otherwise the truth. `was` is null for a new one
  | { type: 'objective-changed'; objective: Objective; was: Objective | null; seat?: Seat }
  | { type: 'objective-removed'; objective: Objective; seat?: Seat }
  | { type: 'wave-planned'; wave: Wave }
  | { type: 'wave-cancelled'; wave: Wave }
  // Each of its units is then placed
  | { type: 'wave-arrived'; wave: Wave }
  // A zone with no tiles is taken away
  | { type: 'zone-set'; zone: DeploymentZone }
  // A position holds no briefing until the first change, which says what the scenario's `was`
  | { type: 'briefing-changed'; text: string; was?: string }
  | { type: 'map-changed'; board: Board; what: ('places' | 'terrain' | 'picture')[] };
