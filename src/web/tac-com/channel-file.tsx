import type { Period } from '../../campaign/channel/index.ts';
import { decodeText } from '../../formats/text.ts';
import { counted, listWords } from '../../kernel/index.ts';
import { chosenFiles, isPictureFile } from '../drawings/dropped.ts';
import { FileField } from '../imports/file-field.tsx';
import { Disclosure } from '../ui/disclosure.tsx';
import { Field } from '../ui/fields.tsx';
import { Notice } from '../ui/notice.tsx';
import { withFiles, type ExportFiles } from './export-media.ts';

interface ChannelFileProps {
  period: Period;
  onPeriod: (period: Period) => void;
  files: ExportFiles;
  onFiles: (files: ExportFiles) => void;
}

/** An exported channel, its pictures, and the stretch of it to read where that is not the round's own. */
export function ChannelFile({ period, onPeriod, files, onFiles }: ChannelFileProps) {
  const { exports, media } = files;
  const [exported] = exports;
  const pictures = media.filter(isPictureFile).length;
  const held = listWords([
    ...(pictures > 0 ? [counted(pictures, 'picture')] : []),
    ...(media.length > pictures ? [counted(media.length - pictures, 'text file')] : []),
  ]);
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
        takes={['channel']}
        onRead={(bytes, path) => onFiles({ media, exports: [{ path, file: new File([decodeText(bytes)], path) }] })}
      />
      <Field
        label="Its media folder"
        hint="For orders that were drawn, or too long for a message. You can also drop the export and its folder here."
      >
        <input
          type="file"
          ref={(input) => input?.setAttribute('webkitdirectory', '')}
          onChange={({ target }) => onFiles(withFiles(files, chosenFiles(target.files)))}
        />
      </Field>
      {exports.length > 1 && (
        <Field label="The export to read" hint="One is read at a time. Start with the oldest.">
          <select
            value={exported?.path}
            onChange={({ target }) => {
              const first = exports.filter(({ path }) => path === target.value);
              onFiles({ media, exports: [...new Set([...first, ...exports])] });
            }}
          >
            {exports.map(({ path }) => (
              <option key={path}>{path}</option>
            ))}
          </select>
        </Field>
      )}
      {exported ? (
        <Notice tone="good">
          {exported.file.name} is ready to read{media.length > 0 && `, with ${held}`}.
        </Notice>
      ) : (
        media.length > 0 && (
          <Notice>
            {held} {media.length === 1 ? 'is' : 'are'} here. Now add the export itself.
          </Notice>
        )
      )}
      <Disclosure summary="Choose the first and last message" open={Boolean(period.since ?? period.until) || undefined}>
        {bound('since', 'First message', "Its link or id, or a time such as 2026-03-14 18:00 by the file's clock.")}
        {bound('until', 'Last message')}
      </Disclosure>
    </>
  );
}
