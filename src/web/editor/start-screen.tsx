import { useQuery } from '@tanstack/react-query';
import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import { Link, useNavigate } from 'react-router';
import { counted } from '../../kernel/index.ts';
import { EDITION_NAMES, EDITIONS } from '../../rulesets/meta-campaign/index.ts';
import { call } from '../api/client.ts';
import { useAction, useSession } from '../api/queries.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { Confirm } from '../ui/dialog.tsx';
import { Page, Section, Shell } from '../ui/shell.tsx';
import { localTime } from '../ui/time.ts';
import './editor.css';
import { listOf } from './model/data.ts';
import { EDITED_GAMES, gameOf } from './model/games.ts';
import { blankWork, isBlank, readWork, titleOf, type Work } from './model/work.ts';
import { OpenFile } from './open-file.tsx';
import { discard, listShelf, shelveNew, type Shelved } from './shelf.ts';

/** The way into the editor: work in progress, a blank map, a bundled scenario or a file. */
export function StartScreen() {
  const navigate = useNavigate();
  const host = useSession().data?.host === true;
  const stored = useQuery({ queryKey: ['shelf'], queryFn: listShelf }).data ?? [];
  // A blank map is stored as it is opened, so that its address outlasts a reload. It is no work to come back to.
  const shelf = stored.filter(([, { file }]) => !isBlank(file));
  const bundled =
    useQuery({ queryKey: ['scenarios'], queryFn: () => call('GET /api/scenarios'), enabled: host }).data ?? [];
  const open = async (work: Work, tab?: string) => navigate(await shelveNew(work, tab));
  const start = useAction(async (make: () => Work | Promise<Work>) => open(await make()));
  const copy = async (scenario: string) =>
    readWork(scenario, (await call('GET /api/scenarios/:scenario', { params: { scenario } })).text);

  return (
    <Shell>
      <Page title="Scenario editor" lead="Draw a battle of your own, or bring in a campaign that is already under way.">
        {shelf.length > 0 && (
          <Section title="In this browser">
            <ul className="card list">
              {shelf.map(([id, shelved]) => (
                <ShelvedLine key={id} id={id} {...shelved} />
              ))}
            </ul>
          </Section>
        )}
        <Section title="Start a new one">
          <ul className="columns editor-games">
            {EDITED_GAMES.map(({ ruleset: { id, title }, pitch }) => (
              <li key={id} className="card stack tight">
                <h3>{title}</h3>
                <p className="small muted">{pitch}</p>
                <button
                  type="button"
                  className="button"
                  aria-label={`Blank map for ${title}`}
                  onClick={() => start.mutate(() => blankWork(id))}
                >
                  Blank map
                </button>
                {gameOf({ ruleset: id }).edition &&
                  EDITION_NAMES.slice(1).map((edition) => (
                    <Button key={edition} onClick={() => start.mutate(() => blankWork(id, edition))}>
                      Blank map for {EDITIONS[edition].title}
                    </Button>
                  ))}
                <ul className="list">
                  {bundled
                    .filter(({ ruleset }) => ruleset === id)
                    .map((scenario) => (
                      <li key={scenario.name}>
                        <button
                          type="button"
                          className="list-button"
                          onClick={() => start.mutate(() => copy(scenario.name))}
                        >
                          <span>
                            <span className="muted">Copy</span> {scenario.title}
                          </span>
                        </button>
                      </li>
                    ))}
                </ul>
              </li>
            ))}
          </ul>
        </Section>
        <Section title="Open a file">
          <OpenFile onOpen={open} />
        </Section>
      </Page>
    </Shell>
  );
}

function ShelvedLine({ id, file, changed }: Shelved & { id: string }) {
  const [asking, setAsking] = useState(false);
  const remove = useAction(() => discard(id), { done: 'Deleted.' });
  const title = titleOf(file);
  return (
    <li className="row">
      <Link className="list-button" to={`/editor/${id}/scenario`}>
        <span>
          <strong>{title}</strong>
          <br />
          <span className="small muted">
            {gameOf(file).ruleset.title} · {counted(listOf(file.units).length, 'unit')} · changed {localTime(changed)}
          </span>
        </span>
      </Link>
      <IconButton icon={Trash2} label={`Delete ${title}`} onClick={() => setAsking(true)} />
      {asking && (
        <Confirm
          danger
          title={`Delete ${title}?`}
          action="Delete"
          onConfirm={() => remove.mutate()}
          onClose={() => setAsking(false)}
        >
          <p>It goes from this browser. Files that you saved, and games that you started from it, stay.</p>
        </Confirm>
      )}
    </li>
  );
}
