import { useState } from 'react';
import { useNavigate } from 'react-router';
import type { FileKind, Recognised } from '../../formats/recognise.ts';
import { InputError, LIMITS } from '../../kernel/index.ts';
import { rulesetNamed } from '../../rulesets/index.ts';
import { metaCampaign } from '../../rulesets/meta-campaign/index.ts';
import { call } from '../api/client.ts';
import { useAction } from '../api/queries.ts';
import { gameAddress } from '../entry/addresses.ts';
import { Confirm } from '../ui/dialog.tsx';
import { toast } from '../ui/toasts.tsx';
import { attempt } from './attempt.ts';
import { handOver } from './handover.ts';
import { formOf, type ScenarioFiles } from './scenario-files.ts';

interface Surroundings {
  /** Whether a file belongs where it was opened. One of no known kind always stays, to be refused there. */
  belongs: (found: Recognised & { isCampaign: boolean }) => boolean;
  /** Within a campaign or a scenario, the addresses of its own screens for some kinds. */
  screens?: Partial<Record<FileKind, string>>;
  /** Outside one, begins a new scenario from a file, and gives its address. */
  startOn?: (kind: FileKind, file: File, picture?: File) => Promise<string>;
}

export type Divert = (file: File, picture?: File) => Promise<boolean>;

const ELSEWHERE: Partial<Record<FileKind, string>> = {
  channel: 'Its orders are read in a running campaign, under Orders, Paste the channel.',
  roster: 'Only a campaign takes one.',
  picture: "A campaign's map is chosen before it starts, in the scenario editor.",
  uvtt: "A campaign's map is chosen before it starts, in the scenario editor.",
};

const readers = () => import('../../formats/recognise.ts');

export async function recogniseFile(file: File): Promise<Recognised | undefined> {
  return file.size > LIMITS.saveBytes
    ? undefined
    : (await readers()).recognise(new Uint8Array(await file.arrayBuffer()));
}

/** Leads a file that was opened in the wrong place to the screen that reads it. Show `question` somewhere. */
export function useUsher({ belongs, screens, startOn }: Surroundings) {
  const navigate = useNavigate();
  const [offer, setOffer] = useState<{ files: ScenarioFiles; what: string; isCampaign: boolean }>();
  const start = useAction((files: ScenarioFiles) => call('POST /api/campaigns/import', { body: formOf(files) }), {
    onDone: ({ id }) => {
      setOffer(undefined);
      return navigate(gameAddress({ id }));
    },
  });
  const toTable = (files: ScenarioFiles) => void navigate('/tables/new', { state: files });

  const divert: Divert = async (file, picture) => {
    const found = await recogniseFile(file);
    if (!found) return false;
    const { kind, ruleset } = found;
    const game = ruleset === undefined ? undefined : attempt(() => rulesetNamed(ruleset.trim())).value;
    const isCampaign = game?.id === metaCampaign.id;
    const isGame = kind === 'save' || kind === 'scenario';
    if (belongs({ ...found, isCampaign }) || (isGame && !game)) return false;

    const { FILE_KINDS } = await readers();
    const what = `${FILE_KINDS[kind]}${isGame && game ? ` of ${game.title}` : ''}`;
    const screen = screens?.[kind];
    if (isGame) {
      // Starting a campaign stores it, and leaving a screen at work is a surprise, so both are asked first.
      if (isCampaign || screens) setOffer({ files: { file, picture }, what, isCampaign });
      else toTable({ file, picture });
    } else if (screen !== undefined) {
      handOver(kind, file);
      await navigate(screen);
      toast(`That is ${what}, which is read here.`);
    } else if (!startOn || kind === 'channel') throw new InputError(`This is ${what}. ${ELSEWHERE[kind] ?? ''}`);
    else await navigate(await startOn(kind, file, picture));
    return true;
  };

  const question = offer && (
    <Confirm
      title={`This is ${offer.what}`}
      action={offer.isCampaign ? 'Open it as a campaign' : 'Take it to a table'}
      busy={start.isPending}
      onConfirm={() => (offer.isCampaign ? start.mutate(offer.files) : toTable(offer.files))}
      onClose={() => setOffer(undefined)}
    >
      <p className="written">{offer.files.file.name} is a game of its own. Opening it changes no other.</p>
    </Confirm>
  );
  return { divert, question };
}
