import { fillLine, lookUp } from '../../kernel/index.ts';
import { writeOverwatch } from '../../rulesets/arc-of-fire/display/notation.ts';
import { BLACK_JOKER, isJoker, nameCard, RED_JOKER, stateOfCard } from '../../rulesets/arc-of-fire/rules/cards.ts';
import { MODE_EFFECTS, MODE_NAMES } from '../../rulesets/arc-of-fire/rules/modes.ts';
import type { Battle } from '../../rulesets/arc-of-fire/state.ts';
import { Badge } from '../ui/badge.tsx';
import { classes } from '../ui/classes.ts';
import { Field } from '../ui/fields.tsx';
import type { Furniture, KitProps } from './furniture.ts';

const SUITS = { S: '♠', C: '♣', H: '♥', D: '♦' };

const UNASKED =
  'You are not asked while the unit is hidden, since the pause would give it away. To save an ambush, choose a range or never for then.';

function Card({ card, note, large, gone }: { card: string; note: string; large?: boolean; gone?: boolean }) {
  const suit = card.slice(-1);
  const label = `${nameCard(card)}, ${note}`;
  return (
    <span
      className={classes(
        'playing-card',
        ('HD'.includes(suit) || card === RED_JOKER) && 'red',
        large && 'large',
        gone && 'gone',
      )}
      role="img"
      aria-label={label}
      title={label}
    >
      {isJoker(card) ? '★' : card.slice(0, -1)}
      {/* The selector keeps a phone from drawing the suit as an emoji. */}
      {isJoker(card) ? <span className="joker">Joker</span> : <span>{`${lookUp(SUITS, suit) ?? ''}\uFE0E`}</span>}
    </span>
  );
}

function Status({ view: { deck, stack, held, setting } }: { view: Battle }) {
  const omen = setting.rules.jokers && !deck.includes(RED_JOKER) && deck.includes(BLACK_JOKER);
  const call = stack.at(-1);
  return (
    <div className="row tight">
      {omen && (
        <span className="pips">
          <Card card={RED_JOKER} note="turned: the black one will bring an event" />
          <span className="eyebrow">Turned</span>
        </span>
      )}
      {held.map(({ card, unit }) => (
        <span key={card} className="pips">
          <Card card={card} note={`held for ${unit}`} />
          <span className="eyebrow">Held</span>
        </span>
      ))}
      {call && <Card key={call.card} large card={call.card} note="in play" />}
      <span
        className="playing-card large deck"
        role="img"
        aria-label={`Cards in the deck: ${deck.length}`}
        title="Cards in the deck"
      >
        {deck.length}
      </span>
    </div>
  );
}

function Kit({ view, unit: id, actions, play }: KitProps<Battle>) {
  const unit = view.units.find((other) => other.id === id);
  if (!unit) return null;
  const standing = actions.find(({ kind }) => kind === 'overwatch');
  const [blank] = standing?.blanks ?? [];
  const options = blank?.kind === 'choice' ? blank.options : [];
  const order = unit.overwatch === null ? '' : writeOverwatch(unit.overwatch, unit.fallback);
  return (
    <>
      <div className="kit">
        <span className="row tight">
          {unit.cards.map((card) => (
            <Card key={card} card={card} note={stateOfCard(view, card)} gone={stateOfCard(view, card) === 'played'} />
          ))}
        </span>
        <p className="grow small">
          <Badge tone={unit.mode === 'confused' ? 'warn' : 'info'}>
            {unit.mode ? MODE_NAMES[unit.mode] : 'Hidden'}
          </Badge>{' '}
          {unit.mode ? MODE_EFFECTS[unit.mode] : 'Look for it, or wait until it fires.'}
        </p>
      </div>
      {standing && blank && (
        <Field label="In Defence, when an enemy moves" hint={unit.overwatch === 'ask' && UNASKED}>
          <select value={order} onChange={({ target }) => play(fillLine(standing, { [blank.name]: target.value }))}>
            {options.map(({ value, label }) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </select>
        </Field>
      )}
    </>
  );
}

export const arcOfFire: Furniture<Battle> = {
  ownControls: ['overwatch'],
  Status,
  Kit,
};
