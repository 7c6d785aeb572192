import { SearchX } from 'lucide-react';
import { useDeferredValue, useMemo, type ReactNode } from 'react';
import { compareIds, counted } from '../../kernel/index.ts';
import { unitsOf, type Campaign } from '../../rulesets/meta-campaign/index.ts';
import { useCampaign } from '../campaign/context.ts';
import { PlaybackLog } from '../playback/playback-log.tsx';
import type { ReelLine } from '../playback/reel.ts';
import type { Playback } from '../playback/use-playback.ts';
import { Button } from '../ui/button.tsx';
import { Field, SearchField } from '../ui/fields.tsx';
import { Empty } from '../ui/states.tsx';
import { useTabState } from '../ui/use-tab-state.ts';
import { lineTest, TOPICS, type LogFilter, type Topic } from './log-filter.ts';

interface RoundLogProps {
  playback: Playback;
  /** The position that the round ends in, as the seat knows it. */
  view: Campaign;
  action?: (line: ReelLine) => ReactNode;
}

/** Each side, and then its battlegroups. */
function commandsIn(view: Campaign): { label: string; side: string; battlegroup?: string }[] {
  return view.sides.flatMap(({ id: side, name }) => {
    const groups = new Set(unitsOf(view).flatMap((unit) => (unit.side === side && unit.battlegroup) || []));
    const own = [...groups]
      .sort(compareIds)
      .map((battlegroup) => ({ label: `${name} · ${battlegroup}`, side, battlegroup }));
    return [{ label: name, side }, ...own];
  });
}

/** On a phone, what stands above the log would leave no room for a line of it. */
function makeRoom(search: HTMLElement | null): void {
  const panel = search?.closest('.panel');
  if (!search || !panel || panel.getBoundingClientRect().bottom - search.getBoundingClientRect().bottom > 240) return;
  search.closest('[role=tabpanel]')?.previousElementSibling?.scrollIntoView({ block: 'start' });
}

/** A round's log, with search and filters. They are still set after a look at one unit. */
export function RoundLog({ playback, view, action }: RoundLogProps) {
  const { status } = useCampaign();
  const [filter, setFilter] = useTabState<LogFilter>(`log.${status.id}.${view.viewer}.${view.round}`);
  const applied = useDeferredValue(filter);
  const { reel } = playback;
  const kept = useMemo(() => {
    const test = lineTest(view, applied ?? {});
    return test && new Set(reel.beats.flatMap(({ lines }) => lines.filter(test)));
  }, [view, applied, reel]);
  const commands = useMemo(() => commandsIn(view), [view]);
  const { search = '', topic = '', side, battlegroup } = filter ?? {};
  const set = (changes: LogFilter) => setFilter({ ...filter, ...changes });
  const total = reel.beats.flatMap(({ lines }) => lines).length;
  return (
    <>
      <div ref={makeRoom} className="stack tight" role="search">
        <SearchField
          label="Search the log"
          placeholder="Search for a callsign, player, tile or word"
          value={search}
          onChange={(words) => set({ search: words })}
        />
        <div className="row tight">
          <Field label="Which lines" unlabelled className="grow">
            <select
              value={topic}
              onChange={({ target }) => set({ topic: (target.value || undefined) as Topic | undefined })}
            >
              <option value="">Everything</option>
              {Object.entries(TOPICS).map(([value, label]) => (
                <option key={value} value={value}>
                  {label}
                </option>
              ))}
            </select>
          </Field>
          <Field label="Whose lines" unlabelled className="grow">
            <select
              value={commands.findIndex((command) => command.side === side && command.battlegroup === battlegroup)}
              onChange={({ target }) => {
                const command = commands[Number(target.value)];
                set({ side: command?.side, battlegroup: command?.battlegroup });
              }}
            >
              <option value={-1}>Everyone</option>
              {commands.map(({ label }, index) => (
                <option key={index} value={index}>
                  {label}
                </option>
              ))}
            </select>
          </Field>
        </div>
        {kept && (
          <div className="row spread">
            <p className="small muted" role="status">
              {kept.size} of {counted(total, 'line')}
            </p>
            <Button look="quiet" onClick={() => setFilter(null)}>
              Show every line
            </Button>
          </div>
        )}
      </div>
      {kept?.size === 0 && <Empty icon={SearchX} title="No line fits that" />}
      <PlaybackLog playback={playback} only={kept} action={action} />
    </>
  );
}
