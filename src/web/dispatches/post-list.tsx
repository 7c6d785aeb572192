import { Film } from 'lucide-react';
import { Link } from 'react-router';
import {
  ANIMATION_FILE,
  mapFiles,
  placeFor,
  PLANNING_FILE,
  type Dispatch,
  type Dispatches,
  type Story,
} from '../../campaign/dispatch/index.ts';
import { counted, listWords } from '../../kernel/index.ts';
import { sideName } from '../../kernel/phrases.ts';
import { useGameApi, useGameQuery } from '../api/game.ts';
import { useCampaign } from '../campaign/context.ts';
import { Notice } from '../ui/notice.tsx';
import { Section } from '../ui/shell.tsx';
import { Loaded } from '../ui/states.tsx';
import { CopyPicture, CopyText, usePictureUrl, type DispatchScope } from './copies.tsx';
import './dispatches.css';

/** The players' dispatches for a round, as the GM finds them on publishing it. */
export function JustPublished({ round }: { round: number }) {
  const query = useGameQuery('GET /api/campaigns/:game/rounds/:round/dispatches', { params: { round } });
  return (
    <Section title={`Round ${round}’s dispatches`}>
      <Loaded query={query}>{(dispatches) => <PostList dispatches={dispatches} />}</Loaded>
    </Section>
  );
}

/** Everything that there is to post for a side, each one press from the clipboard. */
export function PostList({ dispatches }: { dispatches: Dispatches }) {
  const { href, view } = useCampaign();
  const { round, side, battlegroups } = dispatches;
  return (
    <>
      <Delivery dispatches={dispatches} />
      <ul className="list post-list" key={`${round} ${side}`}>
        <li>
          <Link to={href(`dispatches/${round}`, { side })}>All of {sideName(view, side)}</Link>
          <SideCopies dispatches={dispatches} />
        </li>
        {battlegroups.map((dispatch) => (
          <li key={dispatch.battlegroup ?? ''}>
            <Link to={href(`dispatches/${round}`, { side, group: dispatch.name })}>{dispatch.name}</Link>
            <DispatchCopies edition={dispatches} dispatch={dispatch} />
          </li>
        ))}
      </ul>
    </>
  );
}

/** Says what Discord has been given, so that nothing is posted twice or not at all. */
function Delivery({ dispatches: { side, battlegroups } }: { dispatches: Dispatches }) {
  const { href } = useCampaign();
  const discord = useGameQuery('GET /api/campaigns/:game/discord').data;
  if (!discord) return null;
  const { setup, bot, troubles } = discord;
  const places = { reports: setup.reports, channels: bot.state === 'off' ? [] : setup.channels };
  const unplaced = battlegroups.filter(({ battlegroup }) => !placeFor(places, side, battlegroup));
  const settings = <Link to={href('discord')}>Discord</Link>;
  if (unplaced.length === battlegroups.length) {
    return (
      <p className="small muted">
        Tac-Coms and players already have their own, under Dispatches. Copy any from here, or link {settings} to have
        them posted for you.
        {battlegroups.some(({ messages }) => messages.length > 1) &&
          ' Where a dispatch takes several Discord messages, a number copies one, and All the whole as one longer text.'}
      </p>
    );
  }
  const names = listWords(unplaced.map(({ name }) => name));
  return (
    <Notice tone={unplaced.length + troubles.length > 0 ? 'warn' : 'good'}>
      These are posted to {settings} when you publish{unplaced.length > 0 && `, but no place is linked for ${names}`}.
      {troubles.length > 0 && ` That screen lists ${counted(troubles.length, 'problem')}.`}
    </Notice>
  );
}

export function SideCopies({ dispatches }: { dispatches: Dispatches }) {
  const pictureUrl = usePictureUrl(dispatches);
  return (
    <div className="row wrap tight">
      <CopyText text={dispatches.headline} what="the headline">
        Headline
      </CopyText>
      <StoryCopies stories={dispatches.stories} whose="the side’s" />
      <CopyPicture url={pictureUrl({ file: PLANNING_FILE })} what="the planning map">
        Planning map
      </CopyPicture>
      <a className="button" href={pictureUrl({ file: ANIMATION_FILE })} download aria-label="Save the animation">
        <Film /> Animation
      </a>
    </div>
  );
}

export function DispatchCopies({ edition, dispatch }: { edition: DispatchScope; dispatch: Dispatch }) {
  const pictureUrl = usePictureUrl(edition);
  const { battlegroup, name, messages, maps } = dispatch;
  return (
    <div className="row wrap tight">
      {messages.length > 1 &&
        messages.map((text, index) => (
          <CopyText key={text} text={text} what={`${name}’s message ${index + 1}`}>
            {String(index + 1)}
          </CopyText>
        ))}
      <CopyText text={messages.join('\n')} what={`${name}’s dispatch`}>
        {messages.length > 1 ? 'All' : 'Dispatch'}
      </CopyText>
      <StoryCopies stories={dispatch.stories} whose={`${name}’s`} />
      {mapFiles(dispatch).map((file, index) => (
        <CopyPicture key={file} url={pictureUrl({ file, battlegroup })} what={`${name}’s map ${index + 1}`}>
          {maps > 1 ? `Map ${index + 1}` : 'Map'}
        </CopyPicture>
      ))}
    </div>
  );
}

function StoryCopies({ stories, whose }: { stories: Story[]; whose: string }) {
  const { pictureUrl } = useGameApi();
  const parts = stories.flatMap(({ messages, picture }) =>
    messages.map((text, part) => ({ text, picture: part === 0 ? picture : undefined })),
  );
  return parts.flatMap(({ text, picture }, index) => {
    const story = `story ${index + 1}`;
    return [
      <CopyText key={story} text={text} what={`${whose} ${story}`}>
        {`Story ${index + 1}`}
      </CopyText>,
      picture !== undefined && (
        <CopyPicture key={`${story} picture`} url={pictureUrl(picture)} what={`the picture of ${whose} ${story}`}>
          Picture
        </CopyPicture>
      ),
    ];
  });
}
