import { CloudFog, Pencil, Trash2, Zap } from 'lucide-react';
import type { ReactNode } from 'react';
import { draftThings, idOf, revisionsOf } from '../../campaign/revisions.ts';
import { must } from '../../kernel/index.ts';
import { sideName } from '../../kernel/phrases.ts';
import type { Draft } from '../../server/api/index.ts';
import { useCampaign } from '../campaign/context.ts';
import { ClashNotice } from '../clashes/clash-notice.tsx';
import { MadeBy } from '../journal/made-by.tsx';
import { editText, overruleText, STAGE_NAMES } from '../orders/edit-wording.ts';
import { Badge } from '../ui/badge.tsx';
import { Button, IconButton } from '../ui/button.tsx';
import { Section } from '../ui/shell.tsx';
import { useAmend } from './actions.ts';
import type { Desk } from './desk.ts';
import { NEW_EFFECT } from './edits/pieces.tsx';

export const changeCount = ({ overrules, interludes }: Draft): number =>
  Object.keys(overrules).length + interludes.length;

/** The GM's overrules and events. They last however often the round is resolved. */
export function Changes({ desk: { draft, overrule, openEvent } }: { desk: Desk }) {
  const { view } = useCampaign();
  const amend = useAmend();
  const { interludes, interludeIds } = draft;
  const seen = (id: string) => revisionsOf(draftThings(draft), [id]);
  const overrules = Object.entries(draft.overrules);
  return (
    <>
      <ClashNotice of={amend} action="Remove it anyway" />
      <Section title="Overrules">
        {overrules.length === 0 && (
          <p className="muted">
            None. Tap a unit on the map, or the gavel by a line of the log, to have the last word.
          </p>
        )}
        <ul className="list">
          {overrules.map(([unit, ruled]) => {
            const reasons = new Set(draft.stale.flatMap((stale) => (stale.unit === unit ? stale.reason : [])));
            return (
              <Change
                key={unit}
                name={`the overrule of ${unit}`}
                onEdit={() => overrule(unit)}
                onRemove={() => amend.mutate({ overrules: { [unit]: null }, seen: seen(idOf('overrule', unit)) })}
              >
                <span className="callsign">{unit}</span> {reasons.size > 0 && <Badge tone="warn">Stale</Badge>}
                <p className="small written">{overruleText(view, ruled, unit)}</p>
                <p className="small warn toned">{[...reasons].join(' ')}</p>
                <MadeBy thing={idOf('overrule', unit)} />
              </Change>
            );
          })}
        </ul>
      </Section>
      <Section title="Events">
        {interludes.length === 0 && (
          <p className="muted">None. An event is narration, an ambush or a change in the weather.</p>
        )}
        <ul className="list">
          {interludeIds.map((id, index) => {
            const { stage, text, audience, edits = [] } = must(interludes[index]);
            return (
              <Change
                key={id}
                name={`event ${index + 1}`}
                onEdit={() => openEvent(id)}
                onRemove={() => amend.mutate({ interludesById: { [id]: null }, seen: seen(idOf('event', id)) })}
              >
                <strong>{STAGE_NAMES[stage]}</strong>{' '}
                {text && audience && (
                  <Badge>{audience.map((side) => sideName(view, side)).join(', ') || 'Only you'}</Badge>
                )}
                <p className="small written">{text}</p>
                <p className="small muted">{edits.map((edit) => editText(view, edit)).join(' · ')}</p>
                <MadeBy thing={idOf('event', id)} />
              </Change>
            );
          })}
        </ul>
        <div className="row tight">
          <Button className="grow" icon={Zap} onClick={() => openEvent(null)}>
            Write an event
          </Button>
          <Button className="grow" icon={CloudFog} onClick={() => openEvent(null, NEW_EFFECT)}>
            Add an effect
          </Button>
        </div>
      </Section>
    </>
  );
}

interface ChangeProps {
  name: string;
  onEdit: () => void;
  onRemove: () => void;
  children: ReactNode;
}

function Change({ name, onEdit, onRemove, children }: ChangeProps) {
  return (
    <li className="row tight gm-line">
      <div className="grow">{children}</div>
      <IconButton icon={Pencil} label={`Change ${name}`} onClick={onEdit} />
      <IconButton icon={Trash2} label={`Remove ${name}`} onClick={onRemove} />
    </li>
  );
}
