import { useState } from 'react';
import { labelOf, shift, type Point } from '../../geometry/index.ts';
import type { Blank } from '../../kernel/index.ts';
import { Field } from '../ui/fields.tsx';
import { useTable } from './context.ts';
import { furthest, type PlannedAction } from './plans.ts';
import type { Hand } from './use-hand.ts';

const BEARINGS: [string, Point][] = [
  ['North', [0, -1]],
  ['North-east', [1, -1]],
  ['East', [1, 0]],
  ['South-east', [1, 1]],
  ['South', [0, 1]],
  ['South-west', [-1, 1]],
  ['West', [-1, 0]],
  ['North-west', [-1, -1]],
];

interface BlankProps<Kind extends Blank = Blank> {
  hand: Hand;
  plan: PlannedAction;
  blank: Kind;
}

/** A blank as a form's field, so that all that a tap can do, a keyboard can. */
export function BlankField({ hand, plan, blank }: BlankProps) {
  if (blank.kind === 'path' && !blank.tiles) return <OpenPlace hand={hand} plan={plan} blank={blank} />;
  const squares = blank.kind === 'path' ? (blank.tiles ?? []).map((tile) => labelOf(hand.footing.grid, tile)) : [];
  const options = blank.kind === 'choice' ? blank.options : [];
  return (
    <Field label={blank.label}>
      <select
        value={plan.values[blank.name] ?? ''}
        onChange={({ target }) => hand.fill(blank.name, target.value || undefined)}
      >
        <option value="">Choose…</option>
        {squares.sort(new Intl.Collator('en', { numeric: true }).compare).map((square) => (
          <option key={square}>{square}</option>
        ))}
        {options.map(({ value, label, unavailable }) => (
          <option key={value} value={value} disabled={unavailable !== undefined}>
            {unavailable ? `${label}: ${unavailable.reason}` : label}
          </option>
        ))}
      </select>
    </Field>
  );
}

/** A place on an open table: as far as possible towards something, or exactly. */
function OpenPlace({ hand, plan, blank }: BlankProps<Extract<Blank, { kind: 'path' }>>) {
  const { scene } = useTable();
  const [typed, setTyped] = useState<string | null>(null);
  const [barred, setBarred] = useState(false);
  const enemies = scene.tokens.filter(({ side, status }) => side !== hand.footing.side && status !== 'destroyed');
  const goals = new Map<string, Point>([
    ...scene.fixtures.map(({ id, label, at }): [string, Point] => [label ?? id, at]),
    ...enemies.map(({ id, unit, at }): [string, Point] => [unit ?? id, at]),
    ...BEARINGS.map(([name, way]): [string, Point] => [name, shift(blank.from, way, blank.budget)]),
  ]);
  const head = (name: string) => {
    const goal = goals.get(name);
    const place = goal && furthest(hand.footing, plan.action, plan.values, blank, goal);
    setBarred(goal !== undefined && place === undefined);
    hand.fill(blank.name, place);
  };
  return (
    <div className="row">
      <Field
        label="Head for"
        className="grow"
        error={barred && !plan.values[blank.name] ? 'No place that way will do.' : undefined}
      >
        <select defaultValue="" onChange={({ target }) => head(target.value)}>
          <option value="">Choose…</option>
          {[...goals.keys()].map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </Field>
      <Field label="Or x,y in inches" className="grow">
        <input
          value={typed ?? plan.values[blank.name] ?? ''}
          placeholder={blank.from.map(Math.round).join(',')}
          onBlur={() => setTyped(null)}
          onChange={({ target }) => {
            setTyped(target.value);
            hand.fill(blank.name, target.value.replaceAll(' ', '') || undefined);
          }}
        />
      </Field>
    </div>
  );
}
