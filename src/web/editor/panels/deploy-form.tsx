import { BackButton } from '../../ui/back-button.tsx';
import { Button } from '../../ui/button.tsx';
import { deployAt } from '../placing.ts';
import { SELECT, useEditor, type ToolOf } from '../use-editor.ts';
import { PlaceForm } from './place-form.tsx';
import { ThingSummary } from './thing-summary.tsx';

/** A tap for each unit, which is how a roster gets onto the map. */
export function DeployForm({ tool }: { tool: ToolOf<'deploy'> }) {
  const editor = useEditor();
  const { units, turn } = tool;
  return (
    <>
      <BackButton onClick={() => editor.setTool(SELECT)}>Forces</BackButton>
      <div className="card stack tight" role="status">
        <h2 className="eyebrow">
          Unit {turn + 1} of {units.length}
        </h2>
        <div className="row">
          <ThingSummary path={['units', units[turn] ?? 0]} />
        </div>
      </div>
      <PlaceForm action="Place" onPlace={(at) => deployAt(editor, tool, at)} />
      <div className="actions">
        <Button disabled={turn === 0} onClick={() => editor.setTool({ ...tool, turn: turn - 1 })}>
          Back one
        </Button>
        <Button onClick={() => deployAt(editor, tool, null)}>Skip</Button>
      </div>
    </>
  );
}
