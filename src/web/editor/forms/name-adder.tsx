import { Plus } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { matchWord } from '../../../kernel/index.ts';
import { Button } from '../../ui/button.tsx';
import { Field } from '../../ui/fields.tsx';

interface NameAdderProps {
  label: string;
  taken: readonly string[];
  suggestions?: readonly string[];
  /** More fields, between the name and the button. */
  children?: ReactNode;
  onAdd: (name: string) => void;
}

/** Asks for a new entry's name. */
export function NameAdder({ label, taken, suggestions = [], children, onAdd }: NameAdderProps) {
  const list = useId();
  const [text, setText] = useState('');
  const name = text.trim();
  const isTaken = matchWord(name, taken) !== undefined || name in Object.prototype;
  return (
    <form
      className="editor-adder"
      onSubmit={(event) => {
        event.preventDefault();
        if (name === '' || isTaken) return;
        onAdd(name);
        setText('');
      }}
    >
      <Field label={label} error={isTaken ? 'That name is taken.' : null}>
        <input
          required
          autoComplete="off"
          placeholder="A name"
          list={list}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
      </Field>
      <datalist id={list}>
        {suggestions.map((suggestion) => (
          <option key={suggestion} value={suggestion} />
        ))}
      </datalist>
      {children}
      <Button type="submit" icon={Plus}>
        Add
      </Button>
    </form>
  );
}
