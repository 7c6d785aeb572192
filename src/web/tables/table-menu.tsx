import {
  Bell,
  BookOpen,
  Bot,
  Clapperboard,
  EyeOff,
  FastForward,
  Flag,
  Lightbulb,
  Menu as MenuIcon,
  ScrollText,
  UserPlus,
} from 'lucide-react';
import { useState } from 'react';
import { createPortal } from 'react-dom';
import { useLocation, useNavigate } from 'react-router';
import { roundWord } from '../../kernel/phrases.ts';
import { IconButton } from '../ui/button.tsx';
import { Confirm, Dialog } from '../ui/dialog.tsx';
import { Menu, MenuItem } from '../ui/menu.tsx';
import { RuleBook } from '../ui/rule-book.tsx';
import { useStore } from '../ui/store.ts';
import { useParam } from '../ui/use-param.ts';
import { StandIn } from './absence.tsx';
import { Briefing, needsBriefing } from './briefing.tsx';
import { hasStandIn, isByLink, playsOneSide, sideName, useTable } from './context.ts';
import { setTaught, taught } from './hint.tsx';
import { Invite } from './invite.tsx';
import { TurnNotices } from './turn-notices.tsx';
import { DRASTIC } from './turn.tsx';

/** `onHandOver` draws the curtain, on one screen. */
export function TableMenu({ onHandOver }: { onHandOver?: () => void }) {
  const { position, prompt, ruleset, play } = useTable();
  const navigate = useNavigate();
  const { search } = useLocation();
  const [opponent, setOpponent] = useParam('invite');
  const [open, setOpen] = useState<string | null>(() => (needsBriefing(position) ? 'briefing' : null));
  const hints = useStore(taught) !== null;
  const close = () => setOpen(null);
  const drastic = prompt.actions.filter(({ kind }) => DRASTIC.includes(kind));
  const own = sideName(position, position.side);
  const other = position.sides.find(({ id }) => id !== position.side)?.name ?? '';
  const overDays = playsOneSide(position) && isByLink(position) && position.toAct !== null;
  const confirming = drastic.find(({ kind }) => kind === open);

  const dialogs = (
    <>
      {opponent !== null && <Invite position={position} opponent={opponent} onClose={() => setOpponent(null)} />}
      {open === 'invite' && <Invite position={position} onClose={close} />}
      {open === 'briefing' && opponent === null && <Briefing onClose={close} />}
      {open === 'notices' && <TurnNotices onClose={close} />}
      {open === 'stand-in' && position.side !== null && <StandIn side={position.side} onClose={close} />}
      {open === 'rules' && (
        <Dialog wide title={ruleset.title} onClose={close}>
          <RuleBook rules={ruleset.rules} />
        </Dialog>
      )}
      {confirming?.unavailable && (
        <Dialog title={confirming.label} onClose={close}>
          <p>{confirming.unavailable.reason}</p>
        </Dialog>
      )}
      {confirming && !confirming.unavailable && (
        <Confirm
          title={`${own}: ${confirming.label.toLowerCase()}?`}
          action={confirming.kind === 'resign' ? 'Resign' : 'Pass'}
          danger={confirming.kind === 'resign'}
          onClose={close}
          onConfirm={() => {
            play(confirming.line);
            close();
          }}
        >
          <p>
            {confirming.kind === 'resign'
              ? `The game ends at once, in victory for ${other}.`
              : `No unit of ${own} does anything more in this ${roundWord(ruleset)}.`}
          </p>
        </Confirm>
      )}
    </>
  );
  return (
    <>
      <Menu trigger={<IconButton icon={MenuIcon} label="Game menu" />}>
        <MenuItem icon={ScrollText} onSelect={() => setOpen('briefing')}>
          Briefing, and how to play
        </MenuItem>
        <MenuItem icon={BookOpen} onSelect={() => setOpen('rules')}>
          All the rules
        </MenuItem>
        <MenuItem icon={Lightbulb} onSelect={() => setTaught(hints ? null : [])}>
          {hints ? 'Stop the hints' : 'Show the hints again'}
        </MenuItem>
        <MenuItem icon={UserPlus} onSelect={() => setOpen('invite')}>
          Invite
        </MenuItem>
        <MenuItem icon={Clapperboard} onSelect={() => void navigate(`/tables/${position.id}/replay${search}`)}>
          Replay
        </MenuItem>
        {overDays && (
          <MenuItem icon={Bell} onSelect={() => setOpen('notices')}>
            Turn notices
          </MenuItem>
        )}
        {overDays && !hasStandIn(position) && (
          <MenuItem icon={Bot} onSelect={() => setOpen('stand-in')}>
            Let a bot play for me
          </MenuItem>
        )}
        {onHandOver && (
          <MenuItem icon={EyeOff} onSelect={onHandOver}>
            Hand the screen over
          </MenuItem>
        )}
        {drastic.map(({ kind, label, unavailable }) => (
          <MenuItem key={kind} icon={kind === 'resign' ? Flag : FastForward} onSelect={() => setOpen(kind)}>
            {unavailable ? `${label} (not now)` : label}
          </MenuItem>
        ))}
      </Menu>
      {/* Inside the bar they would take its dark colours. */}
      {createPortal(dialogs, document.body)}
    </>
  );
}
