import { Download, OctagonAlert, Play, Redo2, TriangleAlert, Undo2 } from 'lucide-react';
import { useState } from 'react';
import { createPortal } from 'react-dom';
import { Link, useNavigate } from 'react-router';
import { counted, isSkirmish, type DataPath } from '../../kernel/index.ts';
import { call } from '../api/client.ts';
import { useAction } from '../api/queries.ts';
import { LongList } from '../campaign/unit-list.tsx';
import { gameAddress } from '../entry/addresses.ts';
import { download } from '../imports/download.ts';
import { formOf } from '../imports/scenario-files.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { toast } from '../ui/toasts.tsx';
import { labelOfField } from './forms/context.ts';
import { fieldsOf, valueAt } from './model/data.ts';
import { nameOfThing, THING_LISTS } from './model/things.ts';
import { filesOf, type Work } from './model/work.ts';
import { useEditor, type Editor } from './use-editor.ts';

const ADVICE = {
  mistake: 'Mend these before you save or start. Until then your work is kept in this browser.',
  warning: 'The rules allow these, so you can save or start as it is.',
};
type Kind = keyof typeof ADVICE;

export function Toolbar() {
  const { work, game, undo, redo, surroundings, warnings } = useEditor();
  const navigate = useNavigate();
  const [listing, setListing] = useState<Kind | null>(null);
  const { length: faults } = surroundings.mistakes;
  const campaign = useAction(() => call('POST /api/campaigns/import', { body: formOf(filesOf(work)) }), {
    onDone: ({ id }) => navigate(gameAddress({ id })),
  });
  const start = () => {
    if (isSkirmish(game.ruleset)) void navigate('/tables/new', { state: filesOf(work) });
    else campaign.mutate();
  };
  const ifSound = (act: () => unknown) => (faults > 0 ? () => setListing('mistake') : act);
  return (
    <div className="row editor-tools">
      <IconButton icon={Undo2} label="Undo" disabled={!undo} onClick={undo} />
      <IconButton icon={Redo2} label="Redo" disabled={!redo} onClick={redo} />
      {faults > 0 && (
        <Button
          look="danger"
          icon={OctagonAlert}
          aria-label={counted(faults, 'mistake')}
          onClick={() => setListing('mistake')}
        >
          {faults}
        </Button>
      )}
      {faults === 0 && warnings.length > 0 && (
        <Button
          icon={TriangleAlert}
          aria-label={counted(warnings.length, 'warning')}
          onClick={() => setListing('warning')}
        >
          {warnings.length}
        </Button>
      )}
      <Button look="quiet" icon={Download} aria-label="Save" onClick={ifSound(() => save(work))}>
        <span className="desktop-only">Save</span>
      </Button>
      <Button look="primary" icon={Play} aria-label="Start" busy={campaign.isPending} onClick={ifSound(start)}>
        <span className="desktop-only">Start</span>
      </Button>
      {/* Inside the bar it would take its dark colours. */}
      {listing && createPortal(<Findings kind={listing} onClose={() => setListing(null)} />, document.body)}
    </div>
  );
}

async function save(work: Work): Promise<void> {
  const { file: scenario, picture } = filesOf(work);
  for (const file of [scenario, picture]) if (file) download(file.name, new Uint8Array(await file.arrayBuffer()));
  toast(picture ? `Saved ${scenario.name} and ${picture.name}. Keep them in one folder.` : `Saved ${scenario.name}.`);
}

function Findings({ kind, onClose }: { kind: Kind; onClose: () => void }) {
  const editor = useEditor();
  const found = kind === 'mistake' ? editor.surroundings.mistakes : editor.warnings;
  return (
    <Dialog title={counted(found.length, kind)} onClose={onClose}>
      <p className="muted">{ADVICE[kind]}</p>
      <LongList items={found}>
        {({ path, message }) => (
          <li key={`${path.join()} ${message}`}>
            <Link className="list-button" to={addressOf(editor, path)} onClick={onClose}>
              <span className="stack tight">
                <strong>{describe(editor, path)}</strong>
                {message}
              </span>
            </Link>
          </li>
        )}
      </LongList>
    </Dialog>
  );
}

/** `Units › ALPHA › Health`. */
function describe({ file }: Editor, path: DataPath): string {
  const steps = path.map((key, at) => {
    if (typeof key !== 'number') return labelOfField(String(key));
    const entry = fieldsOf(valueAt(file, path.slice(0, at + 1)));
    return (entry.id ?? entry.kind) === undefined ? key + 1 : nameOfThing(entry);
  });
  return steps.join(' › ');
}

/** Where the field at a path is edited. */
function addressOf({ href, game }: Editor, [first, second]: DataPath): string {
  const [top, inner] = [String(first), String(second ?? '')];
  if (THING_LISTS.some((list) => list === top)) return href('forces', { thing: `${top}.${inner}` });
  if (top in game.bundled) return href('rules', { table: top, entry: inner });
  if (top !== 'map') return href('scenario');
  return href(['terrain', 'walls', 'doors', 'places'].includes(inner) ? 'terrain' : 'map');
}
