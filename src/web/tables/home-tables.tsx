import { useQuery } from '@tanstack/react-query';
import { Trash2, Upload } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router';
import type { ListedSkirmish, ListedTable } from '../../server/api/index.ts';
import { call, urlOf } from '../api/client.ts';
import { useAction } from '../api/queries.ts';
import { gameAddress } from '../entry/addresses.ts';
import { PITCHES } from '../games/pitches.ts';
import { Badge } from '../ui/badge.tsx';
import { IconButton } from '../ui/button.tsx';
import { Confirm } from '../ui/dialog.tsx';
import { Disclosure } from '../ui/disclosure.tsx';
import { Section } from '../ui/shell.tsx';
import { Loaded } from '../ui/states.tsx';
import { Tabs } from '../ui/tabs.tsx';
import { sideName } from './context.ts';
import './home-tables.css';

const LOOK_AGAIN_MILLISECONDS = 30_000;

/** The caller's skirmishes, with those that wait for them first. */
export function MyTables({ host }: { host: boolean }) {
  const { data = [] } = useQuery({
    queryKey: ['tables'],
    queryFn: () => call('GET /api/tables'),
    refetchInterval: LOOK_AGAIN_MILLISECONDS,
  });
  const list = (tables: ListedTable[]) => (
    <ul className="card list">
      {tables.map((table) => (
        <TableRow key={table.id} table={table} host={host} />
      ))}
    </ul>
  );
  const waiting = data.filter((table) => table.waiting);
  const going = data.filter((table) => !table.waiting && table.toAct !== null);
  const finished = data.filter(({ toAct }) => toAct === null);
  return (
    <>
      {waiting.length > 0 && <Section title="Waiting for you">{list(waiting)}</Section>}
      {going.length > 0 && <Section title="Under way">{list(going)}</Section>}
      {finished.length > 0 && (
        <Disclosure summary={`Finished skirmishes (${finished.length})`}>{list(finished)}</Disclosure>
      )}
    </>
  );
}

function TableRow({ table, host }: { table: ListedTable; host: boolean }) {
  const { id, title, sides, seat, toAct, round, roundName, waiting } = table;
  const [deleting, setDeleting] = useState(false);
  const remove = useAction(() => call('DELETE /api/games/:game', { params: { game: id } }), { done: 'Deleted.' });
  const players = sides.map(
    (side) => `${side.name}${side.bot ? ` (${side.bot} bot)` : side.id === seat.side ? ' (you)' : ''}`,
  );
  return (
    <li className="row">
      <Link className="list-button" to={gameAddress(table, seat)}>
        <span className="stack grow table-row">
          <strong>{title}</strong>
          <span className="small muted">
            {players.join(' against ')} · {roundName} {round}
            {!waiting && toAct !== null && ` · ${sideName(table, toAct)} to play`}
          </span>
        </span>
        <Badge tone={waiting ? 'good' : 'plain'}>{waiting ? 'Your turn' : toAct === null ? 'Ended' : 'Waiting'}</Badge>
      </Link>
      {host && <IconButton icon={Trash2} label={`Delete ${title}`} onClick={() => setDeleting(true)} />}
      {deleting && (
        <Confirm
          danger
          title={`Delete ${title}?`}
          action="Delete for good"
          busy={remove.isPending}
          onConfirm={() => remove.mutate()}
          onClose={() => setDeleting(false)}
        >
          <p>The game and its links go, for everyone. This cannot be undone.</p>
        </Confirm>
      )}
    </li>
  );
}

export function SkirmishPicker() {
  const skirmishes = useQuery({ queryKey: ['skirmishes'], queryFn: () => call('GET /api/skirmishes') });
  const own = (
    <Link className="button" to="/tables/new">
      <Upload /> A file of my own
    </Link>
  );
  return (
    <Section title="Play a skirmish" actions={own}>
      <Loaded query={skirmishes}>{(all) => <Shelf skirmishes={all} />}</Loaded>
    </Section>
  );
}

const campaignOf = (battles: number | null) => (battles === null ? 'Campaign' : `Campaign of ${battles} battles`);

function Shelf({ skirmishes }: { skirmishes: ListedSkirmish[] }) {
  const games = new Map(skirmishes.map(({ ruleset, game }) => [ruleset, game]));
  const order = new Set([...PITCHES.keys(), ...games.keys()]);
  const tabs = [...order].map((value) => ({ value, label: games.get(value) }));
  const [chosen, choose] = useState(tabs[0]?.value ?? '');
  return (
    <Tabs label="Games" tabs={tabs} value={chosen} onChange={choose}>
      <p className="muted">{PITCHES.get(chosen)}</p>
      <ul className="columns shelf">
        {skirmishes
          .filter(({ ruleset, series }) => ruleset === chosen && (series?.battle ?? 1) === 1)
          .map(({ name, title, briefing, teaching, units, series }) => (
            <li key={name}>
              <Link className="card skirmish-card" to={`/tables/new?scenario=${name}`}>
                <img
                  alt=""
                  loading="lazy"
                  src={urlOf('GET /api/skirmishes/:scenario/map', { params: { scenario: name } })}
                />
                <div className="stack tight">
                  <div className="row wrap spread">
                    <h3>{series?.title ?? title}</h3>
                    <Badge tone={teaching ? 'good' : 'plain'}>
                      {teaching ? 'Start here' : series ? campaignOf(series.of) : `${units} units`}
                    </Badge>
                  </div>
                  <p className="small muted">{/^.*?\.(?=\s|$)/s.exec(briefing)?.[0]}</p>
                </div>
              </Link>
            </li>
          ))}
      </ul>
    </Tabs>
  );
}
