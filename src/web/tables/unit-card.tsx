import { useEffect, useRef } from 'react';
import type { Action, TypeCard, UnitSummary } from '../../kernel/index.ts';
import { placeInWords } from '../../kernel/phrases.ts';
import { furnitureOf } from '../games/index.ts';
import { TokenIcon } from '../map/token-icon.tsx';
import { Badge } from '../ui/badge.tsx';
import { Button } from '../ui/button.tsx';
import { classes } from '../ui/classes.ts';
import { Disclosure } from '../ui/disclosure.tsx';
import { Meter } from '../ui/figures.tsx';
import { Notice } from '../ui/notice.tsx';
import { RuleChip } from '../ui/rule-chip.tsx';
import { typeOf, useTable } from './context.ts';
import { once } from './once.ts';
import { tokensOf, turnActions } from './selection.ts';
import type { Hand } from './use-hand.ts';

/** A unit's symbol, name and condition, in a line. */
export function UnitLine({ unit }: { unit: UnitSummary }) {
  const table = useTable();
  const { scene } = table;
  const type = typeOf(table, unit);
  const tokens = scene.tokens.filter((token) => (token.unit ?? token.id) === unit.id);
  const full = tokens[0]?.health?.full ?? unit.fullHealth ?? Math.max(tokens.length, unit.health, 1);
  // Why a unit has no place is the game's to say, in its notes.
  const known = unit.x === null || unit.y === null ? null : placeInWords(scene.board.grid, [unit.x, unit.y]);
  const place = unit.health === 0 ? 'destroyed' : known;
  const notes = unit.notes.filter((note) => note !== place);
  return (
    <>
      <TokenIcon sides={scene.sides} side={unit.side} symbol={tokens[0]?.symbol ?? type.symbol} size={36} />
      <span className="grow">
        <span className="callsign">{unit.id}</span>{' '}
        <span className="muted">{place === null ? type.name : `${type.name} · ${place}`}</span>
        {unit.health > 0 && notes.length > 0 && <span className="small muted unit-notes">{notes.join(' · ')}</span>}
      </span>
      <Meter now={unit.health} full={full} label="health" />
    </>
  );
}

/** The unit in hand: what it is, and what it can and cannot do. */
export function UnitCard({ hand, unit }: { hand: Hand; unit: UnitSummary }) {
  const { ruleset, view, play } = useTable();
  const { Kit, ownControls = [] } = furnitureOf(ruleset.id);
  const actions = hand.actions.filter(({ kind }) => kind !== 'done' && !ownControls.includes(kind));
  const open = actions.filter(({ unavailable }) => !unavailable);
  // Whoever picks a unit wants to see what it can do, wherever the panel is scrolled to.
  const controls = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (hand.picked) controls.current?.scrollIntoView({ block: 'nearest' });
  }, [hand.picked, hand.held]);
  return (
    <section className="unit-card stack tight" aria-label={unit.id}>
      <div ref={controls} className="unit-controls stack tight">
        <h2 className="row unit-heading">
          <UnitLine unit={unit} />
        </h2>
        <FigurePicker hand={hand} unit={unit.id} />
        {open.length > 0 && (
          <div className="keys" role="group" aria-label="Actions">
            {open.map((action) => (
              <Button
                key={action.line}
                className={classes(action.timing === 'free' && 'spent')}
                onClick={once(() => hand.choose(action))}
              >
                {action.label}
              </Button>
            ))}
          </div>
        )}
        <div role="alert">
          {hand.refusal && (
            <Notice tone="warn" rule={hand.refusal.rule}>
              {hand.refusal.reason}
            </Notice>
          )}
        </div>
      </div>
      {Kit && unit.health > 0 && <Kit view={view} unit={unit.id} actions={hand.actions} play={play} />}
      <Greyed actions={actions.filter(({ unavailable }) => unavailable)} />
    </section>
  );
}

/** The figures of a unit's type, and of any that has joined it. A type's name may be a person's, so it takes no article. */
export function Profiles({ unit }: { unit: UnitSummary }) {
  const table = useTable();
  return [unit, ...table.units.filter(({ partOf }) => partOf === unit.id)].map((member) => {
    const type = typeOf(table, member);
    return (
      <Disclosure key={member.id} summary={`Profile: ${type.name}`}>
        <TypeFigures type={type} />
      </Disclosure>
    );
  });
}

export function TypeFigures({ type }: { type: Pick<TypeCard, 'figures'> }) {
  return (
    <dl className="type-figures working small">
      {type.figures.map(({ label, value, house }) => (
        <div key={label} className="row spread">
          <dt className="muted">{label}</dt>
          <dd>
            {value} {house && <Badge>house</Badge>}
          </dd>
        </div>
      ))}
    </dl>
  );
}

function FigurePicker({ hand, unit }: { hand: Hand; unit: string }) {
  const table = useTable();
  const figures = tokensOf(table, unit).filter(({ id }) =>
    table.prompt.actions.some((action) => action.unit === id && id !== unit),
  );
  const ready = new Set(turnActions(table).map((action) => action.unit));
  if (figures.length < 2) return null;
  return (
    <div className="figure-picker row wrap tight" role="group" aria-label="Figures">
      {[unit, ...figures.map(({ id }) => id)].map((id) => (
        <Button
          key={id}
          className={classes(!ready.has(id) && 'spent')}
          aria-label={id === unit ? undefined : `${id}${ready.has(id) ? '' : ', cannot act now'}`}
          aria-pressed={hand.held === id}
          onClick={() => hand.hold(id)}
        >
          {id === unit ? 'All' : id.slice(unit.length + 1)}
        </Button>
      ))}
    </div>
  );
}

/** What cannot be done, gathered by its reason. */
function Greyed({ actions }: { actions: Action[] }) {
  const reasons = new Map<string, Action[]>();
  for (const action of actions) {
    const reason = action.unavailable?.reason ?? '';
    reasons.set(reason, [...(reasons.get(reason) ?? []), action]);
  }
  if (actions.length === 0) return null;
  return (
    <Disclosure summary={`What it cannot do now (${actions.length})`}>
      <ul className="list small greyed">
        {[...reasons].map(([reason, group]) => (
          <li key={reason}>
            <strong className="muted">{group.map(({ label }) => label).join(' · ')}</strong>
            <p>
              {reason} <RuleChip id={group[0]?.unavailable?.rule ?? ''} />
            </p>
          </li>
        ))}
      </ul>
    </Disclosure>
  );
}
