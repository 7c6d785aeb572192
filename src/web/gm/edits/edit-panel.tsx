import { Check } from 'lucide-react';
import type { Revisions } from '../../../campaign/revisions.ts';
import { editSchema, type CampaignCommand, type Edit } from '../../../rulesets/meta-campaign/index.ts';
import { UPLOADING, useUploading } from '../../api/upload.ts';
import { TextField } from '../../campaign/fields.tsx';
import { ClashNotice } from '../../clashes/clash-notice.tsx';
import type { Revising } from '../../clashes/use-revising.ts';
import { InPosition } from '../../history/looking.tsx';
import { editText } from '../../orders/edit-wording.ts';
import { BackButton } from '../../ui/back-button.tsx';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { StoryFields } from '../story-fields.tsx';
import { BombardmentForm, EffectForm, StructureForm } from './ground-forms.tsx';
import { BriefingForm, MapForm } from './map-forms.tsx';
import { ObjectiveForm } from './objective-form.tsx';
import { lacking } from './trial.ts';
import { NewUnitForm, UnitForm, UnseenField, type FormProps } from './unit-forms.tsx';
import type { Workbench } from './use-workbench.ts';
import { WaveForm, ZoneForm } from './wave-forms.tsx';

const ACTIONS: Record<Edit['type'], string> = {
  'add-unit': 'Add the unit',
  'move-unit': 'Move it',
  'edit-unit': 'Save',
  'reveal-unit': 'Save',
  'remove-unit': 'Remove it',
  'place-structure': 'Place it',
  'remove-structure': 'Remove it',
  'set-bombardment': 'Save',
  'add-effect': 'Add the effect',
  'lift-effect': 'Lift it',
  narrate: 'Announce it',
  'set-objective': 'Save the objective',
  'remove-objective': 'Remove it',
  'add-wave': 'Save the wave',
  'cancel-wave': 'Call it off',
  'set-zone': 'Save the zone',
  'set-briefing': 'Save the briefing',
  'change-map': 'Change the map',
  'deploy-units': 'Deploy',
  'reserve-units': 'Hold in reserve',
  'withdraw-units': 'Withdraw',
};

interface EditPanelProps {
  bench: Workbench;
  edit: Edit;
  /** Names the panel that it took the place of. */
  back: string;
  /** What sends the edit, if it takes effect at once. */
  revising?: Revising<CampaignCommand[]>;
  onDone: (edit: Edit, theirs?: Revisions) => void;
}

/** The form for one of the GM's edits. The rules check it as it is filled in. */
export function EditPanel({ bench: { view, setEdit, refusal }, edit, back, revising, onDone }: EditPanelProps) {
  const uploading = useUploading();
  const parsed = editSchema.safeParse(edit);
  const missing = lacking(edit) ?? (parsed.success ? null : faultIn(parsed.error.issues[0]));
  return (
    <InPosition view={view}>
      <BackButton onClick={() => setEdit(null)}>{back}</BackButton>
      <EditForm view={view} edit={edit} onChange={setEdit} />
      {revising && (
        <ClashNotice
          of={revising}
          action={`${ACTIONS[edit.type]} anyway`}
          onInsist={!missing && !refusal && !uploading && ((theirs) => onDone(parsed.data ?? edit, theirs))}
        />
      )}
      <div className="actions">
        <div className="gm-verdict" role="status">
          {refusal ? (
            <Notice tone="bad">{refusal.reason}</Notice>
          ) : (
            missing && <p className="small muted">{missing}.</p>
          )}
        </div>
        <Button onClick={() => setEdit(null)}>Cancel</Button>
        <Button
          look="primary"
          className="grow"
          icon={Check}
          disabled={!!missing || !!refusal}
          busy={uploading || revising?.isPending}
          onClick={() => onDone(parsed.data ?? edit)}
        >
          {uploading ? UPLOADING : ACTIONS[edit.type]}
        </Button>
      </div>
    </InPosition>
  );
}

const WANTED: Record<string, string> = {
  id: 'Give it a callsign, on one short line',
  label: 'Give it a name',
  text: 'Write what is announced',
  'objective.id': 'Give it a name',
  'objective.name': 'Give it a name',
  'wave.name': 'Callsigns begin with one short word or two',
};

function faultIn(issue: { path: PropertyKey[] } | undefined): string {
  return (
    WANTED[issue?.path.join('.') ?? ''] ??
    WANTED[String(issue?.path.at(-1))] ??
    'Each number must be a whole one, within its limits'
  );
}

function EditForm({ edit, ...form }: FormProps<Edit['type']>) {
  switch (edit.type) {
    case 'add-unit':
      return <NewUnitForm edit={edit} {...form} />;
    case 'place-structure':
      return <StructureForm edit={edit} {...form} />;
    case 'set-bombardment':
      return <BombardmentForm edit={edit} {...form} />;
    case 'add-effect':
      return <EffectForm edit={edit} {...form} />;
    case 'set-objective':
      return <ObjectiveForm edit={edit} {...form} />;
    case 'add-wave':
      return <WaveForm edit={edit} {...form} />;
    case 'set-zone':
      return <ZoneForm edit={edit} {...form} />;
    case 'change-map':
      return <MapForm edit={edit} {...form} />;
    case 'set-briefing':
      return <BriefingForm edit={edit} {...form} />;
    case 'remove-structure':
      return (
        <>
          <h2>Remove {edit.structure}?</h2>
          <UnseenField edit={edit} onChange={form.onChange} />
        </>
      );
    case 'lift-effect':
      return <h2>Lift {edit.label}?</h2>;
    case 'narrate':
      return (
        <>
          <h2>Narrate</h2>
          <TextField
            label="What happens"
            rows={6}
            value={edit.text}
            onChange={(text) => form.onChange({ ...edit, text })}
          />
          <StoryFields story={edit} onChange={(changes) => form.onChange({ ...edit, ...changes })} />
        </>
      );
    case 'move-unit':
    case 'edit-unit':
    case 'reveal-unit':
    case 'remove-unit':
      return <UnitForm edit={edit} {...form} />;
    default:
      return <h2>{editText(form.view, edit)}</h2>;
  }
}
