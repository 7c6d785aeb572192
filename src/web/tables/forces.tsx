import { TokenIcon } from '../map/token-icon.tsx';
import { Button } from '../ui/button.tsx';
import { classes } from '../ui/classes.ts';
import { Section } from '../ui/shell.tsx';
import { typeOf, useTable } from './context.ts';
import { nextInHand, tokensOf, turnActions, unitOf } from './selection.ts';
import { UnitLine } from './unit-card.tsx';
import type { Hand } from './use-hand.ts';

/** Every unit that is known of, side by side. */
export function Forces({ onPick }: { onPick: (unit: string) => void }) {
  const { position, units } = useTable();
  const sides = position.sides.toSorted((a, b) => Number(b.id === position.side) - Number(a.id === position.side));
  return sides.map((side) => (
    <Section key={side.id} title={side.bot ? `${side.name} (${side.bot} bot)` : side.name}>
      <ul className="list">
        {units
          .filter((unit) => unit.side === side.id)
          .map((unit) => (
            <li key={unit.id}>
              <button type="button" className="list-button" onClick={() => onPick(unit.partOf ?? unit.id)}>
                <UnitLine unit={unit} />
              </button>
            </li>
          ))}
      </ul>
    </Section>
  ));
}

/** The player's own units, with those that can act now standing out. */
export function OwnUnits({ hand }: { hand: Hand }) {
  const table = useTable();
  const { position, units, scene } = table;
  const own = units.filter(({ side, health }) => side === position.side && health > 0);
  const ready = new Set(turnActions(table).map(({ unit }) => unitOf(table, unit)));
  if (own.length < 2 && hand.held !== null) return null;
  return (
    <div className="own-units" role="group" aria-label="Your units">
      {own.map(({ id, side, type, partOf: acting = id }) => (
        <Button
          key={id}
          className={classes(!ready.has(acting) && 'spent')}
          aria-pressed={hand.held !== null && unitOf(table, hand.held) === acting}
          onClick={() => hand.hold(ready.has(acting) ? nextInHand(table, acting) : acting)}
        >
          <TokenIcon
            sides={scene.sides}
            side={side}
            symbol={tokensOf(table, id)[0]?.symbol ?? typeOf(table, { type }).symbol}
            size={22}
          />
          {id}
          {!ready.has(acting) && <span className="unseen"> (cannot act now)</span>}
        </Button>
      ))}
    </div>
  );
}
