import { useState, type ReactNode } from 'react';
import { payOf } from '../../campaign/season/payout.ts';
import { withFate, type PlayerStanding, type Standings } from '../../campaign/season/standings.ts';
import { counted, listWords } from '../../kernel/index.ts';
import type { Career, PayoutRules } from '../../rulesets/meta-campaign/index.ts';
import { useCampaign } from '../campaign/context.ts';
import { SelectField } from '../campaign/fields.tsx';
import { PreviewTable } from '../imports/preview-table.tsx';
import { Checkbox, SearchField } from '../ui/fields.tsx';
import { Notice } from '../ui/notice.tsx';
import { RuleChip } from '../ui/rule-chip.tsx';

type Tally = Omit<Career, 'player' | 'missions'>;

const recordOf = (player: PlayerStanding): Tally => ({ ...player, lost: withFate(player, 'destroyed').length });

/** Each puts its highest first. */
const ORDERS = {
  name: { label: 'Name', rank: () => 0 },
  kills: { label: 'Most kills', rank: ({ kills }: Tally) => kills },
  damage: { label: 'Most damage', rank: ({ damage }: Tally) => damage },
  missed: { label: 'Most rounds missed', rank: ({ due, attended }: Tally) => due - attended },
};

/** A search box, and the players that it finds. */
export function usePlayerSearch(players: readonly PlayerStanding[]): [box: ReactNode, found: PlayerStanding[]] {
  const [search, setSearch] = useState('');
  const words = search.toLowerCase().split(/\s+/);
  const found = players.filter(({ name, player, units }) => {
    const text = [name, player, ...units.flatMap(({ id, battlegroup = '' }) => [id, battlegroup])]
      .join(' ')
      .toLowerCase();
    return words.every((word) => text.includes(word));
  });
  const box = (
    <SearchField
      label="Find a player"
      placeholder="Find a player, callsign or battlegroup"
      value={search}
      onChange={setSearch}
    />
  );
  return [box, found];
}

export function PlayerCell({ player: { name, units } }: { player: PlayerStanding }) {
  const isCallsign = units.length === 1 && units[0]?.id === name;
  return (
    <th scope="row">
      {!isCallsign && name}
      <span className="player-units small">
        {units.map(({ id, fate }) =>
          fate === 'destroyed' ? (
            <s key={id}>
              {id}
              <span className="unseen"> (destroyed)</span>
            </s>
          ) : (
            <span key={id}>{id}</span>
          ),
        )}
      </span>
    </th>
  );
}

export function Records({ standings, hasPast }: { standings: Standings; hasPast: boolean }) {
  const [searchBox, found] = usePlayerSearch(standings.players);
  const [order, setOrder] = useState<keyof typeof ORDERS>('kills');
  const [whole, setWhole] = useState(false);
  const { rank } = ORDERS[order];
  const rows = found
    .map((player) => ({ player, record: whole ? player.career : recordOf(player) }))
    .sort((a, b) => rank(b.record) - rank(a.record));
  return (
    <>
      <div className="row wrap bottom season-tools">
        {searchBox}
        <SelectField
          label="Sort by"
          value={order}
          options={Object.entries(ORDERS).map(([value, { label }]) => [value as typeof order, label])}
          onChange={setOrder}
        />
        {hasPast && (
          <Checkbox checked={whole} onChange={setWhole}>
            With earlier campaigns
          </Checkbox>
        )}
      </div>
      <div className="stack season-table">
        <PreviewTable label="Records" headings={['Player', 'Attended', 'Damage', 'Kills', 'Assists']} items={rows}>
          {({ player, record: { attended, due, damage, kills, assists } }) => (
            <tr key={player.player}>
              <PlayerCell player={player} />
              <td>
                {attended} of {due}
              </td>
              <td>{damage}</td>
              <td>{kills}</td>
              <td>{assists}</td>
            </tr>
          )}
        </PreviewTable>
      </div>
      {rows.length === 0 && <p className="muted">No player fits that.</p>}
      <p className="small muted">
        A round is attended by sending an order or having a standing one <RuleChip id="MC-72" />. Damage is the FS and
        Hits taken from the enemy, and a kill goes to the hardest last blow <RuleChip id="MC-73" />.
      </p>
    </>
  );
}

/** For a player, their own line of it all. */
export function OwnRecord({ standings, rules }: { standings: Standings; rules: PayoutRules }) {
  const { view, seat, status } = useCampaign();
  const own = standings.players.find(({ units }) =>
    units.some(({ id }) => id === seat.unit || status.units?.includes(id)),
  );
  if (!own) return null;
  const deeds = ({ damage, kills }: Tally) => `dealt ${damage} damage and made ${counted(kills, 'kill')}`;
  const { total, working } = payOf(own, standings, rules);
  return (
    <Notice tone="plain">
      <p>
        <strong>Your record.</strong> You attended {own.attended} of {counted(own.due, 'round')}.{' '}
        {listWords(own.units.map(({ id }) => id))} {deeds(recordOf(own))}.
      </p>
      {own.career.missions > 1 && (
        <p>
          Over {own.career.missions} campaigns, you have {deeds(own.career)}.
        </p>
      )}
      {view.result && (
        <p>
          By the GM’s rules as they stand, that pays{' '}
          <strong>
            {total} {rules.currency}
          </strong>
          {working && `: ${working}`}.
        </p>
      )}
    </Notice>
  );
}
