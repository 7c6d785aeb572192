import type { ReactNode } from 'react';
import { COMPASS, parseCompass } from '../../geometry/index.ts';
import { LIMITS } from '../../kernel/index.ts';
import { hasSteps, kindOfOrder, mechanismsOf } from '../../rulesets/meta-campaign/index.ts';
import { Disclosure } from '../ui/disclosure.tsx';
import { Checkbox, Choices, Field } from '../ui/fields.tsx';
import { groupNameFor, type Manner } from './unsent.ts';
import { takesPath, type OrderOption } from './options.ts';
import type { Composer } from './use-composer.ts';

const MANNERS: { value: Manner; label: string; detail: string }[] = [
  { value: 'group', label: 'As a group', detail: 'At the slowest pace' },
  { value: 'apart', label: 'Separately', detail: 'Each at its own pace' },
  { value: 'formation', label: 'In formation', detail: 'Keeping their spacing' },
];

/** What any order may have besides its own blanks. */
export function OrderExtras({
  composer,
  option,
  children,
}: {
  composer: Composer;
  option: OrderOption;
  children: ReactNode;
}) {
  const { view, units, unsent, manner, change } = composer;
  const { kind: type } = option;
  const moves = takesPath(option);
  // Where facing decides fights it has a field of its own.
  const faces = mechanismsOf(view).flankArc === 0;
  const many = units.length > 1;
  return (
    <>
      {many && moves && (
        <Choices
          label="They move"
          options={MANNERS}
          value={manner}
          onChange={(picked) => composer.set({ manner: picked })}
        />
      )}
      {type === 'stealth' ? (
        <Checkbox checked={unsent.attack === true} onChange={(on) => change({ attack: on || undefined })}>
          Attack all the same, and be seen
        </Checkbox>
      ) : (
        hasSteps(view) &&
        type !== 'join' &&
        type !== 'charge' &&
        kindOfOrder(view, type).attacks && (
          <Checkbox checked={unsent.attack === false} onChange={(on) => change({ attack: on ? false : undefined })}>
            Hold fire
          </Checkbox>
        )
      )}
      {(moves || type === 'join') && (
        <Checkbox checked={unsent.standing ?? false} onChange={(standing) => change({ standing })}>
          {moves ? 'Keep going in later rounds, to the end of the route' : 'Stay with the group in later rounds'}
        </Checkbox>
      )}
      <Disclosure
        summary={
          <>
            More options <span className="small muted">{faces && 'facing, '}role-play</span>
          </>
        }
      >
        <div className="row">
          {faces && (
            <Field label="End facing" className="grow">
              <select
                value={unsent.facing ?? ''}
                onChange={({ target }) => change({ facing: parseCompass(target.value) ?? undefined })}
              >
                <option value="">Any way</option>
                {COMPASS.map((point) => (
                  <option key={point}>{point}</option>
                ))}
              </select>
            </Field>
          )}
          {moves && (!many || manner === 'group') && (
            <Field label="Group name" className="grow">
              <input
                maxLength={200}
                placeholder={many ? groupNameFor(units) : 'For others to join'}
                value={unsent.group ?? ''}
                onChange={({ target }) => change({ group: target.value })}
              />
            </Field>
          )}
        </div>
        <Field label="Role-play" hint="It goes into the report, and is never read as an order.">
          <textarea
            rows={3}
            maxLength={LIMITS.textLength}
            value={unsent.rp ?? ''}
            onChange={({ target }) => change({ rp: target.value })}
          />
        </Field>
        {children}
        <Checkbox checked={composer.exact} onChange={(exact) => composer.set({ exact })}>
          Taps mean the exact spot, not the middle of the tile
        </Checkbox>
      </Disclosure>
    </>
  );
}
