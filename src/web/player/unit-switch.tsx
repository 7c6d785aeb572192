import { awayOf, type Unit } from '../../rulesets/meta-campaign/index.ts';
import { useCampaign } from '../campaign/context.ts';
import { Choices } from '../ui/fields.tsx';

interface UnitSwitchProps {
  units: readonly Unit[];
  value: string;
  onChange: (unit: string) => void;
}

/** An owner's units side by side, each saying whether it still needs an order. */
export function UnitSwitch({ units, value, onChange }: UnitSwitchProps) {
  const { rows, view } = useCampaign();
  const stateOf = (unit: Unit): string => {
    const row = rows.get(unit.id);
    if (unit.health === 0) return 'Destroyed';
    const away = awayOf(view, unit);
    if (away) return away === 'reserve' ? 'In reserve' : 'Withdrawn';
    if (view.result) return 'Alive';
    if (row?.problem) return 'Has a problem';
    if (row?.order) return 'Order sent';
    if (unit.standing) return 'Standing order';
    return unit.aboard === undefined ? 'No order yet' : `Aboard ${unit.aboard}`;
  };
  const options = units.map((unit) => ({ value: unit.id, label: unit.id, detail: stateOf(unit) }));
  return <Choices label="My units" width="6.75rem" options={options} value={value} onChange={onChange} />;
}
