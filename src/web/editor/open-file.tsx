import { useState } from 'react';
import { importScenario } from '../../formats/import.ts';
import { recognise } from '../../formats/recognise.ts';
import { decodeText } from '../../formats/text.ts';
import { InputError, LIMITS } from '../../kernel/index.ts';
import { useAction } from '../api/queries.ts';
import { attempt } from '../imports/attempt.ts';
import { FileField } from '../imports/file-field.tsx';
import { handOver } from '../imports/handover.ts';
import { useUsher } from '../imports/use-usher.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { toast } from '../ui/toasts.tsx';
import { EDITED_GAMES } from './model/games.ts';
import { blankWork, readWork, workOnMap, type Work } from './model/work.ts';
import { startOn } from './start-on.ts';

interface MapUpload {
  name: string;
  bytes: Uint8Array;
  isTable: boolean;
}

/** Opens a scenario, or starts one on a picture, a Universal VTT map or a table, which do not say what game they are for. */
export function OpenFile({ onOpen }: { onOpen: (work: Work, tab?: string) => Promise<void> }) {
  const [map, setMap] = useState<MapUpload | null>(null);
  const { divert, question } = useUsher({
    belongs: ({ kind }) => ['scenario', 'picture', 'uvtt', 'tabletop'].includes(kind),
    startOn,
  });
  const read = async (bytes: Uint8Array, name: string) => {
    const isTable = (await recognise(bytes))?.kind === 'tabletop';
    const { value, mistake } = attempt(() => isTable || importScenario(bytes));
    if (mistake !== undefined && /vtt$/i.test(name)) throw new InputError(mistake);
    if (value) setMap({ name, bytes, isTable });
    else await onOpen(readWork(name, decodeText(bytes)));
  };
  const start = useAction(async ({ ruleset, name, bytes, isTable }: MapUpload & { ruleset: string }) => {
    if (isTable) {
      handOver('tabletop', new File([new Uint8Array(bytes)], name));
      return onOpen(blankWork(ruleset), 'import?from=tabletop');
    }
    const { work, notes } = workOnMap(ruleset, name, bytes);
    await onOpen(work, 'map');
    if (notes.length > 0) toast(notes.join(' '));
  });
  return (
    <>
      <FileField
        label="Scenario file"
        limit={LIMITS.saveBytes}
        hint="Or a file to start one from: a picture, a Universal VTT map, a roster or a Tabletop Simulator save. If a scenario names a picture, the editor asks for that next."
        takes={['picture', 'uvtt', 'roster', 'tabletop']}
        divert={divert}
        onRead={read}
      />
      {question}
      {map && (
        <Dialog title={`Which game is this ${map.isTable ? 'table' : 'map'} for?`} onClose={() => setMap(null)}>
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
