import { HeartPulse } from 'lucide-react';
import { endOf } from '../../campaign/season/epitaph.ts';
import { discordUser } from '../../campaign/season/owners.ts';
import { counted } from '../../kernel/index.ts';
import { groupBy } from '../../kernel/lists.ts';
import type { Fallen } from '../../rulesets/meta-campaign/index.ts';
import { Disclosure } from '../ui/disclosure.tsx';
import { Section } from '../ui/shell.tsx';
import { Empty } from '../ui/states.tsx';

/** This campaign's dead by battlegroup, and then those of each earlier one. */
export function Roll({ fallen, earlier }: { fallen: readonly Fallen[]; earlier: readonly Fallen[] }) {
  const groups = [...groupBy(fallen, ({ battlegroup }) => battlegroup)];
  return (
    <>
      {fallen.length === 0 && <Empty icon={HeartPulse} tone="good" title="Nobody has fallen in this campaign" />}
      {groups
        .sort(([a = '\uffff'], [b = '\uffff']) => a.localeCompare(b))
        .map(([name, graves]) => (
          <Section
            key={name ?? ''}
            title={`${name ?? (groups.length > 1 ? 'Others' : 'The fallen')} · ${graves.length}`}
          >
            <Graves fallen={graves} />
          </Section>
        ))}
      {[...groupBy(earlier, ({ mission }) => mission)].reverse().map(([mission, graves]) => (
        <Disclosure key={mission} summary={`Fallen in ${mission} (${graves.length})`}>
          <Graves fallen={graves} />
        </Disclosure>
      ))}
    </>
  );
}

function Graves({ fallen }: { fallen: readonly Fallen[] }) {
  return (
    <ul className="columns roll">
      {fallen.map((grave, index) => {
        const { id, type, player, kills, damage } = grave;
        const deeds = [kills > 0 && counted(kills, 'kill'), damage > 0 && `${damage} damage dealt`].filter(Boolean);
        return (
          <li key={index} className="card">
            <p>
              <span className="callsign">{id}</span>{' '}
              <span className="muted">{[type, discordUser(player) ? '' : player].filter(Boolean).join(' · ')}</span>
            </p>
            <p className="small">{endOf(grave)}</p>
            {deeds.length > 0 && <p className="small muted">{deeds.join(', ')}</p>}
          </li>
        );
      })}
    </ul>
  );
}
