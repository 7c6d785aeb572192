import { Gavel } from 'lucide-react';
import type { Concern, Matter } from '../../../campaign/queue/index.ts';
import { idOf, revisionOf } from '../../../campaign/revisions.ts';
import { lookUp } from '../../../kernel/index.ts';
import type { Overrule } from '../../../rulesets/meta-campaign/index.ts';
import { Form, TextField } from '../../campaign/fields.tsx';
import { useOpenForm } from '../../campaign/use-open-form.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { classes } from '../../ui/classes.ts';
import type { useAmend } from '../actions.ts';
import type { Aspect, Desk } from '../desk.ts';
import { overruleFrom } from '../overrule.ts';

/** What a GM who objects to a matter most likely wants to change. */
const ASPECTS: Partial<Record<Concern, Aspect>> = {
  'silent-death': 'outcome',
  death: 'outcome',
  special: 'ruling',
  problem: 'order',
  failure: 'outcome',
  blocked: 'outcome',
  short: 'outcome',
  halted: 'outcome',
  dice: 'outcome',
  silence: 'order',
};

interface MatterLineProps {
  desk: Desk;
  matter: Matter;
  settled: boolean;
  amend: ReturnType<typeof useAmend>;
}

/** The line whose gavel was last pressed. The queue is scrolled to it when the GM comes back from the form. */
let leftAt: string | undefined;

function returnTo(line: HTMLElement | null): void {
  if (!line || line.dataset.matter !== leftAt) return;
  leftAt = undefined;
  line.scrollIntoView({ block: 'center' });
}

export function MatterLine({ desk, matter, settled, amend }: MatterLineProps) {
  const { concern, subject, unit, about, text, answer } = matter;
  const name = `${concern} ${subject}`;
  const overrule = (id: string) => {
    leftAt = name;
    desk.overrule(id, ASPECTS[concern]);
  };
  return (
    <li ref={returnTo} data-matter={name} className={classes('matter', settled && 'settled')}>
      <label className="check">
        <input
          type="checkbox"
          aria-label={`Tick off ${subject}`}
          checked={settled}
          disabled={answer !== undefined}
          onChange={({ target }) => desk.queue.tick([matter], target.checked)}
        />
      </label>
      <button
        type="button"
        className="matter-text"
        title="Show it on the map"
        onClick={() => unit !== undefined && desk.show(unit)}
      >
        <span>
          <span className="callsign">{subject}</span> <span className="small muted">{about}</span>
        </span>
        <span className="small written">{text}</span>
        {answer && <span className="small written good toned">{answer}</span>}
      </button>
      {unit !== undefined && (
        <>
          <Remedy {...{ desk, matter, unit, settled, amend }} />
          <IconButton icon={Gavel} label={`Overrule ${unit}`} onClick={() => overrule(unit)} />
        </>
      )}
    </li>
  );
}

/** The usual answer to a matter, given without leaving the queue. */
function Remedy({ desk, matter: { concern, answer }, unit, settled, amend }: MatterLineProps & { unit: string }) {
  const [typed, setRuling] = useOpenForm<string>(`ruling.${concern}.${unit}`);
  const ruling = typed ?? '';
  const stored = lookUp(desk.draft.overrules, unit);
  const busy = lookUp(amend.sending?.overrules ?? {}, unit) !== undefined;
  const save = (form: Overrule) =>
    amend.mutate({
      overrules: { [unit]: overruleFrom(form, stored ?? {}, undefined) },
      seen: { [idOf('overrule', unit)]: revisionOf(stored) },
    });
  const button = (words: string, name: string, form: Overrule) => (
    <Button aria-label={name} busy={busy} onClick={() => save(form)}>
      {words}
    </Button>
  );
  const sparing = (spare?: true) => ({ ...stored, spare, outcome: { ...stored?.outcome, health: undefined } });

  if (concern === 'stale') return stored && button('Remove', `Remove the overrule of ${unit}`, {});
  if (concern === 'death' || concern === 'silent-death') {
    const undoes = answer !== undefined && (stored?.spare ?? stored?.outcome?.health) !== undefined;
    return undoes
      ? button('Undo', `Undo the outcome of ${unit}`, sparing())
      : button('Spare', `Spare ${unit}`, sparing(true));
  }
  if (concern !== 'special' || settled) return null;
  return (
    <Form onSubmit={() => save({ ...stored, ruling })}>
      <TextField label={`Your ruling for ${unit}`} rows={2} value={ruling} onChange={setRuling} />
      <Button type="submit" aria-label={`Give ${unit} the ruling`} disabled={!ruling.trim()} busy={busy}>
        Give the ruling
      </Button>
    </Form>
  );
}
