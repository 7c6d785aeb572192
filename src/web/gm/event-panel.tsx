import { Check, X } from 'lucide-react';
import { STAGES, type Edit, type Interlude, type Stage } from '../../rulesets/meta-campaign/index.ts';
import type { Draft } from '../../server/api/index.ts';
import { BackButton } from '../ui/back-button.tsx';
import { Button, IconButton } from '../ui/button.tsx';
import { Disclosure } from '../ui/disclosure.tsx';
import { Choices } from '../ui/fields.tsx';
import { Section } from '../ui/shell.tsx';
import { useAmend } from './actions.ts';
import { EditPanel } from './edits/edit-panel.tsx';
import { Pieces, Toolbox } from './edits/pieces.tsx';
import type { Workbench } from './edits/use-workbench.ts';
import { editText } from './edits/wording.ts';
import { AudienceField, TextField } from './fields.tsx';

export const STAGE_NAMES: Record<Stage, string> = {
  start: 'Before the move',
  'after-movement': 'After the move',
  'after-combat': 'After the fighting',
  end: 'At the close',
};

/** An event being written, and its place among the draft's. */
export interface Writing {
  index: number;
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
export function EventPanel({ draft, writing: { index, interlude }, bench, onChange, onClose }: EventPanelProps) {
  const amend = useAmend(onClose);
  const { stage, text = '', audience, edits = [] } = interlude;
  const set = (changes: Partial<Interlude>) => onChange({ index, interlude: { ...interlude, ...changes } });
  const add = (edit: Edit) => {
    set({ edits: [...edits, edit] });
    bench.setEdit(null);
  };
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
      {text && <AudienceField value={audience} onChange={(told) => set({ audience: told })} />}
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
        <Toolbox bench={bench} without="narrate" />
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
          disabled={!text.trim() && edits.length === 0}
          busy={amend.isPending}
          onClick={() => amend.mutate({ interludes: draft.interludes.toSpliced(index, 1, interlude) })}
        >
          Save the event
        </Button>
      </div>
    </>
  );
}
