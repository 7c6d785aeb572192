import { MapPin, Plus, X } from 'lucide-react';
import { useState } from 'react';
import { labelAt, labelSpan, pointNamed, type Point } from '../../geometry/index.ts';
import { matchWord, type Board } from '../../kernel/index.ts';
import { splitPlaces } from '../../kernel/typed-places.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { Field } from '../ui/fields.tsx';
import type { Aim } from './blanks.ts';
import type { Composer } from './use-composer.ts';

function placeNamed({ grid, places }: Board, text: string): Point | null {
  return pointNamed(grid, text) ?? places.find(({ name }) => matchWord(text.trim(), [name]))?.at ?? null;
}

/** One place, such as `C4 NE`, or a run of tiles, such as `C4 D5 E5`. */
function placesNamed(board: Board, text: string): Point[] | null {
  const whole = placeNamed(board, text);
  const each = whole ? [whole] : splitPlaces(board.grid, text).map((word) => placeNamed(board, word));
  return each.length > 0 && each.every((point) => point !== null) ? each : null;
}

interface PlaceInputProps {
  board: Board;
  label: string;
  action: string;
  onPlaces: (points: Point[]) => void;
}

/** The keyboard's way to tap the map: type a tile or a named place. */
export function PlaceInput({ board, label, action, onPlaces }: PlaceInputProps) {
  const [text, setText] = useState('');
  const [error, setError] = useState<string | null>(null);
  const submit = () => {
    const points = placesNamed(board, text);
    setError(points ? null : `Type a tile from ${labelSpan(board.grid)}, or a place that is named on the map.`);
    if (!points) return;
    onPlaces(points);
    setText('');
  };
  return (
    <form
      className="place-input grow"
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
    >
      <Field label={label} unlabelled error={error} className="grow">
        <input
          placeholder="or type a tile"
          autoCapitalize="characters"
          autoComplete="off"
          enterKeyHint="done"
          value={text}
          onChange={({ target }) => setText(target.value)}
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
        <PlaceInput board={board} label="Next tile of the route" action="Add" onPlaces={composer.addWaypoints} />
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
          onPlaces={(points) => composer.change({ at: points.at(-1) })}
        />
      </div>
    </fieldset>
  );
}
