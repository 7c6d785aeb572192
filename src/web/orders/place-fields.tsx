import { MapPin, Plus, X } from 'lucide-react';
import { useState } from 'react';
import { labelAt, type Point } from '../../geometry/index.ts';
import type { Board } from '../../kernel/index.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { Field } from '../ui/fields.tsx';
import type { Aim } from './blanks.ts';
import type { PlaceBlank } from './draft.ts';
import { placeAdvice, placesNamed } from './places.ts';
import type { Composer } from './use-composer.ts';

interface PlaceInputProps {
  board: Board;
  label: string;
  action: string;
  onPlaces: (points: Point[]) => void;
  /** For an owner that heeds the text as it is typed, and clears it in `onPlaces`. Without one, leaving the field adds it. */
  typing?: { text: string; onChange: (text: string) => void };
}

/** The keyboard's way to tap the map: type a tile or a named place. */
export function PlaceInput({ board, label, action, onPlaces, typing }: PlaceInputProps) {
  const [own, setOwn] = useState('');
  const { text, onChange } = typing ?? { text: own, onChange: setOwn };
  const [error, setError] = useState<string | null>(null);
  const submit = () => {
    const points = placesNamed(board, text);
    setError(points ? null : placeAdvice(board));
    if (!points) return;
    onPlaces(points);
    setOwn('');
  };
  return (
    <form
      className="place-input grow"
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
      onBlur={({ currentTarget, relatedTarget }) => {
        if (!typing && text.trim() !== '' && !currentTarget.contains(relatedTarget)) submit();
      }}
    >
      <Field label={label} unlabelled error={error} className="grow">
        <input
          placeholder="or type a tile"
          autoCapitalize="characters"
          autoComplete="off"
          enterKeyHint="done"
          value={text}
          onChange={({ target }) => onChange(target.value)}
        />
      </Field>
      <Button type="submit" icon={Plus}>
        {action}
      </Button>
    </form>
  );
}

/** Makes the next tap on the map fill this blank. */
export function AimButton({ composer, aim, label }: { composer: Composer; aim: Aim; label: string }) {
  return (
    <IconButton
      look={undefined}
      icon={MapPin}
      label={`${label}: pick on the map`}
      aria-pressed={composer.aim === aim}
      onClick={() => composer.aimAt(aim)}
    />
  );
}

function PlaceChip({ name, onRemove }: { name: string; onRemove: () => void }) {
  return (
    <Button aria-label={`Remove ${name}`} onClick={onRemove}>
      {name} <X className="muted" />
    </Button>
  );
}

const typingIn = (composer: Composer, blank: PlaceBlank): PlaceInputProps['typing'] => ({
  text: composer.unadded[blank] ?? '',
  onChange: (text) => composer.set({ unadded: { ...composer.unadded, [blank]: text } }),
});

export function RouteField({ composer }: { composer: Composer }) {
  const { board } = composer.view;
  const { path = [] } = composer.draft;
  return (
    <fieldset className="stack tight">
      <legend className="eyebrow">Route</legend>
      {path.length > 0 && (
        <ol className="route row wrap tight">
          {path.map((point, index) => (
            <li key={index}>
              <PlaceChip
                name={labelAt(board.grid, point)}
                onRemove={() => composer.change({ path: path.toSpliced(index, 1) })}
              />
            </li>
          ))}
        </ol>
      )}
      <div className="place-input">
        <AimButton composer={composer} aim="path" label="Route" />
        <PlaceInput
          board={board}
          label="Next tile of the route"
          action="Add"
          typing={typingIn(composer, 'path')}
          onPlaces={() => composer.addTyped('path')}
        />
      </div>
    </fieldset>
  );
}

export function PlaceField({ composer, label }: { composer: Composer; label: string }) {
  const { board } = composer.view;
  const { at } = composer.draft;
  return (
    <fieldset>
      <legend className="eyebrow">{label}</legend>
      <div className="place-input">
        <AimButton composer={composer} aim="at" label={label} />
        {at && <PlaceChip name={labelAt(board.grid, at)} onRemove={() => composer.change({ at: undefined })} />}
        <PlaceInput
          board={board}
          label={label}
          action="Set"
          typing={typingIn(composer, 'at')}
          onPlaces={() => composer.addTyped('at')}
        />
      </div>
    </fieldset>
  );
}
