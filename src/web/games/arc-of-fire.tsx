import { fillLine, lookUp } from '../../kernel/index.ts';
import { nameCard } from '../../rulesets/arc-of-fire/rules/cards.ts';
import { MODE_NAMES } from '../../rulesets/arc-of-fire/rules/modes.ts';
import type { Battle, Mode } from '../../rulesets/arc-of-fire/state.ts';
import { Badge } from '../ui/badge.tsx';
import { classes } from '../ui/classes.ts';
import { Field } from '../ui/fields.tsx';
import type { Furniture, KitProps } from './furniture.ts';

const SUITS = { S: '♠', C: '♣', H: '♥', D: '♦' };

const MODES: Record<Mode, string> = {
  advance: 'Each figure moves or fires.',
  defence: 'It cannot move, but fires on enemies that do.',
  confused: 'It all moves or all fires, and fires badly.',
};

function Card({ card, note, large, gone }: { card: string; note: string; large?: boolean; gone?: boolean }) {
  const suit = card.slice(-1);
  const label = `${nameCard(card)}, ${note}`;
  return (
    <span
      className={classes('playing-card', 'HD'.includes(suit) && 'red', large && 'large', gone && 'gone')}
      role="img"
      aria-label={label}
      title={label}
    >
      {card.slice(0, -1)}
      {/* The selector keeps a phone from drawing the suit as an emoji. */}
      <span>{`${lookUp(SUITS, suit) ?? ''}\uFE0E`}</span>
    </span>
  );
}

function Status({ view: { deck, stack, held } }: { view: Battle }) {
  const call = stack.at(-1);
  return (
    <div className="row tight">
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
  const order = typeof unit.overwatch === 'number' ? `within ${unit.overwatch}` : (unit.overwatch ?? '');
  const noteOn = (card: string) => {
    if (view.deck.includes(card)) return 'to come';
    return view.stack.some((call) => call.card === card)
      ? 'in play'
      : view.held.some((held) => held.card === card)
        ? 'held'
        : 'played';
  };
  return (
    <>
      <div className="kit">
        <span className="row tight">
          {unit.cards.map((card) => (
            <Card key={card} card={card} note={noteOn(card)} gone={noteOn(card) === 'played'} />
          ))}
        </span>
        <p className="grow small">
          <Badge tone={unit.mode === 'confused' ? 'warn' : 'info'}>
            {unit.mode ? MODE_NAMES[unit.mode] : 'Hidden'}
          </Badge>{' '}
          {unit.mode ? MODES[unit.mode] : 'Look for it, or wait until it fires.'}
        </p>
      </div>
      {standing && blank && (
        <Field label="In Defence, when an enemy moves">
          <select value={order} onChange={({ target }) => play(fillLine(standing, { [blank.name]: target.value }))}>
            {!options.some(({ value }) => value === order) && <option value={order}>Fire {order} inches</option>}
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
  primer: [
    'Every unit has two cards in one deck. When its card is turned it may look for the enemy, and each figure moves or fires. Then press Done.',
    'Enemies are hidden until you spot them, or they fire or come close. So are you.',
    'A unit in Defence stays put, and fires on enemies that move in its sight. You can also keep a card, to interrupt with later.',
    "Changing mode, spotting and interrupting test a unit's training, called its TAC: a die must reach that score.",
    'Destroy the enemy, or hold more objectives when the last turn ends.',
  ],
  firstRules: ['AF-9', 'AF-15'],
  anyTime: ['overwatch'],
  urgent: ['react', 'interrupt'],
  ownControls: ['overwatch'],
  Status,
  Kit,
};
