import { lookUp, type DataPath } from '../../../kernel/index.ts';
import { EDITIONS } from '../../../rulesets/meta-campaign/index.ts';
import { Section } from '../../ui/shell.tsx';
import { Tabs } from '../../ui/tabs.tsx';
import { useParam } from '../../ui/use-param.ts';
import { BasisNote } from '../forms/basis-note.tsx';
import { labelOfField } from '../forms/context.ts';
import { Group } from '../forms/schema-field.tsx';
import { valueAt, type Fields } from '../model/data.ts';
import { idleNumbers } from '../model/editions.ts';
import { gameOf, type EditedGame, type RuleDataByName } from '../model/games.ts';
import { groupAt, inFormOrder, shapeAt } from '../model/shape.ts';
import { basisOfNumber } from '../model/tables.ts';
import { TableForm } from './table-form.tsx';

export interface RuleTablesProps {
  game: EditedGame;
  /** What the changes are laid over: the bundled tables, or a running campaign's. */
  base: RuleDataByName;
  changes: Fields;
  onChange: (path: DataPath, value: unknown) => void;
}

/** Forms for a game's unit types, its other tables and its numbers. */
export function RuleTables(props: RuleTablesProps) {
  const { game } = props;
  const [asked, ask] = useParam('table');
  const names = [...new Set(['types', ...Object.keys(game.bundled).filter((name) => name !== 'rules'), 'rules'])];
  const tabs = names
    .filter((name) => shapeAt(game.shape, [name]))
    .map((value) => ({ value, label: labelOfField(value) }));
  const table = tabs.find(({ value }) => value === asked)?.value ?? 'types';
  return (
    <Tabs label="Tables" tabs={tabs} value={table} onChange={ask}>
      {table === 'rules' ? <Numbers {...props} /> : <TableForm key={table} table={table} {...props} />}
      <p className="small muted">
        <span className="editor-basis plain">house</span> is Sandtable’s own figure and{' '}
        <span className="editor-basis plain">ruling</span> its reading of the text: neither is official.{' '}
        <span className="editor-basis good">source</span> and <span className="editor-basis good">published</span> come
        from the game’s makers or players.
      </p>
    </Tabs>
  );
}

/** An edition's own numbers and switches come first, and then those that it shares. */
function Numbers(props: RuleTablesProps) {
  const { game, base } = props;
  const idle = game.edition ? idleNumbers(game.edition) : [];
  const names = Object.keys(base.rules ?? {}).filter((name) => !idle.includes(name));
  const shared = names.filter((name) => name in (gameOf({ ruleset: game.ruleset.id }).bundled.rules ?? {}));
  if (!game.edition || shared.length === names.length) return <SomeNumbers names={names} {...props} />;
  const own = inFormOrder(groupAt(game.shape, ['rules'])).filter(
    (name) => names.includes(name) && !shared.includes(name),
  );
  return (
    <>
      <Section title={EDITIONS[game.edition].title}>
        <SomeNumbers names={own} {...props} />
      </Section>
      <Section title="In every edition">
        <SomeNumbers names={shared} {...props} />
      </Section>
    </>
  );
}

function SomeNumbers({ game, base, changes, names, onChange }: RuleTablesProps & { names: string[] }) {
  const shape = groupAt(game.shape, ['rules']);
  return (
    <div className="card editor-numbers">
      <Group
        shape={shape}
        names={names}
        path={['rules']}
        value={changes.rules}
        usual={base.rules}
        noteOn={(name, inner) => (
          <BasisNote
            shape={inner}
            basis={basisOfNumber(game, name, inner)}
            bundled={lookUp(game.bundled.rules ?? {}, name)}
            now={valueAt(changes, ['rules', name]) ?? valueAt(base, ['rules', name])}
          />
        )}
        onChange={(rules) => onChange(['rules'], rules)}
      />
    </div>
  );
}
