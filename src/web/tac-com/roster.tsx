import { Link2 } from 'lucide-react';
import { listWords } from '../../kernel/index.ts';
import { unitsOf } from '../../rulesets/meta-campaign/index.ts';
import type { Invitation, ListedSeat } from '../../server/api/index.ts';
import { useGameQuery } from '../api/game.ts';
import { isUnder, type BoardScope } from '../campaign/command.ts';
import { useCampaign } from '../campaign/context.ts';
import { UnitLine } from '../campaign/unit-card.tsx';
import { LongList, useUnitSearch } from '../campaign/unit-list.tsx';
import { IconButton } from '../ui/button.tsx';
import { Section } from '../ui/shell.tsx';
import { LatestLink, SeatActions } from './seat-actions.tsx';

interface RosterProps {
  command: BoardScope;
  seats: ListedSeat[];
  onInvite: (unit: string) => void;
  onLink: (invitation: Invitation) => void;
}

/** Each callsign and who holds it, and the players whose units have gone. */
export function Roster({ command, seats, onInvite, onLink }: RosterProps) {
  const { view } = useCampaign();
  const [searchBox, fits] = useUnitSearch();
  const players = seats.filter(({ role }) => role === 'player');
  const holders = new Map(
    players.flatMap((seat) => [seat.unit, ...(seat.units ?? [])].map((id) => [id, seat] as const)),
  );
  // An owner's seat is in the charge of one Tac-Com, though their units may be in several battlegroups.
  const callsigns = useGameQuery('GET /api/campaigns/:game/callsigns').data ?? [];
  const elsewhere = new Map(
    callsigns.flatMap(({ unit, claimed, player }) => (claimed && !holders.has(unit) ? [[unit, player]] : [])),
  );
  const units = unitsOf(view).filter((unit) => isUnder(command, unit) && (unit.health > 0 || holders.has(unit.id)));
  const free = units.filter(({ id }) => !holders.has(id) && !elsewhere.has(id)).map(({ id }) => id);
  const stranded = players.filter(
    ({ unit, units: own = [], side }) =>
      side === command.side && own.length === 0 && !Object.hasOwn(view.units, unit ?? ''),
  );
  return (
    <Section title={`Callsigns · ${units.length - free.length} of ${units.length} claimed`}>
      {units.length > 12 && searchBox}
      <div className="card seat-list stack">
        <LongList items={units.filter(fits)}>
          {(unit) => {
            const seat = holders.get(unit.id);
            return (
              <li key={unit.id} className="row">
                <UnitLine unit={unit}>
                  {seat ? (
                    <>
                      <strong>{seat.name}</strong> <OtherUnits seat={seat} besides={unit.id} />{' '}
                      <LatestLink seat={seat} />
                    </>
                  ) : elsewhere.has(unit.id) ? (
                    <span className="muted">Held by {elsewhere.get(unit.id)}, whose link another Tac-Com manages</span>
                  ) : (
                    <span className="muted">Not claimed{unit.player && ` by ${unit.player} yet`}</span>
                  )}
                </UnitLine>
                {seat ? (
                  <SeatActions seat={seat} unit={unit.id} free={free} onLink={onLink} />
                ) : (
                  !elsewhere.has(unit.id) && (
                    <IconButton icon={Link2} label={`Make a link for ${unit.id}`} onClick={() => onInvite(unit.id)} />
                  )
                )}
              </li>
            );
          }}
        </LongList>
        {stranded.map((seat) => (
          <div key={seat.id} className="row">
            <span className="grow">
              <strong>{seat.name}</strong>{' '}
              <span className="muted">played {seat.unit ?? 'a unit'}, which has left the campaign</span>
            </span>
            <SeatActions seat={seat} free={free} onLink={onLink} />
          </div>
        ))}
      </div>
    </Section>
  );
}

function OtherUnits({ seat: { units = [] }, besides }: { seat: ListedSeat; besides: string }) {
  const others = units.filter((id) => id !== besides);
  return others.length > 0 && <span>also has {listWords(others)}.</span>;
}
