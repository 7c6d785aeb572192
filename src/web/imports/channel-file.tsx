import type { Period } from '../../campaign/channel/index.ts';
import { decodeText } from '../../formats/text.ts';
import { Disclosure } from '../ui/disclosure.tsx';
import { Field } from '../ui/fields.tsx';
import { FileField } from './file-field.tsx';

interface ChannelFileProps {
  period: Period;
  onPeriod: (period: Period) => void;
  onRead: (text: string) => void;
}

/** An exported channel, and the stretch of it to read where that is not the round's own. */
export function ChannelFile({ period, onPeriod, onRead }: ChannelFileProps) {
  const bound = (end: keyof Period, label: string, hint?: string) => (
    <Field label={label} hint={hint}>
      <input
        maxLength={200}
        value={period[end] ?? ''}
        onChange={({ target }) => onPeriod({ ...period, [end]: target.value || undefined })}
      />
    </Field>
  );
  return (
    <>
      <FileField
        label="Or an exported channel"
        hint="DiscordChatExporter's JSON, CSV or text, or the roster bot's archive. Only this round's messages are read."
        onRead={(bytes) => onRead(decodeText(bytes))}
      />
      <Disclosure summary="Choose the first and last message" open={Boolean(period.since ?? period.until) || undefined}>
        {bound('since', 'First message', "Its link or id, or a time such as 2026-03-14 18:00 by the file's clock.")}
        {bound('until', 'Last message')}
      </Disclosure>
    </>
  );
}
