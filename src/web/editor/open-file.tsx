import { useState } from 'react';
import { importScenario } from '../../formats/import.ts';
import { decodeText } from '../../formats/text.ts';
import { InputError, LIMITS } from '../../kernel/index.ts';
import { useAction } from '../api/queries.ts';
import { attempt } from '../imports/attempt.ts';
import { FileField } from '../imports/file-field.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { toast } from '../ui/toasts.tsx';
import { EDITED_GAMES } from './model/games.ts';
import { readWork, workOnMap, type Work } from './model/work.ts';

interface MapUpload {
  name: string;
  bytes: Uint8Array;
}

/** Opens a scenario, or starts one on a picture or a Universal VTT map, which do not say what game they are for. */
export function OpenFile({ onOpen }: { onOpen: (work: Work, tab?: string) => Promise<void> }) {
  const [map, setMap] = useState<MapUpload | null>(null);
  const read = async (bytes: Uint8Array, name: string) => {
    const { value, mistake } = attempt(() => importScenario(bytes));
    if (mistake !== undefined && /vtt$/i.test(name)) throw new InputError(mistake);
    if (value && value.kind !== 'tabletop') setMap({ name, bytes });
    else await onOpen(readWork(name, decodeText(bytes)));
  };
  const start = useAction(async ({ ruleset, name, bytes }: MapUpload & { ruleset: string }) => {
    const { work, notes } = workOnMap(ruleset, name, bytes);
    await onOpen(work, 'map');
    if (notes.length > 0) toast(notes.join(' '));
  });
  return (
    <>
      <FileField
        label="Scenario file"
        limit={LIMITS.saveBytes}
        hint="Or a map to start one on: a picture, or a Universal VTT map. If a scenario names a picture, the editor asks for that next."
        onRead={read}
      />
      {map && (
        <Dialog title="Which game is this map for?" onClose={() => setMap(null)}>
          <ul className="list">
            {EDITED_GAMES.map(({ ruleset: { id, title }, pitch }) => (
              <li key={id}>
                <button type="button" className="list-button" onClick={() => start.mutate({ ...map, ruleset: id })}>
                  <span>
                    <strong>{title}</strong>
                    <br />
                    <span className="small muted">{pitch}</span>
                  </span>
                </button>
              </li>
            ))}
          </ul>
        </Dialog>
      )}
    </>
  );
}
