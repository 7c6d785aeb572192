import { isSave, SPECTATOR, type RuleSwitch } from '../../kernel/index.ts';
import { Disclosure } from '../ui/disclosure.tsx';
import { Field } from '../ui/fields.tsx';
import type { EditableScenario, Switched } from './editable-scenario.ts';

interface RuleSwitchesProps {
  editable: EditableScenario;
  onSet: (switched: Switched) => void;
}

/** The rules that players settle before a game. A saved game has settled them already. */
export function RuleSwitches({ editable: { ruleset, game, data }, onSet }: RuleSwitchesProps) {
  const switches = ruleset.switches?.(ruleset.view(game.state, SPECTATOR)) ?? [];
  if (switches.length === 0 || isSave(data)) return null;
  return (
    <Disclosure summary="Optional rules">
      {switches.map(({ name, label, rule, value, options }) => (
        <Field key={name} label={label} hint={ruleset.rules.find(({ id }) => id === rule)?.text}>
          <select
            value={String(value)}
            onChange={({ target }) => onSet({ [name]: options[target.selectedIndex]?.value ?? value })}
          >
            {options.map((option) => (
              <option key={option.label} value={String(option.value)}>
                {option.label}
              </option>
            ))}
          </select>
        </Field>
      ))}
    </Disclosure>
  );
}

/** How they were settled, for a player who did not set the table up. */
export function SwitchesInForce({ switches }: { switches: readonly RuleSwitch[] }) {
  if (switches.length === 0) return null;
  return (
    <Disclosure summary="Optional rules">
      <ul className="list">
        {switches.map(({ name, label, value, options }) => (
          <li key={name} className="row spread">
            <span className="muted">{label}</span> {options.find((option) => option.value === value)?.label}
          </li>
        ))}
      </ul>
    </Disclosure>
  );
}
