import { useId } from 'react';
import type { Anchor } from '../../formats/tabletop/index.ts';
import { Field } from '../ui/fields.tsx';
import { Notice } from '../ui/notice.tsx';
import { Section } from '../ui/shell.tsx';

interface LineUpProps {
  anchors: readonly Anchor[];
  /** The tokens that a point may be named by. */
  tokens: readonly string[];
  /** How the table lies now, or what is wrong with the points. */
  outcome: { description?: string; mistake?: string };
  onChange: (anchors: Anchor[]) => void;
}

const UNSET: Anchor = { table: '', map: '' };

export const completeAnchors = (anchors: readonly Anchor[]): Anchor[] =>
  anchors.filter(({ table, map }) => table.trim() !== '' && map.trim() !== '');

/** Two spots that are known both on the table and on the map. */
export function LineUp({ anchors, tokens, outcome, onChange }: LineUpProps) {
  const list = useId();
  const pair = [anchors[0] ?? UNSET, anchors[1] ?? UNSET];
  const change = (index: number, part: Partial<Anchor>) =>
    onChange(pair.map((anchor, at) => (at === index ? { ...anchor, ...part } : anchor)));
  return (
    <Section title="Line the table up">
      <p className="small muted">
        Name two tokens far apart, or two X,Z spots on the table, and say where each is on the map: a tile, or [x, y] in
        inches.
      </p>
      <datalist id={list}>
        {tokens.slice(0, 500).map((id) => (
          <option key={id} value={id} />
        ))}
      </datalist>
      <div className="columns">
        {pair.map(({ table, map }, index) => (
          <div key={index} className="row">
            <Field className="grow" label={`Table point ${index + 1}`}>
              <input list={list} value={table} onChange={({ target }) => change(index, { table: target.value })} />
            </Field>
            <Field className="grow" label={`Map point ${index + 1}`}>
              <input value={map} onChange={({ target }) => change(index, { map: target.value })} />
            </Field>
          </div>
        ))}
      </div>
      <div role="status">
        <Notice tone={outcome.mistake ? 'bad' : 'info'}>{outcome.mistake ?? outcome.description}</Notice>
      </div>
    </Section>
  );
}
