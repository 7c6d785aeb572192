import { useQuery } from '@tanstack/react-query';
import { useLocation, useNavigate } from 'react-router';
import { call } from '../api/client.ts';
import { useAction } from '../api/queries.ts';
import { useUsher } from '../imports/use-usher.tsx';
import { Button } from '../ui/button.tsx';
import { Field } from '../ui/fields.tsx';
import { Notice } from '../ui/notice.tsx';
import { Page, Shell } from '../ui/shell.tsx';
import { Loaded } from '../ui/states.tsx';
import { useParam } from '../ui/use-param.ts';
import type { ScenarioFiles } from '../imports/scenario-files.ts';
import { readEditable } from './editable-scenario.ts';
import { SetUp } from './set-up.tsx';
import './tables.css';

async function fetchBundled(scenario: string): Promise<ScenarioFiles> {
  const { text } = await call('GET /api/scenarios/:scenario', { params: { scenario } });
  return { file: new File([text], `${scenario}.yaml`) };
}

/** Sets up a skirmish from a bundled scenario, an upload, or the files that another screen hands over in the location's state. */
export function NewTable() {
  const [scenario] = useParam('scenario');
  const location = useLocation();
  const navigate = useNavigate();
  // The browser's history keeps the files through a reload.
  const uploaded = location.state as ScenarioFiles | null;
  const editable = useQuery({
    queryKey: ['editable scenario', location.key],
    queryFn: async () => readEditable(uploaded ?? (await fetchBundled(scenario ?? ''))),
    enabled: scenario !== null || uploaded !== null,
    staleTime: 'static',
    structuralSharing: false,
    gcTime: 0,
  });
  const choosing = scenario === null && (uploaded === null || editable.isError);
  return (
    <Shell>
      {choosing ? (
        <Uploading
          error={editable.error}
          onChoose={(files) => void navigate('/tables/new', { state: files, replace: true })}
        />
      ) : (
        <Loaded query={editable}>{(data) => <SetUp original={data} />}</Loaded>
      )}
    </Shell>
  );
}

function Uploading({ error, onChoose }: { error: Error | null; onChoose: (files: ScenarioFiles) => void }) {
  const { divert, question } = useUsher({
    belongs: ({ ruleset, isCampaign }) => ruleset !== undefined && !isCampaign,
    screens: { picture: '/editor', uvtt: '/editor', roster: '/editor', tabletop: '/editor' },
  });
  const open = useAction(async (files: ScenarioFiles) => (await divert(files.file, files.picture)) || onChoose(files));
  const submit = (form: FormData) => {
    const [file, picture] = [form.get('file'), form.get('picture')];
    if (file instanceof File) open.mutate({ file, ...(picture instanceof File && picture.name && { picture }) });
  };
  return (
    <Page narrow title="A skirmish of my own" lead="Start from a scenario, or carry on with a saved game.">
      <form className="card stack" action={submit}>
        <Field label="File">
          <input required type="file" name="file" />
        </Field>
        <Field label="Map picture" hint="Only if the scenario has one.">
          <input type="file" name="picture" accept="image/*" />
        </Field>
        <div role="alert">{error && <Notice tone="bad">{error.message}</Notice>}</div>
        <Button type="submit" look="primary">
          Open
        </Button>
      </form>
      {question}
    </Page>
  );
}
