import { Flag } from 'lucide-react';
import { useState } from 'react';
import { useCampaign } from '../campaign/context.ts';
import { Form, SideField, TextField } from '../campaign/fields.tsx';
import { useOpenForm } from '../campaign/use-open-form.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Notice } from '../ui/notice.tsx';
import { useCommands } from './actions.ts';

export function EndCampaign() {
  const [asking, setAsking] = useState(false);
  const [winner, setWinner] = useState('');
  const [typed, setReason] = useOpenForm<string>('ending');
  const reason = typed ?? '';
  const commands = useCommands(useCampaign().view, { done: 'The campaign is over.' });
  return (
    <>
      <Button icon={Flag} onClick={() => setAsking(true)}>
        End the campaign
      </Button>
      {asking && (
        <Dialog title="End the campaign?" onClose={() => setAsking(false)}>
          <Form onSubmit={() => commands.mutate([{ type: 'end-campaign', winner: winner || null, reason }])}>
            <SideField label="Winner" nobody="Nobody" value={winner} onChange={setWinner} />
            <TextField
              required
              label="How it ended"
              hint="Everyone reads this."
              rows={3}
              value={reason}
              onChange={setReason}
            />
            <Notice tone="warn" rule="MC-53">
              This cannot be undone, because it shows everyone the dice’s seed. The open round is not played.
            </Notice>
            <div className="actions">
              <Button onClick={() => setAsking(false)}>Cancel</Button>
              <Button look="danger" type="submit" busy={commands.isPending}>
                End it for good
              </Button>
            </div>
          </Form>
        </Dialog>
      )}
    </>
  );
}
