import { DoorClosed } from 'lucide-react';
import { MOST_TOKENS, type Firefight } from '../../rulesets/halo-tactics/state.ts';
import type { Furniture, KitProps } from './furniture.ts';
import { Pips } from './pips.tsx';

function Status({ view: { choosing, activations, setting } }: { view: Firefight }) {
  const each = setting.rules.activations;
  return !choosing && <Pips label="Activations" left={each - activations} of={each} />;
}

function Kit({ view, unit, actions }: KitProps<Firefight>) {
  const character = view.characters.find(({ id }) => id === unit);
  if (!character) return null;
  const { shield = 0, grenades = 0 } = view.setting.types[character.type] ?? {};
  const shut = view.setting.board.doors.filter(({ id }) => !view.openDoors.includes(id));
  const canOpen = actions.some(({ kind, unavailable }) => kind.includes('open') && !unavailable);
  return (
    <>
      <div className="kit">
        <Pips label="Action tokens" left={character.tokens} of={MOST_TOKENS} />
        {shield > 0 && <Pips label="Shield" left={character.shield} of={shield} />}
        {grenades > 0 && (
          <Pips label="Grenades" left={character.grenades} of={Math.max(grenades, character.grenades)} />
        )}
      </div>
      {shut.length > 0 && canOpen && (
        <p className="row small muted">
          <DoorClosed /> A door is in reach. Tap the place beside it, and choose to open it.
        </p>
      )}
      {actions.some(({ kind, unavailable }) => kind === 'push' && !unavailable) && (
        <p className="small muted">
          It can push a teammate who has acted into acting again, which costs that teammate Health.
        </p>
      )}
    </>
  );
}

export const haloTactics: Furniture<Firefight> = {
  Status,
  Kit,
};
