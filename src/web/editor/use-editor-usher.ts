import type { FileKind } from '../../formats/recognise.ts';
import { isSkirmish } from '../../kernel/index.ts';
import { useUsher } from '../imports/use-usher.tsx';
import { useEditor } from './use-editor.ts';

/** For a field of the editor that takes some kinds of file: leads any other to its own tab. */
export function useEditorUsher(kinds: readonly FileKind[]) {
  const { game, href } = useEditor();
  return useUsher({
    belongs: ({ kind }) => kinds.includes(kind),
    screens: {
      picture: href('map'),
      uvtt: href('map'),
      tabletop: href('import', { from: 'tabletop' }),
      ...(!isSkirmish(game.ruleset) && { roster: href('import', { from: 'roster' }) }),
    },
  });
}
