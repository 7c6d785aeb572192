import { useMutation, useQuery } from '@tanstack/react-query';
import { ArrowRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { compareIds, listWords, lookUp, must } from '../../kernel/index.ts';
import { groupBy } from '../../kernel/lists.ts';
import { editionNamed } from '../../rulesets/meta-campaign/index.ts';
import type { Carried } from '../../server/api/index.ts';
import { useGameApi, useGameQuery } from '../api/game.ts';
import { queryClient } from '../api/queries.ts';
import { useCampaign } from '../campaign/context.ts';
import { gameAddress } from '../entry/addresses.ts';
import { chosenFiles, ScenarioFileFields } from '../entry/scenario-files.tsx';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Disclosure } from '../ui/disclosure.tsx';
import { Choices } from '../ui/fields.tsx';
import { Figures } from '../ui/figures.tsx';
import { Notice } from '../ui/notice.tsx';
import { Loaded } from '../ui/states.tsx';
import { shelvedCampaigns, shelvedFiles } from './shelved.ts';

/** No scenario's name starts with @. */
const [FROM_FILE, FROM_SHELF] = ['@file', '@shelf/'];

/** A bundled scenario's name, or a form with files. */
type Source = string | FormData;

export function NextCampaign() {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button look="primary" icon={ArrowRight} onClick={() => setAsking(true)}>
        Next campaign
      </Button>
      {asking && <NextDialog onClose={() => setAsking(false)} />}
    </>
  );
}

function NextDialog({ onClose }: { onClose: () => void }) {
  const api = useGameApi();
  const navigate = useNavigate();
  const send = (source: Source, preview: 'true' | 'false') =>
    api.call(
      'POST /api/campaigns/:game/next',
      typeof source === 'string' ? { query: { scenario: source, preview } } : { query: { preview }, body: source },
    );
  const look = useMutation({
    mutationFn: async (read: () => Source | Promise<Source>) => {
      const source = await read();
      return { source, carried: await send(source, 'true') };
    },
    meta: { quiet: true },
  });
  const start = useMutation({
    mutationFn: (source: Source) => send(source, 'false'),
    meta: { quiet: true },
    onSuccess: async ({ id }) => {
      await queryClient.invalidateQueries({ queryKey: ['session'] });
      await navigate(gameAddress({ id: must(id) }));
    },
  });
  const error = look.error ?? start.error;
  const mistake = <div role="alert">{error && <Notice tone="bad">{error.message}</Notice>}</div>;
  const back = () => {
    look.reset();
    start.reset();
  };

  return (
    <Dialog title={look.data ? `Go on to ${look.data.carried.title}?` : 'Next campaign'} onClose={onClose}>
      <div hidden={look.data !== undefined}>
        <SourceForm onChosen={look.mutate}>
          {!look.data && mistake}
          <div className="actions">
            <Button onClick={onClose}>Cancel</Button>
            <Button type="submit" look="primary" busy={look.isPending}>
              See who goes on
            </Button>
          </div>
        </SourceForm>
      </div>
      {look.data && (
        <>
          <Preview carried={look.data.carried} />
          {mistake}
          <div className="actions">
            <Button onClick={back}>Back</Button>
            <Button look="primary" busy={start.isPending} onClick={() => start.mutate(look.data.source)}>
              Start it
            </Button>
          </div>
        </>
      )}
    </Dialog>
  );
}

interface SourceFormProps {
  onChosen: (read: () => Source | Promise<Source>) => void;
  children: ReactNode;
}

function SourceForm({ onChosen, children }: SourceFormProps) {
  const { view } = useCampaign();
  const scenarios = useGameQuery('GET /api/campaigns/:game/next');
  const shelf = useQuery({ queryKey: ['shelved campaigns'], queryFn: shelvedCampaigns, gcTime: 0 });
  const [picked, pick] = useState(FROM_FILE);
  const sourceIn = (form: HTMLFormElement) => {
    if (picked === FROM_FILE) return chosenFiles(form);
    return picked.startsWith(FROM_SHELF) ? shelvedFiles(picked.slice(FROM_SHELF.length)) : picked;
  };
  const detailOf = (edition?: string) =>
    edition === editionNamed(view) ? 'A bundled scenario' : 'Bundled, in the other edition';
  return (
    <Loaded query={scenarios}>
      {(bundled) => (
        <form
          className="stack"
          onSubmit={(event) => {
            event.preventDefault();
            const form = event.currentTarget;
            onChosen(() => sourceIn(form));
          }}
        >
          <Choices
            label="Carry the survivors into"
            width="100%"
            value={picked}
            onChange={pick}
            options={[
              ...(shelf.data ?? []).map(({ id, title }) => ({
                value: FROM_SHELF + id,
                label: title,
                detail: 'From your editor',
              })),
              ...bundled.map(({ name, title, edition }) => ({ value: name, label: title, detail: detailOf(edition) })),
              { value: FROM_FILE, label: 'A file of my own', detail: 'A scenario with the map and the enemy' },
            ]}
          />
          {picked === FROM_FILE && <ScenarioFileFields />}
          {children}
        </form>
      )}
    </Loaded>
  );
}

function Preview({ carried: { survivors, fallen, seats, notes } }: { carried: Carried }) {
  return (
    <>
      <Figures
        figures={[
          { label: 'Survivors', value: survivors.length },
          { label: 'Stay dead', value: fallen.length },
          { label: 'Seats', value: seats },
        ]}
      />
      <Named title="Who goes on" units={survivors} />
      <Named title="Who stays dead" units={fallen} />
      <p>
        The survivors go on mended, with their equipment and records. Every link opens the new campaign, and can still
        read this one. Discord channels take the new campaign’s orders from now on, and are told so.
      </p>
      {notes.map((note) => (
        <Notice key={note} tone="plain">
          {note}
        </Notice>
      ))}
    </>
  );
}

/** Callsigns by battlegroup. A long list starts folded, so that the notes and buttons under it are in view. */
function Named({ title, units }: { title: string; units: string[] }) {
  const { view } = useCampaign();
  const groups = groupBy(units.toSorted(compareIds), (id) => lookUp(view.units, id)?.battlegroup);
  if (units.length === 0) return null;
  return (
    <Disclosure summary={title} open={units.length <= 100}>
      {[...groups].map(([battlegroup = '', ids]) => (
        <p key={battlegroup} className="small">
          {battlegroup && <strong>{battlegroup}: </strong>}
          {listWords(ids)}
        </p>
      ))}
    </Disclosure>
  );
}
