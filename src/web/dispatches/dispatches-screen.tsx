import { Mail, PencilLine, Play } from 'lucide-react';
import { useState } from 'react';
import { Link, useNavigate, useParams } from 'react-router';
import {
  ANIMATION_FILE,
  mapFiles,
  PLANNING_FILE,
  type Dispatch,
  type Dispatches,
  type Story,
} from '../../campaign/dispatch/index.ts';
import { lookUp } from '../../kernel/index.ts';
import { useGameApi, useGameQuery } from '../api/game.ts';
import { useCampaign } from '../campaign/context.ts';
import { Disclosure } from '../ui/disclosure.tsx';
import { Field } from '../ui/fields.tsx';
import { Page, Section } from '../ui/shell.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { useParam } from '../ui/use-param.ts';
import { usePictureUrl, type DispatchScope } from './copies.tsx';
import './dispatches.css';
import '../history/history.css';
import { Message } from './message.tsx';
import { DispatchCopies, PostList, SideCopies } from './post-list.tsx';

/** A round's headline and dispatches. A seat finds its own battlegroup's first. */
export function DispatchesScreen() {
  const { status, seat, view, href } = useCampaign();
  const navigate = useNavigate();
  const [side, setSide] = useParam('side');
  const round = Number(useParams()['*']) || status.round - 1;
  const rounds = Array.from({ length: status.round - status.firstRound }, (_, index) => status.round - 1 - index);
  const query = useGameQuery('GET /api/campaigns/:game/rounds/:round/dispatches', {
    params: { round },
    query: { as: (seat.role === 'gm' && side) || undefined },
    enabled: rounds.length > 0,
  });
  if (rounds.length === 0) {
    return (
      <Page title="Dispatches">
        <Empty icon={Mail} title="No round has been published yet">
          Once round {status.round} is, each battlegroup has its dispatch here: a line for every unit, and its maps.
        </Empty>
      </Page>
    );
  }
  const choices = (
    <div className="row wrap">
      <Field label="Round" unlabelled>
        <select
          value={round}
          onChange={({ target }) => void navigate(href(`dispatches/${target.value}`, side ? { side } : {}))}
        >
          {rounds.map((each) => (
            <option key={each} value={each}>
              Round {each}
            </option>
          ))}
        </select>
      </Field>
      {seat.role === 'gm' && (
        <Field label="Side" unlabelled>
          <select value={side ?? query.data?.side ?? ''} onChange={({ target }) => setSide(target.value)}>
            {view.sides.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </Field>
      )}
      <Link className="button" to={href(`history/${round}`)}>
        <Play /> Full report
      </Link>
    </div>
  );
  return (
    <Page title="Dispatches" actions={choices}>
      <Loaded query={query}>
        {(dispatches) => <Post key={`${round} ${dispatches.side}`} dispatches={dispatches} />}
      </Loaded>
    </Page>
  );
}

function Post({ dispatches }: { dispatches: Dispatches }) {
  const { seat, view } = useCampaign();
  const pictureUrl = usePictureUrl(dispatches);
  const [asked, ask] = useParam('group');
  const { battlegroups, headline, stories } = dispatches;
  const audience = view.sides.find(({ id }) => id === dispatches.side)?.name;
  const own = seat.battlegroup ?? lookUp(view.units, seat.unit ?? '')?.battlegroup ?? null;
  const shown =
    battlegroups.find(({ name }) => name === asked) ??
    battlegroups.find(({ battlegroup }) => battlegroup === own) ??
    battlegroups[0];
  const picker = battlegroups.length > 1 && (
    <Field label="Battlegroup" unlabelled>
      <select value={shown?.name} onChange={({ target }) => ask(target.value)}>
        {battlegroups.map(({ name, battlegroup }) => (
          <option key={battlegroup ?? ''}>{name}</option>
        ))}
      </select>
    </Field>
  );
  return (
    <>
      <Section title={audience ? `For all of ${audience}` : 'For spectators'}>
        <Message text={headline} />
        <Stories stories={stories} />
        {seat.role !== 'player' && <SideCopies dispatches={dispatches} />}
        <Drawn title="The round, animated" url={pictureUrl({ file: ANIMATION_FILE })} />
        <Drawn title="The planning map" url={pictureUrl({ file: PLANNING_FILE })} />
      </Section>
      {shown && (
        <Section title={shown.name} actions={picker}>
          <OneDispatch key={shown.name} edition={dispatches} dispatch={shown} />
        </Section>
      )}
      {seat.role === 'gm' && (
        <Section title="Post them all">
          <PostList dispatches={dispatches} />
        </Section>
      )}
    </>
  );
}

/** A picture that is slow to draw, and so is not asked for until it is opened. */
function Drawn({ title, url }: { title: string; url: string }) {
  const [stage, setStage] = useState<'unopened' | 'drawing' | 'drawn' | 'failed'>('unopened');
  const open = () => setStage((now) => (now === 'unopened' || now === 'failed' ? 'drawing' : now));
  return (
    <Disclosure summary={title} onToggle={open}>
      {stage === 'drawing' && <p className="muted">Drawing it…</p>}
      {stage === 'failed' && <p role="alert">It could not be drawn. Close this and open it to try again.</p>}
      {(stage === 'drawing' || stage === 'drawn') && (
        <a href={url} target="_blank" rel="noreferrer">
          <img
            className="dispatch-picture"
            src={url}
            alt={title}
            onLoad={() => setStage('drawn')}
            onError={() => setStage('failed')}
          />
        </a>
      )}
    </Disclosure>
  );
}

function Stories({ stories }: { stories: Story[] }) {
  const { pictureUrl } = useGameApi();
  return stories.map(({ messages, picture }, index) => (
    <div key={index} className="stack tight">
      <Message text={messages.join('\n')} />
      {picture !== undefined && <img className="dispatch-picture" src={pictureUrl(picture)} alt="The GM’s picture" />}
    </div>
  ));
}

function OneDispatch({ edition, dispatch }: { edition: DispatchScope; dispatch: Dispatch }) {
  const { seat } = useCampaign();
  const pictureUrl = usePictureUrl(edition);
  const { battlegroup, name, messages, stories } = dispatch;
  const clean = mapFiles(dispatch, 'clean');
  return (
    <>
      {seat.role !== 'player' && <DispatchCopies edition={edition} dispatch={dispatch} />}
      <div className="dispatch">
        <div className="stack">
          {mapFiles(dispatch).map((file, index) => (
            <div key={file} className="stack tight">
              <img
                className="dispatch-picture"
                src={pictureUrl({ file, battlegroup })}
                alt={`${name}’s map ${index + 1}`}
              />
              <a className="button" href={pictureUrl({ file: clean[index] ?? file, battlegroup })} download>
                <PencilLine /> Save a clean copy to draw on
              </a>
            </div>
          ))}
        </div>
        <div className="stack">
          {messages.map((text) => (
            <Message key={text} text={text} />
          ))}
          <Stories stories={stories} />
        </div>
      </div>
    </>
  );
}
