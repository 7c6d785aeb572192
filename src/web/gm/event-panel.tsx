import { Check, X } from 'lucide-react';
import { idOf, type Revisions } from '../../campaign/revisions.ts';
import { STAGES, type Edit, type Interlude } from '../../rulesets/meta-campaign/index.ts';
import type { Draft } from '../../server/api/index.ts';
import { UPLOADING, useUploading } from '../api/upload.ts';
import { TextField } from '../campaign/fields.tsx';
import { ClashNotice } from '../clashes/clash-notice.tsx';
import { editText, STAGE_NAMES } from '../orders/edit-wording.ts';
import { BackButton } from '../ui/back-button.tsx';
import { Button, IconButton } from '../ui/button.tsx';
import { Disclosure } from '../ui/disclosure.tsx';
import { Choices } from '../ui/fields.tsx';
import { Section } from '../ui/shell.tsx';
import { useAmend } from './actions.ts';
import { EditPanel } from './edits/edit-panel.tsx';
import { Pieces, Toolbox } from './edits/pieces.tsx';
import { storyLacks } from './edits/trial.ts';
import type { Workbench } from './edits/use-workbench.ts';
import { StoryFields } from './story-fields.tsx';

/** An event being written. */
export interface Writing {
  id: string;
  /** The revision that it was opened at, or null if it is new. */
  revision: string | null;
  interlude: Interlude;
}

interface EventPanelProps {
  draft: Draft;
  writing: Writing;
  bench: Workbench;
  onChange: (writing: Writing) => void;
  onClose: () => void;
}

/** Something that the GM writes into the round: words, changes to the position, or both. */
export function EventPanel({ draft, writing, bench, onChange, onClose }: EventPanelProps) {
  const amend = useAmend(onClose);
  const uploading = useUploading();
  const { id, revision, interlude } = writing;
  const { stage, text = '', picture, edits = [] } = interlude;
  const set = (changes: Partial<Interlude>) => onChange({ ...writing, interlude: { ...interlude, ...changes } });
  const add = (edit: Edit) => {
    set({ edits: [...edits, edit] });
    bench.setEdit(null);
  };
  const lacks = storyLacks(interlude);
  const empty = lacks !== null || (!text.trim() && picture === undefined && edits.length === 0);
  const save = (theirs?: Revisions) =>
    amend.mutate({ interludesById: { [id]: interlude }, seen: { [idOf('event', id)]: revision } }, theirs);
  if (bench.edit) return <EditPanel bench={bench} edit={bench.edit} back="The event" onDone={add} />;
  return (
    <>
      <BackButton onClick={onClose}>The round</BackButton>
      <h2>An event in round {draft.round}</h2>
      <Choices
        label="When"
        width="40%"
        options={STAGES.map((value) => ({ value, label: STAGE_NAMES[value] }))}
        value={stage}
        onChange={(picked) => set({ stage: picked })}
      />
      <TextField
        label="Narration"
        rows={3}
        placeholder="Engines start up in the woods."
        value={text}
        onChange={(words) => set({ text: words || undefined })}
      />
      {(text || picture !== undefined || lacks !== null || uploading) && (
        <StoryFields story={interlude} onChange={set} />
      )}
      {lacks && <p className="small muted">{lacks}.</p>}
      <ClashNotice of={amend} onInsist={!empty && !uploading && save} />
      <Section title="What it changes">
        <ul className="list">
          {edits.map((edit, place) => (
            <li key={place} className="row">
              <span className="grow">{editText(bench.view, edit)}</span>
              <IconButton
                icon={X}
                label={`Drop change ${place + 1}`}
                onClick={() => set({ edits: edits.toSpliced(place, 1) })}
              />
            </li>
          ))}
        </ul>
        <Toolbox bench={bench} stage={stage} />
        <Disclosure summary="Change something that is on the table">
          <Pieces bench={bench} />
        </Disclosure>
      </Section>
      <div className="actions">
        <Button onClick={onClose}>Cancel</Button>
        <Button
          look="primary"
          className="grow"
          icon={Check}
          disabled={empty}
          busy={uploading || amend.isPending}
          onClick={() => save()}
        >
          {uploading ? UPLOADING : 'Save the event'}
        </Button>
      </div>
    </>
  );
}
