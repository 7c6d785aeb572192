import { Link } from 'react-router';
import { listWords } from '../../kernel/index.ts';
import { waveStrength } from '../../rulesets/meta-campaign/index.ts';
import { useCampaign } from '../campaign/context.ts';
import { Objectives } from './objectives.tsx';

/** For the GM's round: how the mission stands, and what resolving it will bring on. */
export function MissionBrief() {
  const { view, href } = useCampaign();
  const due = (view.waves ?? []).flatMap((wave) => {
    if (wave.round > view.round + (wave.ambush ? 0 : 1)) return [];
    return `${waveStrength(view, wave)} ${wave.ambush ? 'in ambush after the move' : `as round ${wave.round} opens`}`;
  });
  return (
    <>
      <Objectives brief />
      <p className="small muted">
        {due.length > 0 && `Coming: ${listWords(due)}. `}
        Objectives, waves and your notes are under <Link to={href('mission')}>the mission</Link>.
      </p>
    </>
  );
}
