import { useMemo, type ReactNode } from 'react';
import { must } from '../../kernel/index.ts';
import { commandId, commandsOf, isReady, type BoardScope } from '../campaign/command.ts';
import { useCampaign } from '../campaign/context.ts';
import { Field } from '../ui/fields.tsx';
import { useParam } from '../ui/use-param.ts';

/** The command named in the URL and, for a seat that has several, the field that changes it. */
export function useCommand(): [command: BoardScope, picker: ReactNode] {
  const { view, seat, status } = useCampaign();
  const [picked, pick] = useParam('command');
  const commands = useMemo(() => commandsOf(view, seat), [view, seat]);
  const command = commands.find((one) => commandId(one) === picked) ?? must(commands[0], 'a side to command');
  const picker = commands.length > 1 && (
    <Field label="Side or battlegroup" unlabelled className="grow">
      <select className="command-picker" value={commandId(command)} onChange={({ target }) => pick(target.value)}>
        {commands.map((one) => (
          <option key={commandId(one)} value={commandId(one)}>
            {one.battlegroup ? one.name : `All of ${one.name}`}
            {isReady(status, one) && ' (ready)'}
          </option>
        ))}
      </select>
    </Field>
  );
  return [command, picker];
}
