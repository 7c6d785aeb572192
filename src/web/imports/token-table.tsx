import { labelAt, onMap, type Grid } from '../../geometry/index.ts';
import type { JoinedToken, TabletopChoices } from '../../formats/tabletop/index.ts';
import { lookUp } from '../../kernel/index.ts';
import { Badge } from '../ui/badge.tsx';
import { Checkbox } from '../ui/fields.tsx';
import { PreviewTable } from './preview-table.tsx';

type TokenChoices = NonNullable<TabletopChoices['tokens']>;

interface TokenTableProps {
  grid: Grid;
  tokens: readonly JoinedToken[];
  types: readonly string[];
  choices: TokenChoices;
  onChoose: (choices: TokenChoices) => void;
}

/** Each token with its description, where GMs keep its wounds, beside the health that its unit will have. */
export function TokenTable({ grid, tokens, types, choices, onChoose }: TokenTableProps) {
  return (
    <PreviewTable label="Tokens" headings={['Token', 'Side', 'Type', 'At', 'Description', 'Health']} items={tokens}>
      {({ token, unit, at, isNew, problem }) => {
        const chosen = lookUp(choices, token.id) ?? {};
        const choose = (more: TokenChoices[string]) => onChoose({ ...choices, [token.id]: { ...chosen, ...more } });
        return (
          <tr key={token.index}>
            <th scope="row">
              <Checkbox checked={!chosen.skip} onChange={(on) => choose({ skip: !on })}>
                <span className="callsign">{unit.id}</span> {isNew && <Badge tone="good">new</Badge>}
              </Checkbox>
            </th>
            <td>{unit.side || `(${token.colour})`}</td>
            <td>
              {isNew ? (
                <select
                  aria-label={`Type of ${unit.id}`}
                  value={unit.type}
                  onChange={({ target }) => choose({ type: target.value })}
                >
                  {types.map((type) => (
                    <option key={type}>{type}</option>
                  ))}
                </select>
              ) : (
                unit.type
              )}
            </td>
            <td>
              {onMap(grid, at) ? labelAt(grid, at) : 'off the map'} <span className="small muted">{unit.facing}</span>
            </td>
            <td className="written small">
              {token.description.slice(0, 600)}
              {problem && !chosen.skip && <p className="field-error">{problem}</p>}
            </td>
            <td>
              <input
                type="number"
                min={0}
                aria-label={`Health of ${unit.id}`}
                placeholder={String(unit.health ?? 'full')}
                value={chosen.health ?? ''}
                onChange={({ target }) => choose({ health: target.value === '' ? undefined : target.valueAsNumber })}
              />
            </td>
          </tr>
        );
      }}
    </PreviewTable>
  );
}
