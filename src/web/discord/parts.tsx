import { Plus, X } from 'lucide-react';
import { counted } from '../../kernel/index.ts';
import type { DiscordBot } from '../../server/api/index.ts';
import { commandId, commandsOf } from '../campaign/command.ts';
import { useCampaign } from '../campaign/context.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { Field } from '../ui/fields.tsx';
import { Section } from '../ui/shell.tsx';
import { replaced, type PartProps } from './form.ts';
import { ChannelField, CommandField, IdField } from './pickers.tsx';

const REMINDER_HOURS = [1, 2, 6, 12, 24, 48];

export function OrdersChannels({ setup, bot, onChange }: PartProps & { bot: DiscordBot }) {
  const { view, seat } = useCampaign();
  const { channels, remindHours } = setup;
  const free = commandsOf(view, seat).filter(
    (command) => !channels.some((link) => commandId(link) === commandId(command)),
  );
  const next = free.find(({ battlegroup }) => battlegroup !== null) ?? free[0];
  const hours = [...new Set([...REMINDER_HOURS, remindHours ?? 1])].sort((a, b) => a - b);
  const add = next && (
    <Button
      icon={Plus}
      disabled={bot.state === 'off'}
      onClick={() =>
        onChange({ channels: [...channels, { channel: '', side: next.side, battlegroup: next.battlegroup }] })
      }
    >
      Add a channel
    </Button>
  );
  return (
    <Section title="Orders channels" actions={add}>
      <p className="muted">
        {bot.state === 'off'
          ? 'Only the bot can read a channel, and it has no token yet.'
          : 'The bot reads posts here and in their threads from now on, and answers with that side’s map. Keep other sides out of each.'}
      </p>
      <ul className="card list discord-rows">
        {channels.map((link, index) => {
          const change = (changed: typeof link | null) => onChange({ channels: replaced(channels, index, changed) });
          return (
            <li key={index}>
              <CommandField label="Orders of" value={link} onChange={(command) => change({ ...link, ...command })} />
              <ChannelField bot={bot} value={link.channel} onChange={(channel) => change({ ...link, channel })} />
              <IconButton icon={X} label="Unlink this channel" onClick={() => change(null)} />
            </li>
          );
        })}
        <li>
          <Field label="Remind those who are missing">
            <select
              value={remindHours ?? ''}
              onChange={({ target }) => onChange({ remindHours: Number(target.value) || null })}
            >
              {hours.map((count) => (
                <option key={count} value={count}>
                  {counted(count, 'hour')} before the deadline
                </option>
              ))}
              <option value="">Never</option>
            </select>
          </Field>
        </li>
      </ul>
    </Section>
  );
}

export function Staff({ setup: { staff, channels }, onChange }: PartProps) {
  const { view } = useCampaign();
  // A new row is a Tac-Com's, since a slip there gives less away.
  const { side, battlegroup } = channels[0] ?? { side: view.sides[0]?.id ?? '', battlegroup: null };
  const add = (
    <Button
      icon={Plus}
      onClick={() => onChange({ staff: [...staff, { user: '', name: null, command: { side, battlegroup } }] })}
    >
      Add a person
    </Button>
  );
  return (
    <Section title="GM and Tac-Coms" actions={add}>
      <p className="muted">
        They can post orders for the units in their charge. Players need no listing: the bot knows them by the Discord
        id in the roster, or when they claim a callsign with <code>/link</code>.
      </p>
      {staff.length > 0 && (
        <ul className="card list discord-rows">
          {staff.map((person, index) => {
            const change = (changed: typeof person | null) => onChange({ staff: replaced(staff, index, changed) });
            return (
              <li key={index}>
                <CommandField
                  label="Role"
                  none="GM"
                  prefix="Tac-Com of "
                  value={person.command}
                  onChange={(command) => change({ ...person, command })}
                />
                <div className="row">
                  <IdField label="User id" value={person.user} onChange={(user) => change({ ...person, user })} />
                  <Field label="Name (optional)">
                    <input
                      maxLength={100}
                      value={person.name ?? ''}
                      onChange={({ target }) => change({ ...person, name: target.value.trimStart() || null })}
                    />
                  </Field>
                </div>
                <IconButton icon={X} label="Remove this person" onClick={() => change(null)} />
              </li>
            );
          })}
        </ul>
      )}
    </Section>
  );
}
