import { Download } from 'lucide-react';
import { someOf } from '../../campaign/report/phrases.ts';
import { payoutThings, revisionsOf } from '../../campaign/revisions.ts';
import { HOUSE_PAYOUT, payOf } from '../../campaign/season/payout.ts';
import type { Standings } from '../../campaign/season/standings.ts';
import { counted, sameJson } from '../../kernel/index.ts';
import { sum } from '../../kernel/lists.ts';
import { payoutSchema, type PayoutRules } from '../../rulesets/meta-campaign/index.ts';
import { useGameApi } from '../api/game.ts';
import { useCampaign } from '../campaign/context.ts';
import { Form } from '../campaign/fields.tsx';
import { ClashNotice } from '../clashes/clash-notice.tsx';
import { useRevising } from '../clashes/use-revising.ts';
import { PreviewTable } from '../imports/preview-table.tsx';
import { MadeBy } from '../journal/made-by.tsx';
import { Button } from '../ui/button.tsx';
import { Field } from '../ui/fields.tsx';
import { Notice } from '../ui/notice.tsx';
import { RuleChip } from '../ui/rule-chip.tsx';
import { Section } from '../ui/shell.tsx';
import { useTabState } from '../ui/use-tab-state.ts';
import { PlayerCell, usePlayerSearch } from './records.tsx';

type PayoutField = keyof PayoutRules;

const LABELS: Record<PayoutField, string> = {
  currency: 'Paid in',
  mission: 'Taking part',
  round: 'Each round attended',
  damage: 'Each point of damage',
  kill: 'Each kill',
  assist: 'Each assist',
  survivor: 'Each unit alive',
  loss: 'Each unit lost',
  objective: 'Each objective held',
  victory: 'Victory',
  leastAttendance: 'Least attendance, %',
  most: 'Most for one player',
};
const RULES = Object.keys(LABELS) as PayoutField[];

/** What is typed, and the rules that it started from. */
interface Typing {
  typed: Partial<Record<PayoutField, string>>;
  opened: PayoutRules;
}

/** The rules as they are being typed, and what is wrong with any. An empty rate pays nothing. */
function readTyped(saved: PayoutRules, typed: Typing['typed']) {
  const rules = { ...saved };
  const mistakes: Partial<Record<PayoutField, string>> = {};
  for (const [rule, text] of Object.entries(typed) as [PayoutField, string][]) {
    const { data } = payoutSchema.safeParse({ [rule]: rule === 'currency' ? text : Number(text.replace(',', '.')) });
    if (data) Object.assign(rules, data);
    else mistakes[rule] = MISTAKES[rule] ?? 'Write a number, such as 2 or 0.5.';
  }
  return { rules, mistakes };
}

const MISTAKES: Partial<Record<PayoutField, string>> = {
  currency: 'Name it in up to 40 letters.',
  leastAttendance: 'Write 0 to 100.',
  most: 'Write a number, or 0 for no limit.',
};

/** The GM's rules, and the sheet that they give as they are typed. */
export function Payout({ standings, rules: saved }: { standings: Standings; rules: PayoutRules }) {
  const api = useGameApi();
  const { view, status } = useCampaign();
  const [typing, setTyping] = useTabState<Typing>(`payout.${status.id}`);
  const { typed = {}, opened = saved } = typing ?? {};
  const { rules, mistakes } = readTyped(saved, typed);
  const isSound = Object.keys(mistakes).length === 0;
  const isSaved = isSound && sameJson(rules, saved);
  const save = useRevising(
    (next: PayoutRules, revisions) => api.call('PUT /api/campaigns/:game/payout', { body: { rules: next, revisions } }),
    {
      seen: () => revisionsOf(payoutThings(opened)),
      done: 'The payout’s rules are saved.',
      onDone: () => setTyping(null),
    },
  );
  const [searchBox, found] = usePlayerSearch(standings.players);
  const total = sum(standings.players.map((player) => payOf(player, standings, rules).total));
  const unplayed = standings.unplayed.map(({ id }) => id);

  return (
    <>
      <Section title="Rules">
        <Form onSubmit={() => isSound && save.mutate(rules)}>
          <div className="columns payout-rules">
            {RULES.map((rule) => (
              <Field key={rule} label={LABELS[rule]} error={mistakes[rule]}>
                <input
                  autoComplete="off"
                  placeholder={rule === 'most' ? 'No limit' : undefined}
                  value={typed[rule] ?? (rule === 'most' && saved.most === 0 ? '' : saved[rule])}
                  onChange={({ target }) => setTyping({ typed: { ...typed, [rule]: target.value }, opened })}
                />
              </Field>
            ))}
          </div>
          <ClashNotice of={save} onInsist={isSound && ((theirs) => save.mutate(rules, theirs))} />
          <div className="row wrap spread">
            <p className="small muted">
              {sameJson(rules, HOUSE_PAYOUT) ? 'These are house values: set your own.' : 'Each total is rounded down.'}{' '}
              <RuleChip id="MC-74" /> <MadeBy thing="payout" />
            </p>
            <div className="row">
              <Button disabled={isSaved} onClick={() => setTyping(null)}>
                Undo
              </Button>
              <Button type="submit" look="primary" disabled={isSaved || !isSound} busy={save.isPending}>
                Save the rules
              </Button>
            </div>
          </div>
        </Form>
      </Section>
      <Section title={`${total} ${rules.currency} to ${counted(standings.players.length, 'player')}`}>
        {!view.result && <Notice>The campaign has not ended, so nobody is paid for a victory yet.</Notice>}
        {unplayed.length > 0 && (
          <Notice tone="warn">
            No player is named for {someOf(unplayed, 12)}, so nobody is paid for {unplayed.length === 1 ? 'it' : 'them'}
            .
          </Notice>
        )}
        <div className="row wrap season-tools">
          {searchBox}
          {isSaved ? (
            <a className="button primary" download href={api.url('GET /api/campaigns/:game/payout')}>
              <Download /> Download the payout sheet
            </a>
          ) : (
            <Button disabled icon={Download}>
              Save the rules to download it
            </Button>
          )}
        </div>
        <div className="stack season-table">
          <PreviewTable label="Payout" headings={['Player', rules.currency, 'For']} items={found}>
            {(player) => {
              const pay = payOf(player, standings, rules);
              return (
                <tr key={player.player}>
                  <PlayerCell player={player} />
                  <td className="callsign">{pay.total}</td>
                  <td className="small muted working-cell">{pay.working}</td>
                </tr>
              );
            }}
          </PreviewTable>
        </div>
      </Section>
    </>
  );
}
