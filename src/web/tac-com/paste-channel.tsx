import { useMutation } from '@tanstack/react-query';
import { Check, ScanText } from 'lucide-react';
import { useState } from 'react';
import type { Period } from '../../campaign/channel/index.ts';
import { counted } from '../../kernel/index.ts';
import type { Review } from '../../rulesets/meta-campaign/index.ts';
import type { PostsRead } from '../../server/api/index.ts';
import { useGameApi, useSitting } from '../api/game.ts';
import { useCampaign } from '../campaign/context.ts';
import { applyChanges, mergeRows } from '../campaign/updates.ts';
import { ChannelFile } from '../imports/channel-file.tsx';
import { BackButton } from '../ui/back-button.tsx';
import { Button } from '../ui/button.tsx';
import { Field } from '../ui/fields.tsx';
import { Notice } from '../ui/notice.tsx';
import { toast } from '../ui/toasts.tsx';
import { useTabState } from '../ui/use-tab-state.ts';
import { ChannelReading } from './channel-reading.tsx';

interface PasteChannelProps {
  preview: PostsRead | null;
  /** The pending orders, with the preview's in place. */
  review: Review;
  onPreview: (preview: PostsRead | null) => void;
  onClose: () => void;
}

/** Reads a pasted channel, shows what it understood, and changes nothing until that is accepted. */
export function PasteChannel({ preview, review, onPreview, onClose }: PasteChannelProps) {
  const api = useGameApi();
  const sitting = useSitting();
  const { view, seat } = useCampaign();
  const [pasted, setText] = useTabState<string>(`pasted.${sitting.game}.${seat.id}.${view.round}`);
  const text = pasted ?? '';
  // An export is too long for the box, so it is kept apart, and is what is read until something is typed.
  const [exported, setExported] = useState<string | null>(null);
  const [period, setPeriod] = useState<Period>({});
  const [skip, setSkip] = useState<string[]>([]);
  const read = useMutation({
    mutationFn: (options: { preview: true } | { skip: string[]; take: string[] }) =>
      api.call('POST /api/campaigns/:game/posts', {
        body: {
          round: view.round,
          text: exported ?? text,
          utcOffset: -new Date().getTimezoneOffset(),
          ...period,
          ...options,
        },
      }),
  });
  const previewed = (reading: PostsRead) => {
    setSkip(reading.declined.map(({ unit }) => unit));
    onPreview(reading);
  };
  const accepted = ({ rows, queries }: PostsRead) => {
    mergeRows(sitting, rows);
    applyChanges(sitting, [{ type: 'queries' }]);
    setText(null);
    const listed = queries.length > 0 ? `, and listed ${counted(queries.length, 'query', 'queries')}` : '';
    toast(`Accepted ${counted(rows.length, 'post')}${listed}.`);
    onClose();
  };

  if (!preview) {
    return (
      <>
        <BackButton onClick={onClose}>The board</BackButton>
        <h2>Paste the channel</h2>
        <Field
          label="This round's posts"
          className="paste-box"
          hint="Select the messages in Discord, copy, and paste them here, chat and all. Posts that were read before change nothing."
        >
          <textarea
            autoFocus
            spellCheck={false}
            value={text}
            onChange={({ target }) => {
              setText(target.value);
              setExported(null);
            }}
          />
        </Field>
        <ChannelFile period={period} onPeriod={setPeriod} onRead={setExported} />
        {exported !== null && <Notice tone="good">The file is ready to read.</Notice>}
        <div className="actions">
          <Button
            look="primary"
            className="grow"
            icon={ScanText}
            disabled={!(exported ?? text).trim()}
            busy={read.isPending}
            onClick={() => read.mutate({ preview: true }, { onSuccess: previewed })}
          >
            Read it
          </Button>
        </div>
      </>
    );
  }
  const taken = preview.rows.length + preview.declined.length - skip.length;
  const take = preview.declined.map(({ unit }) => unit).filter((unit) => !skip.includes(unit));
  return (
    <>
      <BackButton key="reading" onClick={() => onPreview(null)}>
        The text
      </BackButton>
      <h2>Is this what they meant?</h2>
      {preview.messages && <Notice>{preview.messages.summary}</Notice>}
      <ChannelReading preview={preview} review={review} skip={skip} onSkip={setSkip} />
      <div className="actions">
        <Button onClick={onClose}>Cancel</Button>
        <Button
          look="primary"
          className="grow"
          icon={Check}
          disabled={taken + preview.queries.length === 0}
          busy={read.isPending}
          onClick={() => read.mutate({ skip, take }, { onSuccess: accepted })}
        >
          {taken === 0 && preview.queries.length > 0
            ? `List ${counted(preview.queries.length, 'query', 'queries')}`
            : `Accept ${counted(taken, 'post')}`}
        </Button>
      </div>
    </>
  );
}
