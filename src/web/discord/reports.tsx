import type { DiscordBot, DiscordSetup } from '../../server/api/index.ts';
import { commandId, commandsOf, type BoardScope } from '../campaign/command.ts';
import { useCampaign } from '../campaign/context.ts';
import { Disclosure } from '../ui/disclosure.tsx';
import { Field } from '../ui/fields.tsx';
import { Section } from '../ui/shell.tsx';
import type { PartProps } from './form.ts';
import { ChannelField } from './pickers.tsx';

type Report = DiscordSetup['reports'][number];
type ReportsProps = PartProps & { saved: DiscordSetup; bot: DiscordBot };

const isFor = (command: BoardScope, { side, battlegroup }: Report) =>
  side === command.side && (battlegroup ?? null) === command.battlegroup;

export function Reports(props: ReportsProps) {
  const { view, seat } = useCampaign();
  const commands = commandsOf(view, seat);
  // A place stays on the list after its battlegroup has gone, so that it can be unlinked.
  const gone = props.saved.reports.flatMap((report) =>
    report.battlegroup === undefined || commands.some((command) => isFor(command, report))
      ? []
      : { side: report.side, battlegroup: report.battlegroup, name: `${report.battlegroup} (no units)` },
  );
  const rows = (listed: BoardScope[]) => (
    <ul className="card list discord-rows">
      {listed.map((command) => (
        <Place key={commandId(command)} command={command} {...props} />
      ))}
    </ul>
  );
  const groups = [...commands.filter(({ battlegroup }) => battlegroup !== null), ...gone];
  return (
    <Section title="Reports">
      <p className="muted">
        When you publish a round, each side gets its own headline and maps, with only what it knows. A battlegroup’s
        dispatch goes to its orders channel, or else to its side’s place.
      </p>
      {rows(commands.filter(({ battlegroup }) => battlegroup === null))}
      {groups.length > 0 && (
        <Disclosure
          summary="Give a battlegroup’s dispatch a place of its own"
          open={props.saved.reports.some(({ battlegroup }) => battlegroup !== undefined)}
        >
          {rows(groups)}
        </Disclosure>
      )}
    </Section>
  );
}

function Place({ command, setup: { reports }, saved, bot, onChange }: ReportsProps & { command: BoardScope }) {
  const { side, battlegroup, name } = command;
  const readers = { side, ...(battlegroup !== null && { battlegroup }) };
  const report = reports.find((each) => isFor(command, each));
  const held = saved.reports.some((each) => isFor(command, each) && 'webhook' in each);
  const change = (changed: Report | undefined) =>
    onChange({ reports: [...reports.filter((each) => each !== report), ...(changed ? [changed] : [])] });
  const blanks: Record<string, Report> = {
    channel: { ...readers, channel: '' },
    webhook: { ...readers, webhook: null },
  };
  const way = report && ('channel' in report ? 'channel' : 'webhook');
  return (
    <li>
      <Field label={`${battlegroup === null ? 'Reports' : 'Dispatches'} for ${name}`}>
        <select value={way ?? ''} onChange={({ target }) => change(blanks[target.value])}>
          <option value="">Have no place of their own</option>
          <option value="channel" disabled={bot.state === 'off'}>
            Go to a channel, by the bot{bot.state === 'off' && ' (it has no token)'}
          </option>
          <option value="webhook">Go to a webhook</option>
        </select>
      </Field>
      {report && 'channel' in report && (
        <ChannelField bot={bot} value={report.channel} onChange={(channel) => change({ ...readers, channel })} />
      )}
      {report && 'webhook' in report && (
        <Field label="Webhook URL">
          <input
            type="url"
            required={!held}
            autoComplete="off"
            placeholder={held ? 'Saved and hidden. Paste another to replace it' : 'https://discord.com/api/webhooks/…'}
            value={report.webhook ?? ''}
            onChange={({ target }) => change({ ...readers, webhook: target.value || null })}
          />
        </Field>
      )}
    </li>
  );
}
