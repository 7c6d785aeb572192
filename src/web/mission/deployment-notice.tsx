import { Link } from 'react-router';
import { counted } from '../../kernel/index.ts';
import { whyNotDeploy } from '../../rulesets/meta-campaign/index.ts';
import { useCampaign } from '../campaign/context.ts';
import { Notice } from '../ui/notice.tsx';
import { commandsUnit } from './use-deploying.ts';

/** Points to Deployment while the seat has a unit that it could place. */
export function DeploymentNotice() {
  const { view, status, ordersOpen, href } = useCampaign();
  if (!ordersOpen || !view.deployment) return null;
  const waiting = Object.values(view.units).filter(
    (unit) => commandsUnit(status, unit) && !whyNotDeploy(view, unit, 'deploy-units'),
  );
  const [first] = waiting;
  if (!first) return null;
  const who = waiting.length > 1 ? counted(waiting.length, 'unit') : first.id;
  return (
    <Notice>
      {view.round === 1 ? `Deployment is open for ${who}.` : `In reserve: ${who}.`}{' '}
      <Link to={href('deployment')}>{waiting.length > 1 ? 'Place them' : 'Place it'}</Link>
    </Notice>
  );
}
