import { ScrollText } from 'lucide-react';
import { Link } from 'react-router';
import { unitsOf, type Campaign, type Unit } from '../../rulesets/meta-campaign/index.ts';
import { useGameQuery } from '../api/game.ts';
import { useCampaign } from '../campaign/context.ts';
import { LogEntry } from '../ui/log-entry.tsx';
import { Section } from '../ui/shell.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { Veteran } from './veteran.tsx';

/** The units in sight, and those that are remembered. */
export function knownUnits(view: Campaign): Unit[] {
  return [...unitsOf(view), ...Object.values(view.lastSeen).map(({ unit }) => unit)];
}

/** What a unit did and suffered, the latest round first. */
export function UnitRecord({ unit }: { unit: string }) {
  const { href, status } = useCampaign();
  const record = useGameQuery('GET /api/campaigns/:game/units/:unit/record', { params: { unit } });
  return (
    <>
      <Veteran unit={unit} />
      <Loaded query={record}>
        {(rounds) =>
          rounds.length === 0 ? (
            <Empty icon={ScrollText} title={`${unit} has no record yet`} />
          ) : (
            rounds.toReversed().map(({ round, lines }) => (
              <Section
                key={round}
                title={`Round ${round}`}
                actions={round < status.round && <Link to={href(`history/${round}`, { unit })}>Replay it</Link>}
              >
                <ol className="list">
                  {lines.map((line, index) => (
                    <li key={index}>
                      <LogEntry line={line} />
                    </li>
                  ))}
                </ol>
              </Section>
            ))
          )
        }
      </Loaded>
    </>
  );
}
