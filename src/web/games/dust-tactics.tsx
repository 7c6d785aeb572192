import { RadioTower } from 'lucide-react';
import { ACTIONS, type Battle } from '../../rulesets/dust-tactics/state.ts';
import type { Furniture, KitProps } from './furniture.ts';
import { Pips } from './pips.tsx';

function Status({ view: { choosing, active, actionsLeft } }: { view: Battle }) {
  return !choosing && <Pips label="Actions left" left={active === null ? ACTIONS : actionsLeft} of={ACTIONS} />;
}

function Kit({ view, unit: id, actions }: KitProps<Battle>) {
  const unit = view.units.find((other) => other.id === id);
  const weapons = (unit && view.types[unit.type]?.weapons) ?? [];
  const limited = weapons.flatMap(({ name, reload, shots }, slot) => {
    const left = unit?.ammunition[slot] ?? 0;
    if (reload) return [{ label: `${name}: ${left > 0 ? 'loaded' : 'empty'}`, left, of: 1 }];
    return shots === null ? [] : [{ label: name, left, of: shots }];
  });
  const strike = actions.find(({ kind }) => kind === 'strike');
  return (
    <>
      {limited.length > 0 && (
        <div className="kit">
          {limited.map((weapon) => (
            <Pips key={weapon.label} {...weapon} />
          ))}
        </div>
      )}
      {strike && (
        <p className="row small muted">
          <RadioTower /> {strike.unavailable?.reason ?? 'It has an enemy in its line, and a gun is ready for the call.'}
        </p>
      )}
    </>
  );
}

export const dustTactics: Furniture<Battle> = {
  Status,
  Kit,
};
