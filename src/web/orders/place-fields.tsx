import { MapPin, Plus, X } from 'lucide-react';
import { useState } from 'react';
import { labelAt, type Point } from '../../geometry/index.ts';
import type { Board } from '../../kernel/index.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { Field } from '../ui/fields.tsx';
import type { PlaceBlank } from './unsent.ts';
import type { TapField } from './options.ts';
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

export interface BlankProps {
  composer: Composer;
  label: string;
  /** The step that it is part of, if it is not the order's own. */
  step?: number | null;
}

/** Makes the next tap on the map fill this blank. */
export function AimButton({ composer, aim, label, step = null }: BlankProps & { aim: TapField }) {
  return (
    <IconButton
      look={undefined}
      icon={MapPin}
      label={`${label}: pick on the map`}
      aria-pressed={composer.aim === aim && (aim === 'path' || composer.step === step)}
      onClick={() => composer.aimAt(aim, step)}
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

export function Waypoints(props: { composer: Composer; path: readonly Point[]; onChange: (path: Point[]) => void }) {
  const { composer, path, onChange } = props;
  return (
    <ol className="route row wrap tight">
      {path.map((point, index) => (
        <li key={index}>
          <PlaceChip
            name={labelAt(composer.view.board.grid, point)}
            onRemove={() => onChange(path.toSpliced(index, 1))}
          />
        </li>
      ))}
    </ol>
  );
}

export function NextTile({ composer, action = 'Move' }: { composer: Composer; action?: string }) {
  return (
    <div className="place-input">
      <AimButton composer={composer} aim="path" label="Route" />
      <PlaceInput
        board={composer.view.board}
        label="Next tile of the route"
        action={action}
        typing={typingIn(composer, 'path')}
        onPlaces={() => composer.addTyped('path')}
      />
    </div>
  );
}

export function RouteField({ composer }: { composer: Composer }) {
  const { path = [] } = composer.unsent;
  return (
    <fieldset className="stack tight">
      <legend className="eyebrow">Route</legend>
      {path.length > 0 && (
        <Waypoints composer={composer} path={path} onChange={(left) => composer.change({ path: left })} />
      )}
      <NextTile composer={composer} action="Add" />
    </fieldset>
  );
}

export function PlaceField({ composer, label, step = null, at }: BlankProps & { at: Point | undefined }) {
  const { board } = composer.view;
  return (
    <fieldset>
      <legend className="eyebrow">{label}</legend>
      <div className="place-input">
        <AimButton composer={composer} aim="at" label={label} step={step} />
        {at && <PlaceChip name={labelAt(board.grid, at)} onRemove={() => composer.fill(step, { at: undefined })} />}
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
