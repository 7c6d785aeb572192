import { DEFAULT_ROUNDS, must } from '../../../kernel/index.ts';
import { Section } from '../../ui/shell.tsx';
import { Parts } from '../forms/schema-field.tsx';
import { groupAt } from '../model/shape.ts';
import { THING_LISTS } from '../model/things.ts';
import { useEditor } from '../use-editor.ts';
import { FileFields } from './file-fields.tsx';

const FIRST = ['title', 'round', 'rounds', 'briefing', 'points', 'first', 'teaching'];
const ELSEWHERE = ['$schema', 'ruleset', 'fog', 'map', 'sides', ...THING_LISTS];

export function ScenarioPanel() {
  const { game, file, set } = useEditor();
  const { fields } = groupAt(game.shape, []);
  const rest = Object.keys(fields).filter(
    (name) => ![...FIRST, ...ELSEWHERE].includes(name) && !(name in game.bundled),
  );
  return (
    <>
      <FileFields
        names={FIRST}
        labels={{ rounds: 'Round limit', points: 'Points limit' }}
        usual={{ round: 1, rounds: DEFAULT_ROUNDS }}
      />
      <Section title="Sides">
        <Parts
          shape={must(fields.sides)}
          path={['sides']}
          label="Sides"
          value={file.sides}
          onChange={(sides) => set(['sides'], sides)}
        />
      </Section>
      {rest.length > 0 && (
        <Section title="More">
          <FileFields names={rest} />
        </Section>
      )}
    </>
  );
}
