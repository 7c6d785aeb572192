import { Check } from 'lucide-react';
import { notesThings, revisionsOf } from '../../campaign/revisions.ts';
import { useGameApi, useGameQuery, useSitting } from '../api/game.ts';
import { TextField } from '../campaign/fields.tsx';
import { ClashNotice } from '../clashes/clash-notice.tsx';
import { useRevising } from '../clashes/use-revising.ts';
import { Button } from '../ui/button.tsx';
import { Loaded } from '../ui/states.tsx';
import { useTabState } from '../ui/use-tab-state.ts';

/** What is typed, and the notes that it started from. */
interface Typing {
  text: string;
  from: string;
}

export function Notes() {
  const { call } = useGameApi();
  const held = useGameQuery('GET /api/campaigns/:game/notes');
  const [typing, setTyping] = useTabState<Typing>(`notes.${useSitting().game}`);
  const save = useRevising(
    ({ text }: Typing, revisions) => call('PUT /api/campaigns/:game/notes', { body: { notes: text, revisions } }),
    {
      done: 'Your notes are saved.',
      seen: ({ from }) => revisionsOf(notesThings(from)),
      onDone: ({ notes }) => setTyping(!typing || typing.text === notes ? null : { ...typing, from: notes }),
    },
  );
  return (
    <Loaded query={held}>
      {({ notes }) => (
        <>
          <TextField
            label="Private notes"
            hint="Only the campaign’s GMs can read these. A roll back leaves them alone."
            rows={12}
            value={typing?.text ?? notes}
            onChange={(text) => setTyping({ text, from: typing?.from ?? notes })}
          />
          <ClashNotice of={save} onInsist={!!typing && ((theirs) => save.mutate(typing, theirs))} />
          <div className="actions">
            <Button
              look="primary"
              className="grow"
              icon={Check}
              disabled={!typing}
              busy={save.isPending}
              onClick={() => typing && save.mutate(typing)}
            >
              Save the notes
            </Button>
          </div>
        </>
      )}
    </Loaded>
  );
}
