import { useEffect, type MouseEvent } from 'react';
import { thingName, type Revisions } from '../../campaign/revisions.ts';
import { capitalised } from '../../kernel/phrases.ts';
import { useCampaign } from '../campaign/context.ts';
import { MadeBy } from '../journal/made-by.tsx';
import { Button } from '../ui/button.tsx';
import { Notice } from '../ui/notice.tsx';
import { thingText } from './thing-text.ts';
import type { Revising } from './use-revising.ts';

const MOST_SHOWN = 10;

interface ClashNoticeProps {
  of: Pick<Revising<never>, 'clash' | 'reset'>;
  /** The words on the button that replaces their version. */
  action?: string;
  /** Saves the form as it now stands, or is false while it cannot be. By default the same change is sent again. */
  onInsist?: ((theirs: Revisions) => void) | false;
}

function bringIntoView(notice: HTMLElement | null): void {
  notice?.scrollIntoView({ block: 'center' });
}

/** Shows the version that someone else saved first. Only its own button replaces that: Save is refused again. */
export function ClashNotice({ of: { clash, reset }, action = 'Save mine instead', onInsist }: ClashNoticeProps) {
  const { view } = useCampaign();
  // A clash goes with the form that it was about.
  useEffect(() => reset, [reset]);
  if (!clash) return null;
  const { message, changed, theirs, insist } = clash;
  const press = ({ detail: clicks }: MouseEvent) => {
    // This button can appear under the pointer between the two halves of a double click on Save.
    if (clicks > 1) return;
    if (onInsist) onInsist(theirs);
    else insist();
  };
  const replace = (
    <Button disabled={onInsist === false} onClick={press}>
      {action}
    </Button>
  );
  return (
    <div role="alert" ref={bringIntoView}>
      <Notice tone="warn" actions={replace}>
        {message}
        {changed.slice(0, MOST_SHOWN).map(
          ({ id, value }) =>
            (value !== null || changed.length > 1) && (
              <p key={id} className="written">
                <strong>{changed.length > 1 ? capitalised(thingName(id)) : 'Their version'}:</strong>{' '}
                {thingText(view, id, value)} <MadeBy thing={id} />
              </p>
            ),
        )}
      </Notice>
    </div>
  );
}
