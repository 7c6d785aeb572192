import { ArrowUp, MapPin } from 'lucide-react';
import { useId, type CSSProperties } from 'react';
import { COMPASS, COMPASS_STEP, labelAt, type Compass } from '../../geometry/index.ts';
import { listWords } from '../../kernel/index.ts';
import { signed } from '../../kernel/phrases.ts';
import { footingOf, mechanismsOf, unitNamed } from '../../rulesets/meta-campaign/index.ts';
import { Button } from '../ui/button.tsx';
import { RuleChip } from '../ui/rule-chip.tsx';
import type { Composer } from './use-composer.ts';

/** A compass rose for the way that a unit ends facing, and what that and the ground will mean (FC-13, FC-15). */
export function FacingField({ composer }: { composer: Composer }) {
  const name = useId();
  const key = (facing: Compass | undefined, turns: number) => {
    const [east, south] = facing ? COMPASS_STEP[facing] : [0, 0];
    const style = { gridArea: `${south + 2} / ${east + 2}`, '--turns': turns } as CSSProperties;
    return (
      <label key={turns} className="choice" style={style}>
        {facing && <ArrowUp />}
        {facing ?? 'Auto'}
        <input
          type="radio"
          name={name}
          checked={composer.unsent.facing === facing}
          onChange={() => composer.face(facing)}
        />
      </label>
    );
  };
  return (
    <fieldset>
      <legend className="eyebrow">End facing</legend>
      <div className="facing">
        <div className="rose">{[undefined, ...COMPASS].map((facing, index) => key(facing, index - 1))}</div>
        <div className="stack tight grow">
          <Button icon={MapPin} aria-pressed={composer.aim === 'facing'} onClick={() => composer.aimAt('facing')}>
            Point on the map
          </Button>
          <Footing composer={composer} />
        </div>
      </div>
    </fieldset>
  );
}

function Footing({ composer: { view, units, review } }: { composer: Composer }) {
  const unit = units.length === 1 ? unitNamed(view, units[0]) : undefined;
  const footing =
    unit &&
    footingOf(
      view,
      unit,
      review.plans.find((plan) => plan.unit === unit.id),
    );
  if (!footing) return <p className="small muted">On Auto, a unit faces the way that it last moved.</p>;
  const { at, facing, cover, flanks, flankedBy } = footing;
  return (
    <ul className="small footing" aria-live="polite">
      <li>
        Ends in {labelAt(view.board.grid, at)}
        {facing && `, facing ${facing}`}. <RuleChip id="FC-13" />
      </li>
      {flankedBy.length > 0 && <li className="bad">Its rear is to {listWords(flankedBy)}.</li>}
      {flanks.length > 0 && <li className="good">It is behind {listWords(flanks)}.</li>}
      {cover && (
        <li className="good">
          Cover: {cover}, {signed(mechanismsOf(view).coverArmour)} Armour. <RuleChip id="FC-15" />
        </li>
      )}
    </ul>
  );
}
