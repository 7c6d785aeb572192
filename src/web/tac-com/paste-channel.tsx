import { Check, ScanText } from 'lucide-react';
import { useState } from 'react';
import type { Period } from '../../campaign/channel/index.ts';
import { counted } from '../../kernel/index.ts';
import type { Review } from '../../rulesets/meta-campaign/index.ts';
import type { PostsRead } from '../../server/api/index.ts';
import { useSitting } from '../api/game.ts';
import { useCampaign } from '../campaign/context.ts';
import { applyChanges, mergeRows } from '../campaign/updates.ts';
import { BackButton } from '../ui/back-button.tsx';
import { Button } from '../ui/button.tsx';
import { Field } from '../ui/fields.tsx';
import { Notice } from '../ui/notice.tsx';
import { toast } from '../ui/toasts.tsx';
import { useTabState } from '../ui/use-tab-state.ts';
import { ChannelFile } from './channel-file.tsx';
import { ChannelReading } from './channel-reading.tsx';
import { textOf, type ExportFiles } from './export-media.ts';
import { useChannelReading } from './use-channel-reading.ts';

interface PasteChannelProps {
  /** Whose map its pictures are of. */
  side: string;
  files: ExportFiles;
  onFiles: (files: ExportFiles) => void;
  preview: PostsRead | null;
  /** The pending orders, with the preview's in place. */
  review: Review;
  onPreview: (preview: PostsRead | null) => void;
  onClose: () => void;
}

/** Reads a pasted channel, shows what it understood, and changes nothing until that is accepted. */
export function PasteChannel({ side, files, onFiles, preview, review, onPreview, onClose }: PasteChannelProps) {
  const sitting = useSitting();
  const { view, seat } = useCampaign();
  const [pasted, setText] = useTabState<string>(`pasted.${sitting.game}.${seat.id}.${view.round}`);
  const text = pasted ?? '';
  // An export is too long for the box, so it is kept apart, and is what is read until something is typed.
  const [exported] = files.exports;
  const [period, setPeriod] = useState<Period>({});
  const [skip, setSkip] = useState<string[]>([]);
  const request = async () => ({
    round: view.round,
    side,
    text: exported ? await textOf(exported) : text,
    utcOffset: -new Date().getTimezoneOffset(),
    ...period,
  });
  const { read, progress } = useChannelReading(request, files.media);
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
              if (exported) onFiles({ ...files, exports: [] });
            }}
          />
        </Field>
        <ChannelFile period={period} onPeriod={setPeriod} files={files} onFiles={onFiles} />
        <div className="actions">
          <Button
            look="primary"
            className="grow"
            icon={ScanText}
            disabled={!exported && !text.trim()}
            busy={read.isPending}
            onClick={() => read.mutate({ preview: true }, { onSuccess: previewed })}
          >
            {progress ? `Reading pictures: ${progress.done} of ${progress.all}` : 'Read it'}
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
      {preview.unreadPictures && (
        <Notice tone="warn">
          {counted(preview.unreadPictures.length, 'picture')} of this round went unread, being missing or unusable. Give
          the export’s media folder with it.
        </Notice>
      )}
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
