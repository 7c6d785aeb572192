import { useMemo, useState } from 'react';
import {
  mergeRoster,
  readSheets,
  type RosterChoices,
  type RosterMerge,
  type RosterNote,
  type Sheet,
} from '../../formats/roster/index.ts';
import { placeText } from '../../formats/scenario-file.ts';
import { counted } from '../../kernel/index.ts';
import type { CampaignFile } from '../../rulesets/meta-campaign/index.ts';
import { Badge } from '../ui/badge.tsx';
import { Field } from '../ui/fields.tsx';
import { Notice } from '../ui/notice.tsx';
import { Section } from '../ui/shell.tsx';
import { attempt } from './attempt.ts';
import { FileField } from './file-field.tsx';
import { MergeBar } from './merge-bar.tsx';
import { PreviewTable } from './preview-table.tsx';
import { CampaignChoice, ColumnChoices, FriendlyChoice, WordChoices } from './roster-choices.tsx';
import type { Divert } from './use-usher.tsx';

interface RosterImportProps {
  file: CampaignFile;
  /** Sides that the campaign lacks may be added to it. */
  addSides?: boolean;
  busy?: boolean;
  divert: Divert;
  onMerge: (next: CampaignFile) => void;
}

/** Reads a roster, shows what it would do to a campaign, and changes nothing until that is accepted. */
export function RosterImport(props: RosterImportProps) {
  const [loaded, load] = useState<{ sheets: Sheet[]; sheet: Sheet }>();
  const read = async (bytes: Uint8Array) => {
    load(undefined);
    const sheets = await readSheets(bytes);
    load({ sheets, sheet: sheets[0] });
  };
  return (
    <div className="stack loose importing">
      <FileField
        label="Roster file"
        hint="CSV, xlsx or the roster bot's JSON, with a callsign and a type for each unit. Units are merged by callsign: a blank cell changes nothing, and no unit is removed."
        takes={['roster']}
        divert={props.divert}
        onRead={read}
      />
      {loaded && loaded.sheets.length > 1 && (
        <Field label="Tab">
          <select
            value={loaded.sheet.name}
            onChange={({ target }) => load({ ...loaded, sheet: loaded.sheets[target.selectedIndex] ?? loaded.sheet })}
          >
            {loaded.sheets.map(({ name }) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </Field>
      )}
      {loaded && <Merging key={loaded.sheet.name} sheet={loaded.sheet} {...props} />}
    </div>
  );
}

function Merging({ file, sheet, addSides, busy, onMerge }: RosterImportProps & { sheet: Sheet }) {
  const [choices, choose] = useState<RosterChoices>({ addSides });
  const { value, mistake } = useMemo(() => attempt(() => mergeRoster(file, sheet, choices)), [file, sheet, choices]);
  // A tile that is half typed must not take the preview away.
  const merge = useMemo(
    () => value ?? attempt(() => mergeRoster(file, sheet, { ...choices, deploy: undefined })).value,
    [value, file, sheet, choices],
  );
  if (!merge) return <Notice tone="bad">{mistake}</Notice>;
  const { side, deploy } = merge.defaults;
  const news = merge.rows.filter(({ outcome }) => outcome !== 'unchanged').length;
  const onChoose = (more: RosterChoices) => {
    // A campaign or a side that was chosen may be there no longer.
    const recolumned = more.columns && more.columns.campaign !== choices.columns?.campaign;
    const reshaped = ['columns', 'sides', 'side', 'campaign'].some((choice) => choice in more);
    choose({
      ...choices,
      ...(recolumned && { campaign: undefined }),
      ...(reshaped && { friendly: undefined }),
      ...more,
    });
  };
  const parts = { merge, choices, onChoose };
  return (
    <>
      {merge.problems
        .filter(({ row }) => row === null)
        .map(({ reason }) => (
          <Notice key={reason} tone="bad">
            {reason}
          </Notice>
        ))}
      <CampaignChoice {...parts} />
      <ColumnChoices sheet={sheet} {...parts} />
      <WordChoices file={file} {...parts} />
      {addSides && merge.rows.length > 0 && <FriendlyChoice {...parts} />}
      {Boolean(side ?? deploy ?? mistake) && (
        <Section title="New units">
          <div className="columns">
            {side !== null && (
              <Field label="Side" hint="For rows that name none.">
                <select value={side} onChange={({ target }) => parts.onChoose({ side: target.value })}>
                  {merge.file.sides.map(({ id, name = id }) => (
                    <option key={id} value={id}>
                      {name}
                    </option>
                  ))}
                </select>
              </Field>
            )}
            {Boolean(deploy ?? mistake) && (
              <Field label="Deployment tile" hint="For rows with no place." error={mistake}>
                <input
                  placeholder={deploy ?? undefined}
                  value={choices.deploy ?? ''}
                  onChange={({ target }) => parts.onChoose({ deploy: target.value || undefined })}
                />
              </Field>
            )}
          </div>
        </Section>
      )}
      <Notes title="Rows that change nothing" tone="bad" notes={merge.problems.filter(({ row }) => row !== null)} />
      <Notes title="Warnings" tone="warn" notes={merge.warnings} />
      <Preview merge={merge} />
      <MergeBar
        caveat={caveatOf(merge)}
        busy={busy}
        disabled={!value || news === 0}
        onClick={() => onMerge(merge.file)}
      >
        {news === 0 ? 'Nothing to merge' : `Merge ${counted(news, 'unit')}`}
      </MergeBar>
    </>
  );
}

function caveatOf({ problems }: RosterMerge): string | undefined {
  const rows = new Set(problems.flatMap(({ row }) => row ?? []));
  return rows.size > 0 ? `${counted(rows.size, 'row is', 'rows are')} left out` : undefined;
}

const MOST_NOTES = 50;

function Notes({ title, tone, notes }: { title: string; tone: 'bad' | 'warn'; notes: readonly RosterNote[] }) {
  if (notes.length === 0) return null;
  return (
    <Section title={`${title} · ${notes.length}`}>
      <Notice tone={tone}>
        {notes.slice(0, MOST_NOTES).map(({ row, unit, reason }, index) => (
          <p key={index} className="written">
            {row !== null && <b>{[`Row ${row}`, unit?.slice(0, 60)].filter(Boolean).join(', ')}: </b>}
            {reason}
          </p>
        ))}
        {notes.length > MOST_NOTES && <p>And {notes.length - MOST_NOTES} more.</p>}
      </Notice>
    </Section>
  );
}

const TONES = { added: 'good', changed: 'info', unchanged: 'plain' } as const;

function Preview({ merge: { rows } }: { merge: RosterMerge }) {
  if (rows.length === 0) return null;
  const newsFirst = [...rows].sort((a, b) => Number(a.outcome === 'unchanged') - Number(b.outcome === 'unchanged'));
  return (
    <Section title={`Preview · ${rows.length}`}>
      <PreviewTable
        label="Preview"
        headings={['Callsign', 'Result', 'Type', 'Side', 'Battlegroup', 'Player', 'At']}
        items={newsFirst}
      >
        {({ outcome, changes, unit }) => (
          <tr key={unit.id}>
            <th scope="row" className="callsign">
              {unit.id}
            </th>
            <td>
              <Badge tone={TONES[outcome]}>{outcome}</Badge> <span className="small">{changes.join(', ')}</span>
            </td>
            <td>
              {unit.type} <span className="written small muted">{unit.equipment?.join(', ')}</span>
            </td>
            <td>{unit.side}</td>
            <td>{unit.battlegroup}</td>
            <td>{unit.player}</td>
            <td>{unit.aboard === undefined ? placeText(unit.at ?? 'orbit') : `aboard ${unit.aboard}`}</td>
          </tr>
        )}
      </PreviewTable>
    </Section>
  );
}
