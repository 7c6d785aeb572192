import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import type { FileKind } from '../../formats/recognise.ts';
import { InputError } from '../../kernel/index.ts';
import { EDITION_NAMES, type EditionName } from '../../rulesets/meta-campaign/index.ts';
import { call } from '../api/client.ts';
import { useAction } from '../api/queries.ts';
import { EditionChoice } from '../campaign/edition-choice.tsx';
import { gameAddress } from '../entry/addresses.ts';
import { chosenFiles, MapAndRosterFields, ScenarioFileFields } from '../entry/scenario-files.tsx';
import { recogniseFile, useUsher } from '../imports/use-usher.tsx';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Choices } from '../ui/fields.tsx';
import { Notice } from '../ui/notice.tsx';
import { Loaded } from '../ui/states.tsx';

/** No scenario's name starts with @. */
const [FROM_FILE, OWN_MAP, BLANK] = ['@file', '@map', '@blank'];

export function NewCampaign({ onClose }: { onClose: () => void }) {
  const navigate = useNavigate();
  const scenarios = useQuery({ queryKey: ['scenarios'], queryFn: () => call('GET /api/scenarios') });
  const [edition, setEdition] = useState<EditionName>(EDITION_NAMES[0]);
  const bundled =
    scenarios.data?.filter(
      (each) => each.ruleset === 'meta-campaign' && (each.edition ?? EDITION_NAMES[0]) === edition,
    ) ?? [];
  const [picked, pick] = useState<string>();
  const options = [
    ...bundled.map(({ name, title }) => ({ value: name, label: title, detail: 'A bundled scenario' })),
    { value: OWN_MAP, label: 'My map and roster', detail: 'A picture, a spreadsheet or a Tabletop Simulator save' },
    { value: BLANK, label: 'A blank map', detail: 'Draw it in the editor' },
    {
      value: FROM_FILE,
      label: 'A file of my own',
      detail: 'A scenario, a saved game or an export. It states its own edition',
    },
  ];
  const source = (options.find(({ value }) => value === picked) ?? options[0])?.value ?? BLANK;
  const draw = useAction(async () => {
    const [{ blankWork }, { shelveNew }] = await Promise.all([
      import('../editor/model/work.ts'),
      import('../editor/shelf.ts'),
    ]);
    await navigate(await shelveNew(blankWork('meta-campaign', edition)));
  });
  const startOn = async (kind: FileKind, file: File, picture?: File) =>
    (await import('../editor/start-on.ts')).startOn(kind, file, picture, edition);
  const { divert } = useUsher({ belongs: ({ isCampaign }) => isCampaign, startOn });
  const create = useAction(
    async (form: HTMLFormElement) => {
      if (source !== FROM_FILE && source !== OWN_MAP)
        return call('POST /api/campaigns', { body: { scenario: source } });
      const body = chosenFiles(form);
      const [file, picture] = ['file', 'picture'].map((name) => body.get(name)).filter((each) => each instanceof File);
      if (!file) throw new InputError('Choose a picture, a roster or both.');
      if (await divert(file, picture)) return undefined;
      if (source === FROM_FILE || (await recogniseFile(file))?.ruleset)
        return call('POST /api/campaigns/import', { body });
      // Its headings may be the GM's own, and the editor can match those or say what is wrong.
      await navigate(await startOn(body.has('file') ? 'roster' : 'picture', file, picture));
      return undefined;
    },
    { quiet: true, onDone: (game) => game && navigate(gameAddress(game)) },
  );
  return (
    <Dialog title="New campaign" onClose={onClose}>
      <Loaded query={scenarios}>
        {() => (
          <form
            className="stack"
            onSubmit={(event) => {
              event.preventDefault();
              if (source === BLANK) draw.mutate();
              else create.mutate(event.currentTarget);
            }}
          >
            <EditionChoice value={edition} onChange={setEdition} />
            <Choices label="Start from" width="100%" options={options} value={source} onChange={pick} />
            {source === FROM_FILE && <ScenarioFileFields />}
            {source === OWN_MAP && <MapAndRosterFields />}
            <div role="alert">{create.error && <Notice tone="bad">{create.error.message}</Notice>}</div>
            <div className="actions">
              <Button onClick={onClose}>Cancel</Button>
              <Button type="submit" look="primary" busy={create.isPending || draw.isPending}>
                Start
              </Button>
            </div>
          </form>
        )}
      </Loaded>
    </Dialog>
  );
}
