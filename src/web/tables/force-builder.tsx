import { Plus, X } from 'lucide-react';
import { useMemo, useState } from 'react';
import { readTypedPlace } from '../../formats/scenario-file.ts';
import { placeInWords } from '../../kernel/phrases.ts';
import { counted, matchWord, type Scene, type SkirmishSide, type UnitSummary } from '../../kernel/index.ts';
import { TokenIcon } from '../map/token-icon.tsx';
import { Badge } from '../ui/badge.tsx';
import { Button, IconButton } from '../ui/button.tsx';
import { Field } from '../ui/fields.tsx';
import { Notice } from '../ui/notice.tsx';
import { Section } from '../ui/shell.tsx';
import { Joining, withoutUnit } from './joining.tsx';
import { withRecruit, withUnitAt, type EditableScenario } from './editable-scenario.ts';
import { TypeFigures } from './unit-card.tsx';

interface ForceProps {
  editable: EditableScenario;
  scene: Scene;
  side: SkirmishSide;
  /** As the host may know them. A hidden one has no place. */
  units: UnitSummary[];
  /** The unit that the next tap on the map places. */
  picked: string | null;
  onPick: (unit: string | null) => void;
  /** Tries a change, and says why if it is not allowed. */
  onChange: (change: () => EditableScenario) => void;
}

/** One side's units and their points, to add to, take from and place. */
export function Force({ editable, scene, side, units, picked, onPick, onChange }: ForceProps) {
  const { ruleset, game, data } = editable;
  const { grid } = scene.board;
  const roster = editable.roster ?? [];
  const limit = ruleset.terms(game.scenario).points;
  const types = useMemo(() => ruleset.typesOnOffer(data), [ruleset, data]);
  const typeOf = (id: string) => types.find((type) => matchWord(id, [type.id]));
  const spent = units.reduce((sum, { type }) => sum + (typeOf(type)?.points ?? 0), 0);
  const [wanted, setWanted] = useState('');
  const recruit = typeOf(wanted);
  const factions = [...new Set(types.map(({ faction }) => faction))];
  const placing = units.find(({ id }) => id === picked);
  const place = (id: string, text: string) => onChange(() => withUnitAt(editable, id, readTypedPlace(grid, text)));
  const absence = (id: string) =>
    roster.some((unit) => unit.id === id && (unit.enters ?? unit.joins)) ? 'off the board' : 'hidden';
  const over = recruit && limit !== null ? spent + recruit.points - limit : 0;

  return (
    <Section
      title={side.name}
      actions={<Badge tone="info">{limit === null ? `${spent} points` : `${spent} of ${limit} points`}</Badge>}
    >
      <div className="stack tight">
        {/* Above the list, so that it stays under the pointer as the list grows. */}
        <div className="row">
          <Field label={`A new unit for ${side.name}`} unlabelled className="grow">
            <select value={wanted} onChange={({ target }) => setWanted(target.value)}>
              <option value="">Add a unit…</option>
              {factions.map((faction) => (
                <optgroup key={faction} label={faction || 'No faction'}>
                  {types
                    .filter((type) => type.faction === faction)
                    .map(({ id, name, points }) => (
                      <option key={id} value={id}>
                        {name}, {points} points
                      </option>
                    ))}
                </optgroup>
              ))}
            </select>
          </Field>
          <Button
            icon={Plus}
            disabled={!recruit || over > 0}
            aria-label={`Add to ${side.name}`}
            onClick={() => recruit && onChange(() => withRecruit(editable, side.id, recruit))}
          >
            Add
          </Button>
        </div>
        <div role="status">
          {over > 0 && (
            <Notice tone="warn">Another would be {counted(over, 'point')} over the limit. Remove a unit first.</Notice>
          )}
        </div>
        <ul className="list">
          {units.map(({ id, type, x, y }) => (
            <li key={id} className="row">
              <button
                type="button"
                className="list-button"
                disabled={x === null}
                aria-current={id === picked}
                onClick={() => onPick(id === picked ? null : id)}
              >
                <TokenIcon sides={scene.sides} side={side.id} symbol={typeOf(type)?.symbol ?? 'infantry'} />
                <span className="grow">
                  <span className="callsign">{id}</span>{' '}
                  <span className="muted">
                    {typeOf(type)?.name ?? type} · {x === null || y === null ? absence(id) : placeInWords(grid, [x, y])}
                  </span>
                </span>
                {typeOf(type)?.points}
              </button>
              <IconButton icon={X} label={`Remove ${id}`} onClick={() => onChange(() => withoutUnit(editable, id))} />
            </li>
          ))}
        </ul>
        <Joining editable={editable} units={units} onChange={onChange} />
        {placing && (
          <Field label={`Place ${placing.id}`} hint="Tap the map, or type a place and press Enter.">
            <input
              key={placing.id}
              placeholder={placing.tile ?? ''}
              onKeyDown={({ key, currentTarget }) => key === 'Enter' && place(placing.id, currentTarget.value)}
            />
          </Field>
        )}
        {recruit && <TypeFigures type={recruit} />}
      </div>
    </Section>
  );
}
