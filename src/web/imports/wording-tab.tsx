import { useMemo } from 'react';
import { readOrders } from '../../campaign/reader/index.ts';
import { revisionsOf, wordingThings } from '../../campaign/revisions.ts';
import { describeOrder } from '../../rulesets/meta-campaign/index.ts';
import type { Settings } from '../../server/api/index.ts';
import { useGameApi } from '../api/game.ts';
import { useCampaign } from '../campaign/context.ts';
import { useOpenForm } from '../campaign/use-open-form.ts';
import { ClashNotice } from '../clashes/clash-notice.tsx';
import { useRevising } from '../clashes/use-revising.ts';
import { Field } from '../ui/fields.tsx';
import { Notice } from '../ui/notice.tsx';
import { Section } from '../ui/shell.tsx';
import { WordingForm } from './wording-form.tsx';

/** Teaches the reader a campaign's own words, and tries them on a post. */
export function WordingTab() {
  const { call } = useGameApi();
  const { status, view } = useCampaign();
  const save = useRevising(
    (change: { from: Settings; to: Settings }, revisions) =>
      call('PATCH /api/campaigns/:game/settings', {
        body: { ...change.to, payout: undefined, lineUp: undefined, revisions },
      }),
    { done: 'Saved.', seen: ({ from }) => revisionsOf(wordingThings(from)) },
  );
  // A second word, added before the first is stored, must build on it.
  const wording = save.sending?.to ?? status.settings;
  const [typed, setPost] = useOpenForm<string>('trial-post');
  const post = typed ?? '';
  const { orders, problems } = useMemo(() => readOrders(view, post, wording), [view, post, wording]);
  const given = orders.filter(({ line }) => line !== null);
  return (
    <div className="stack loose">
      <p className="muted">
        The reader knows the usual template, misspelled or not, and the places on the map. Add what your Tac-Coms and
        players say besides. It holds for posts read from now on, and every seat can see it.
      </p>
      <WordingForm grid={view.board.grid} wording={wording} onChange={(to) => save.mutate({ from: wording, to })} />
      <ClashNotice of={save} />
      <Section title="Try it">
        <Field label="A post to try" hint="It is read here, and nothing is filed.">
          <textarea
            rows={4}
            maxLength={4000}
            spellCheck={false}
            value={post}
            onChange={({ target }) => setPost(target.value)}
          />
        </Field>
        <div className="stack tight" role="status">
          {given.map(({ plan }) => (
            <Notice key={plan.unit} tone="good">
              {plan.unit}: {describeOrder(view, plan.order)}
            </Notice>
          ))}
          {problems.map(({ unit, rule, reason }, index) => (
            <Notice key={index} tone="bad" rule={rule}>
              {unit && `${unit}: `}
              {reason}
            </Notice>
          ))}
          {post.trim() !== '' && given.length + problems.length === 0 && <Notice>No order is in that.</Notice>}
        </div>
      </Section>
    </div>
  );
}
