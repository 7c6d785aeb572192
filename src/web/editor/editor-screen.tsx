import { useQuery } from '@tanstack/react-query';
import { FileQuestion, FileText, Flag, Import, Map, SlidersHorizontal, Trees } from 'lucide-react';
import { Suspense, useEffect, useEffectEvent } from 'react';
import { Link, NavLink, useParams } from 'react-router';
import { MapScreen } from '../map/map-screen.tsx';
import { scrollToTop } from '../ui/back-button.tsx';
import { Page, Shell } from '../ui/shell.tsx';
import { Empty, Loaded, Loading } from '../ui/states.tsx';
import { EditorMap } from './editor-map.tsx';
import './editor.css';
import { SurroundingsContext } from './forms/context.ts';
import { removeThing } from './model/things.ts';
import { titleOf, type Work } from './model/work.ts';
import { ForcesPanel } from './panels/forces-panel.tsx';
import { ImportPage } from './panels/import-page.tsx';
import { MapPanel } from './panels/map-panel.tsx';
import { ScenarioPanel } from './panels/scenario-panel.tsx';
import { TerrainPanel } from './panels/terrain-panel.tsx';
import { RuleTables } from './rules/rule-tables.tsx';
import { takeDown } from './shelf.ts';
import { Toolbar } from './toolbar.tsx';
import { EditorContext, SELECT, useEditing, useEditor, type Editor } from './use-editor.ts';

const TABS = [
  { path: 'scenario', label: 'Scenario', icon: FileText, Body: ScenarioPanel, hasMap: true },
  { path: 'map', label: 'Map', icon: Map, Body: MapPanel, hasMap: true },
  { path: 'terrain', label: 'Terrain', icon: Trees, Body: TerrainPanel, hasMap: true },
  { path: 'forces', label: 'Forces', icon: Flag, Body: ForcesPanel, hasMap: true },
  { path: 'rules', label: 'Rules', icon: SlidersHorizontal, Body: RulesPage, hasMap: false },
  { path: 'import', label: 'Import', icon: Import, Body: ImportPage, hasMap: false },
] as const;

export function EditorScreen() {
  const { work: id = '' } = useParams();
  const query = useQuery({ queryKey: ['work', id], queryFn: () => takeDown(id), gcTime: 0, staleTime: 'static' });
  if (query.data) return <Workshop key={id} id={id} opened={query.data} />;
  const back = (
    <Link className="button" to="/editor">
      Go to the editor
    </Link>
  );
  return (
    <Shell>
      <Loaded query={query}>
        {() => (
          <Empty icon={FileQuestion} title="That scenario is not here" actions={back}>
            Unfinished scenarios are kept in the browser that they were made in. To move one, save it as a file.
          </Empty>
        )}
      </Loaded>
    </Shell>
  );
}

function Workshop({ id, opened }: { id: string; opened: Work }) {
  const editor = useEditing(id, opened);
  useShortcuts(editor);
  const { label, Body, hasMap } = TABS.find(({ path }) => path === editor.tab) ?? TABS[0];
  const heading = (
    <>
      <p className="clip">{titleOf(editor.file)}</p>
      <p className="eyebrow clip">{editor.game.ruleset.title}</p>
    </>
  );
  const navigation = TABS.map(({ path, label: name, icon: Icon }) => (
    <NavLink key={path} className="tab" to={editor.href(path)}>
      <Icon />
      {name}
    </NavLink>
  ));
  const banner = !editor.kept && (
    <p className="banner row bad">This browser cannot keep your changes. Save them as a file.</p>
  );
  return (
    <EditorContext value={editor}>
      <SurroundingsContext value={editor.surroundings}>
        <Shell heading={heading} navigation={navigation} tools={<Toolbar />} banner={banner}>
          <Suspense fallback={<Loading />}>
            {hasMap ? (
              <MapScreen wide title={`Editor: ${label}`} map={<EditorMap />}>
                {/* The tabs share one panel, which would otherwise stay where the last was scrolled to. */}
                <span key={label} ref={scrollToTop} hidden />
                <Body />
              </MapScreen>
            ) : (
              <Body />
            )}
          </Suspense>
        </Shell>
      </SurroundingsContext>
    </EditorContext>
  );
}

function RulesPage() {
  const { game, file, set } = useEditor();
  return (
    <Page title="Rules" lead="Only what you change is written into the scenario.">
      <RuleTables game={game} base={game.bundled} changes={file} onChange={set} />
    </Page>
  );
}

function useShortcuts(editor: Editor): void {
  const press = useEffectEvent((event: KeyboardEvent) => {
    const typing = 'textarea, dialog, input:not([type=checkbox], [type=radio])';
    if (event.target instanceof Element && event.target.closest(typing)) return;
    const action = actionOf(editor, event);
    if (!action) return;
    event.preventDefault();
    action();
  });
  useEffect(() => {
    const listening = new AbortController();
    window.addEventListener('keydown', (event) => press(event), { signal: listening.signal });
    return () => listening.abort();
  }, []);
}

function actionOf(editor: Editor, { key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): (() => void) | undefined {
  const { tool, picked } = editor;
  const command = ctrlKey || metaKey ? key.toLowerCase() : '';
  if (command === 'z') return shiftKey ? editor.redo : editor.undo;
  if (command === 'y') return editor.redo;
  if (key === 'Escape' && tool !== SELECT) return () => editor.setTool(SELECT);
  if (key !== 'Delete' || !picked) return undefined;
  return () => {
    editor.edit((file) => removeThing(file, picked));
    editor.pick(null);
  };
}
