import { RotateCcw } from 'lucide-react';
import { useEffect, useEffectEvent, useRef } from 'react';
import { useCampaign } from '../campaign/context.ts';
import { Counter } from '../campaign/counter.tsx';
import { useCommands } from '../gm/actions.ts';
import { IconButton } from '../ui/button.tsx';

export function ColourCard({ side, battlegroup, colour }: Record<'side' | 'battlegroup' | 'colour', string>) {
  const { view } = useCampaign();
  const commands = useCommands(view, { done: `${battlegroup}’s colour is changed.` });
  const choose = (chosen: string | null) =>
    commands.mutate([{ type: 'colour-battlegroup', side, battlegroup, colour: chosen }]);
  const input = useRef<HTMLInputElement>(null);
  const picked = useEffectEvent(choose);
  // React's own `onChange` fires at every shade that the picker is dragged over.
  useEffect(() => {
    const box = input.current;
    const listening = new AbortController();
    box?.addEventListener('change', () => picked(box.value), { signal: listening.signal });
    if (box) box.value = colour;
    return () => listening.abort();
  }, [colour, commands.error]);
  return (
    <li className="card row">
      <Counter side={side} symbol="infantry" group={{ name: battlegroup, colour }} size={44} />
      <strong className="grow clip">{battlegroup}</strong>
      {view.colours?.some((chosen) => chosen.side === side && chosen.battlegroup === battlegroup) && (
        <IconButton icon={RotateCcw} label={`Give ${battlegroup} its usual colour`} onClick={() => choose(null)} />
      )}
      <input ref={input} type="color" aria-label={`Colour of ${battlegroup}`} />
    </li>
  );
}
