import { useState } from 'react';
import type { DiscordBot } from '../../server/api/index.ts';
import { commandId, commandsOf, type BoardScope } from '../campaign/command.ts';
import { useCampaign } from '../campaign/context.ts';
import { Field } from '../ui/fields.tsx';
import { ID_PATTERN, idIn } from './form.ts';

interface IdProps {
  label: string;
  value: string;
  onChange: (id: string) => void;
}

export function IdField({ label, value, onChange }: IdProps) {
  return (
    <Field label={label}>
      <input
        required
        pattern={ID_PATTERN}
        title="A number of about 18 digits. With Developer Mode on, right-click it in Discord and copy its id."
        inputMode="numeric"
        autoComplete="off"
        value={value}
        onChange={({ target }) => onChange(idIn(target.value))}
      />
    </Field>
  );
}

const BY_ID = 'by-id';

/** One of the channels that the bot sees or, for any other, its id. */
export function ChannelField({ bot: { channels }, value, onChange }: Omit<IdProps, 'label'> & { bot: DiscordBot }) {
  const [typing, setTyping] = useState(false);
  const listed = value === '' ? channels.length > 0 : channels.some(({ id }) => id === value);
  if (typing || !listed) return <IdField label="Channel id or link" value={value} onChange={onChange} />;
  const pick = (id: string) => {
    setTyping(id === BY_ID);
    onChange(id === BY_ID ? '' : id);
  };
  return (
    <Field label="Channel">
      <select required value={value} onChange={({ target }) => pick(target.value)}>
        <option value="">Choose…</option>
        {[...new Set(channels.map(({ server }) => server))].map((server) => (
          <optgroup key={server} label={server}>
            {channels
              .filter((channel) => channel.server === server)
              .map(({ id, name }) => (
                <option key={id} value={id}>
                  #{name}
                </option>
              ))}
          </optgroup>
        ))}
        <option value={BY_ID}>Another, by its id…</option>
      </select>
    </Field>
  );
}

type Charge = Omit<BoardScope, 'name'>;

interface CommandProps {
  label: string;
  value: Charge | null;
  /** What having none is called, where that is allowed. */
  none?: string;
  prefix?: string;
  onChange: (command: Charge | null) => void;
}

export function CommandField({ label, value, none, prefix = '', onChange }: CommandProps) {
  const { view, seat } = useCampaign();
  const commands = commandsOf(view, seat);
  const chosen = value ? commandId(value) : '';
  if (value && !commands.some((command) => commandId(command) === chosen))
    commands.push({ ...value, name: `${value.battlegroup ?? value.side} (no units)` });
  const pick = (id: string) => {
    const command = commands.find((each) => commandId(each) === id);
    onChange(command ? { side: command.side, battlegroup: command.battlegroup } : null);
  };
  return (
    <Field label={label}>
      <select value={chosen} onChange={({ target }) => pick(target.value)}>
        {none && <option value="">{none}</option>}
        {commands.map((command) => (
          <option key={commandId(command)} value={commandId(command)}>
            {`${prefix}${command.name}${command.battlegroup === null ? ' (whole side)' : ''}`}
          </option>
        ))}
      </select>
    </Field>
  );
}
