import { Flag, RadioTower } from 'lucide-react';
import { sideName } from '../../kernel/phrases.ts';
import { unitsThrough } from '../../rulesets/dust-tactics/rules/missions.ts';
import { membersOf } from '../../rulesets/dust-tactics/rules/units.ts';
import { ACTIONS, type Battle } from '../../rulesets/dust-tactics/state.ts';
import type { Furniture, KitProps } from './furniture.ts';
import { Pips } from './pips.tsx';

function Status({ view: { choosing, active, actionsLeft } }: { view: Battle }) {
  return !choosing && <Pips label="Actions left" left={active === null ? ACTIONS : actionsLeft} of={ACTIONS} />;
}

function Mission({ view }: { view: Battle }) {
  const { mission, terms } = view;
  if (!mission) return null;
  const aim =
    mission.aim === 'hold'
      ? `hold until the end of round ${terms.rounds}`
      : `break through, with ${unitsThrough(view, mission)} of ${mission.units} there so far`;
  return (
    <p className="row small muted">
      <Flag /> {`${sideName(view, mission.side)} must ${aim}.`}
    </p>
  );
}

function Kit({ view, unit: id, actions }: KitProps<Battle>) {
  const unit = view.units.find((other) => other.id === id);
  const limited = (unit ? membersOf(view, unit) : []).flatMap((member) => {
    const profile = view.types[member.type];
    const owner = member === unit ? '' : `${member.id}: `;
    const weapons = (profile?.weapons ?? []).flatMap(({ name, reload, shots }, slot) => {
      const left = member.ammunition[slot] ?? 0;
      if (reload) return [{ label: `${owner}${name}: ${left > 0 ? 'loaded' : 'empty'}`, left, of: 1 }];
      return shots === null ? [] : [{ label: owner + name, left, of: shots }];
    });
    return member === unit
      ? weapons
      : [{ label: `${owner}Health`, left: member.health, of: profile?.health ?? 0 }, ...weapons];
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
      <Mission view={view} />
    </>
  );
}

export const dustTactics: Furniture<Battle> = {
  Status,
  Kit,
};
