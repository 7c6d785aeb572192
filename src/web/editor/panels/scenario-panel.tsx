import { DEFAULT_ROUNDS, must } from '../../../kernel/index.ts';
import { capitalised, roundWord } from '../../../kernel/phrases.ts';
import { EditionChoice } from '../../campaign/edition-choice.tsx';
import { Section } from '../../ui/shell.tsx';
import { Parts } from '../forms/schema-field.tsx';
import { groupAt } from '../model/shape.ts';
import { THING_LISTS } from '../model/things.ts';
import { underEdition } from '../model/work.ts';
import { useEditor } from '../use-editor.ts';
import { FileFields } from './file-fields.tsx';

const FIRST = ['title', 'round', 'rounds', 'briefing', 'points', 'first', 'teaching'];
const ELSEWHERE = [
  '$schema',
  'ruleset',
  'edition',
  'fog',
  'map',
  'sides',
  'season',
  'series',
  'tabletop',
  ...THING_LISTS,
];
const MISSION = ['deployment', 'waves', 'notes'];

export function ScenarioPanel() {
  const { game, file, set, edit } = useEditor();
  const { fields } = groupAt(game.shape, []);
  const rest = Object.keys(fields).filter(
    (name) => ![...FIRST, ...MISSION, ...ELSEWHERE].includes(name) && !(name in game.bundled),
  );
  return (
    <>
      <FileFields
        names={FIRST}
        labels={{ rounds: `${capitalised(roundWord(game.ruleset))} limit`, points: 'Points limit' }}
        usual={{ round: 1, rounds: DEFAULT_ROUNDS }}
      />
      {game.edition && (
        <div className="stack tight">
          <EditionChoice value={game.edition} onChange={(edition) => edit((before) => underEdition(before, edition))} />
          <p className="small muted">
            The types and numbers follow the edition. Whatever no longer fits is listed as a mistake, and Undo goes
            back.
          </p>
        </div>
      )}
      <Section title="Sides">
        {game.edition && <p className="small muted">The first side and its allies are drawn as friendly.</p>}
        <Parts
          shape={must(fields.sides)}
          path={['sides']}
          label="Sides"
          value={file.sides}
          onChange={(sides) => set(['sides'], sides)}
        />
      </Section>
      {'waves' in fields && (
        <Section title="The mission">
          <FileFields names={MISSION} labels={{ deployment: 'Deployment zones', notes: 'The GM’s notes' }} />
        </Section>
      )}
      {rest.length > 0 && (
        <Section title="More">
          <FileFields names={rest} />
        </Section>
      )}
    </>
  );
}
