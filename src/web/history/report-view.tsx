import { useMemo } from 'react';
import {
  engagementTitle,
  narrationLabel,
  noteLists,
  roundReport,
  type Note,
  type SideTally,
} from '../../campaign/report/index.ts';
import type { RoundReplay } from '../../server/api/index.ts';
import { LongList } from '../campaign/unit-list.tsx';
import { Story } from '../mission/story.tsx';
import { OverruledBadge } from '../playback/playback-log.tsx';
import { Disclosure } from '../ui/disclosure.tsx';
import { RuleChip } from '../ui/rule-chip.tsx';
import { Section } from '../ui/shell.tsx';
import './history.css';

/** A round's report, as the replay's seat may read it. */
export function ReportView({ replay, onUnit }: { replay: RoundReplay; onUnit: (unit: string) => void }) {
  const report = useMemo(() => roundReport(replay, replay), [replay]);
  const overruled = replay.seen.some(
    (event) => event.type === 'overruled' && event.what !== 'ruling' && event.stale === undefined,
  );
  return (
    <>
      <p className="report-summary">{report.summary.join(' ')}</p>
      {report.narration.map((told, index) => (
        <Story key={index} text={told.text} picture={told.picture} label={narrationLabel(told)} />
      ))}
      <Tallies sides={report.sides} />
      {report.mission.length > 0 && (
        <Section title="The mission">
          <Notes notes={report.mission} onUnit={onUnit} />
        </Section>
      )}
      {report.overrules.length > 0 && (
        <Section title="Changed by the GM" actions={overruled && <OverruledBadge />}>
          <Notes notes={report.overrules} onUnit={onUnit} />
        </Section>
      )}
      {report.engagements.length > 0 && (
        <Section title="Engagements">
          <LongList items={report.engagements}>
            {(engagement) => (
              <li key={engagement.forces.flatMap(({ units }) => units).join()}>
                <Disclosure summary={engagementTitle(engagement)} open={engagement === report.engagements[0]}>
                  <p>{engagement.summary}</p>
                  <ul className="outcomes small">
                    {engagement.outcomes.map((outcome) => (
                      <li key={outcome}>{outcome}</li>
                    ))}
                  </ul>
                </Disclosure>
              </li>
            )}
          </LongList>
        </Section>
      )}
      <Section title="Battlegroups">
        {report.battlegroups.map(({ side, name, summary }) => (
          <p key={`${side} ${name}`}>
            <strong>{name}.</strong> {summary}
          </p>
        ))}
      </Section>
      {noteLists({ ...report, overrules: [] }).map(({ id, heading, notes }) => (
        <Section key={id} title={heading}>
          <Notes notes={notes} onUnit={onUnit} />
        </Section>
      ))}
    </>
  );
}

function Tallies({ sides }: { sides: SideTally[] }) {
  return (
    <table className="table tallies">
      <thead className="eyebrow">
        <tr>
          {['Side', 'Standing', 'Damaged', 'Destroyed', 'Attacks hit'].map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {sides.map((side) => (
          <tr key={side.id}>
            <th scope="row">
              {side.name} {!side.complete && <span className="small muted">(as seen)</span>}
            </th>
            <td>{side.standing}</td>
            <td>{side.damaged}</td>
            <td>{side.destroyed}</td>
            <td>
              {side.hits}/{side.attacks}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Notes({ notes, onUnit }: { notes: Note[]; onUnit: (unit: string) => void }) {
  return (
    <LongList items={[...notes.entries()]}>
      {([index, { subject, unit, text, rules }]) => (
        <li key={index} className="report-note">
          {unit ? (
            <button type="button" className="callsign unit-link" onClick={() => onUnit(unit)}>
              {subject}
            </button>
          ) : (
            <strong>{subject}</strong>
          )}{' '}
          <span className="written">{text}</span>{' '}
          {rules.slice(0, 1).map((id) => (
            <RuleChip key={id} id={id} />
          ))}
        </li>
      )}
    </LongList>
  );
}
