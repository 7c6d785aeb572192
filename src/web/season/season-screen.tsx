import { History, Medal } from 'lucide-react';
import { Link } from 'react-router';
import { withFate, type Standings } from '../../campaign/season/standings.ts';
import { counted } from '../../kernel/index.ts';
import { sum } from '../../kernel/lists.ts';
import { sideName } from '../../kernel/phrases.ts';
import type { Season } from '../../server/api/index.ts';
import { useGameQuery } from '../api/game.ts';
import { useCampaign } from '../campaign/context.ts';
import { SelectField } from '../campaign/fields.tsx';
import { EndCampaign } from '../gm/end-campaign.tsx';
import { NextLink } from '../mission/announcements.tsx';
import { Figures } from '../ui/figures.tsx';
import { Page } from '../ui/shell.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { Tabs } from '../ui/tabs.tsx';
import { useParam } from '../ui/use-param.ts';
import { NextCampaign } from './next-campaign.tsx';
import { Payout } from './payout.tsx';
import { OwnRecord, Records } from './records.tsx';
import { Roll } from './roll.tsx';
import './season.css';

/** How everyone has done: as it stands while the campaign runs, and for good at its end. */
export function SeasonScreen() {
  const { view, status, seat, href } = useCampaign();
  const season = useGameQuery('GET /api/campaigns/:game/season');
  const { result } = view;
  const title = !result
    ? 'The season so far'
    : result.winner
      ? `${sideName(view, result.winner)} won`
      : 'The campaign is over';
  const actions = (
    <div className="row wrap">
      {result && (
        <Link className="button" to={href('history')}>
          <History /> Read its history
        </Link>
      )}
      {seat.role === 'gm' && !status.next && (result ? <NextCampaign /> : <EndCampaign />)}
      <NextLink />
    </div>
  );
  return (
    <Page title={title} lead={result?.reason ?? `${status.title}, before round ${view.round}.`} actions={actions}>
      <Loaded query={season}>{(loaded) => <Sides season={loaded} />}</Loaded>
    </Page>
  );
}

function Sides({ season }: { season: Season }) {
  const { view, seat } = useCampaign();
  const [picked, pick] = useParam('side');
  const [asked, setTab] = useParam('tab');
  const standings = season.sides.find(({ side }) => side === picked) ?? season.sides[0];
  if (!standings) {
    return (
      <Empty icon={Medal} title="Each side keeps its own records">
        Open a link of that side to read them.
      </Empty>
    );
  }
  const past = season.past?.side === standings.side ? season.past : null;
  const tabs = [
    { value: 'roll', label: 'Roll of the dead' },
    { value: 'records', label: 'Records' },
    ...(seat.role === 'gm' ? [{ value: 'payout', label: 'Payout' }] : []),
  ];
  const tab = tabs.find(({ value }) => value === asked)?.value ?? 'roll';
  return (
    <>
      {season.sides.length > 1 && (
        <SelectField
          label="Side"
          value={standings.side}
          options={season.sides.map(({ side }) => [side, sideName(view, side)])}
          onChange={pick}
        />
      )}
      <Figures figures={figuresOf(standings)} />
      {past && (
        <p className="muted">
          Earlier this season:{' '}
          {past.missions
            .map(({ title, rounds, won }) => `${title} (${won ? 'won in ' : ''}${counted(rounds, 'round')})`)
            .join(', ')}
          .
        </p>
      )}
      <OwnRecord standings={standings} rules={season.payout} />
      <Tabs label="The season" tabs={tabs} value={tab} onChange={setTab}>
        {tab === 'roll' && <Roll fallen={standings.fallen} earlier={past?.fallen ?? []} />}
        {tab === 'records' && <Records standings={standings} hasPast={past !== null} />}
        {tab === 'payout' && <Payout standings={standings} rules={season.payout} />}
      </Tabs>
    </>
  );
}

function figuresOf({ rounds, players, unplayed, fallen }: Standings) {
  const units = [...players.flatMap((player) => player.units), ...unplayed];
  const due = sum(players.map((player) => player.due));
  const attended = sum(players.map((player) => player.attended));
  return [
    { label: 'Rounds', value: rounds },
    { label: 'Players', value: players.length },
    { label: 'Turnout', value: due === 0 ? '–' : `${Math.round((100 * attended) / due)}%` },
    { label: 'Kills', value: sum(units.map(({ kills }) => kills)) },
    { label: 'Alive', value: withFate({ units }, 'alive').length },
    { label: 'Fallen', value: fallen.length },
  ];
}
