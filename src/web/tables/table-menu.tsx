import {
  BookOpen,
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
import { Button, IconButton } from '../ui/button.tsx';
import { Confirm, Dialog } from '../ui/dialog.tsx';
import { Menu, MenuItem } from '../ui/menu.tsx';
import { RuleBook } from '../ui/rule-book.tsx';
import { useStore } from '../ui/store.ts';
import { useParam } from '../ui/use-param.ts';
import { sideName, useTable } from './context.ts';
import { setTaught, taught } from './hint.tsx';
import { Invite } from './invite.tsx';
import { DRASTIC } from './turn.tsx';
import { recall, remember } from '../ui/remembered.ts';

/** `onHandOver` draws the curtain, on one screen. */
export function TableMenu({ onHandOver }: { onHandOver?: () => void }) {
  const { position, prompt, ruleset, play } = useTable();
  const navigate = useNavigate();
  const { search } = useLocation();
  const [opponent, setOpponent] = useParam('invite');
  const primed = `primer.${ruleset.id}`;
  const [open, setOpen] = useState(() => (recall(primed) === null && position.toAct !== null ? 'briefing' : null));
  const hints = useStore(taught) !== null;
  const close = () => setOpen(null);
  const drastic = prompt.actions.filter(({ kind }) => DRASTIC.includes(kind));
  const confirming = drastic.find(({ kind }) => kind === open);
  const briefed = () => {
    remember(primed, 'read');
    close();
  };

  const dialogs = (
    <>
      {opponent !== null && <Invite position={position} opponent={opponent} onClose={() => setOpponent(null)} />}
      {open === 'invite' && <Invite position={position} onClose={close} />}
      {open === 'briefing' && opponent === null && <Briefing onClose={briefed} />}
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
          title={`${confirming.label}?`}
          action={confirming.kind === 'resign' ? 'Resign' : 'Pass'}
          danger={confirming.kind === 'resign'}
          onClose={close}
          onConfirm={() => {
            play(confirming.line);
            close();
          }}
        >
          <p>
            {confirming.kind === 'resign' ? 'Your opponent wins at once.' : 'Your units do nothing more in this round.'}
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

function Briefing({ onClose }: { onClose: () => void }) {
  const { position, ruleset } = useTable();
  return (
    <Dialog title={position.title} onClose={onClose}>
      {position.seat.side !== null && <p className="eyebrow">You command {sideName(position, position.seat.side)}</p>}
      {position.briefing && <p className="written">{position.briefing}</p>}
      <h3>How to play {ruleset.title}</h3>
      <ol className="primer">
        {ruleset.primer?.steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
        <li>Tap a unit, then a place to move to or an enemy to attack. You see the odds before you confirm.</li>
      </ol>
      <div className="actions">
        <Button look="primary" onClick={onClose}>
          To the table
        </Button>
      </div>
    </Dialog>
  );
}
