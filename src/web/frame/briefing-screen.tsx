import { Link } from 'react-router';
import { metaCampaign } from '../../rulesets/meta-campaign/index.ts';
import { useCampaign } from '../campaign/context.ts';
import { DiceProof } from '../campaign/heading.tsx';
import { Objectives } from '../mission/objectives.tsx';
import { Markdown } from '../ui/markdown.tsx';
import { RuleBook } from '../ui/rule-book.tsx';
import { Page, Section } from '../ui/shell.tsx';
import { localTime } from '../ui/time.ts';

export function BriefingScreen() {
  const { status, seat, href } = useCampaign();
  const edit = seat.role === 'gm' && !status.result && <Link to={href('mission', { tab: 'briefing' })}>Change it</Link>;
  const due = status.deadline ? `Orders are due by ${localTime(status.deadline)}.` : 'It has no deadline.';
  return (
    <Page title={status.title} lead={status.result ? status.result.reason : `Round ${status.round} is open. ${due}`}>
      {status.briefing && (
        <Section title="Situation" actions={edit}>
          <div className="card briefing">
            <Markdown text={status.briefing} />
          </div>
        </Section>
      )}
      <Objectives />
      <Section title="How a round goes">
        <ol className="columns steps">
          <li className="card">
            <h3>Give an order</h3>
            Each player orders one unit, and can change their mind until the deadline. A unit with no order holds.
          </li>
          <li className="card">
            <h3>Everyone moves at once</h3>
            Units then pick their own targets, among the enemies that came into range on the way.
          </li>
          <li className="card">
            <h3>Read what happened</h3>
            The GM checks the result and publishes it, with every roll shown. Then the next round opens.
          </li>
        </ol>
      </Section>
      <Section title="Sealed dice">
        <div className="card stack tight">
          <DiceProof status={status} />
        </div>
      </Section>
      <Section title="Rules">
        <RuleBook rules={metaCampaign.rules} />
      </Section>
    </Page>
  );
}
