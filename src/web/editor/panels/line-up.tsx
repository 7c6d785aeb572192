import { Crosshair } from 'lucide-react';
import { useState } from 'react';
import { extent, labelOf, tileCount, type Point } from '../../../geometry/index.ts';
import { InputError } from '../../../kernel/index.ts';
import { Form, NumberField, TextField } from '../../campaign/fields.tsx';
import { BackButton } from '../../ui/back-button.tsx';
import { Button, IconButton } from '../../ui/button.tsx';
import { Checkbox } from '../../ui/fields.tsx';
import { Notice } from '../../ui/notice.tsx';
import { fitsOf, lineUp, type Fit, type Landmark } from '../model/line-up.ts';
import { followPicture } from '../model/walls.ts';
import type { MapPicture } from '../model/work.ts';
import { SELECT, useEditor, type ToolOf } from '../use-editor.ts';
import { GridPreview } from './grid-preview.tsx';

const MARKS = [0, 1] as const;

/** Two marks on the picture, and the tiles that they are the centres of. */
export function LineUp({ tool, picture }: { tool: ToolOf<'line-up'>; picture: MapPicture }) {
  const { file, game, grid, edit, setTool } = useEditor();
  const open = grid.shape === 'none';
  const [tiles, setTiles] = useState([open ? '0, 0' : '', '']);
  const [resize, setResize] = useState(true);
  const [carry, setCarry] = useState(picture.walled === true);
  const [fits, setFits] = useState<Fit[]>([]);
  const [fault, setFault] = useState('');

  const move = (mark: 0 | 1, axis: 0 | 1, value = NaN) => {
    const [x, y] = tool.pixels[mark] ?? [NaN, NaN];
    const pixel: Point = axis === 0 ? [value, y] : [x, value];
    setTool({ ...tool, pixels: mark === 0 ? [pixel, tool.pixels[1]] : [tool.pixels[0], pixel] });
  };
  const preview = () => {
    const landmark = (mark: 0 | 1): Landmark => ({ pixel: tool.pixels[mark] ?? [0, 0], tile: tiles[mark] ?? '' });
    try {
      const found = fitsOf({ grid, shapes: game.grids, picture, landmarks: [landmark(0), landmark(1)], resize });
      setFault('');
      setFits(found);
      setTool({ ...tool, fit: found[0] });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setFault(error.message);
    }
  };
  const { fit } = tool;
  if (fit) {
    const accept = () => {
      const laid = lineUp(file, grid, fit);
      edit(() => (carry ? followPicture(file, grid, laid) : laid));
      setTool(SELECT);
    };
    const show = (next?: Fit) => setTool({ ...tool, fit: next });
    return <GridPreview fits={fits} fit={fit} onChoose={show} onBack={() => show()} onAccept={accept} />;
  }
  return (
    <>
      <BackButton onClick={() => setTool(SELECT)}>Map</BackButton>
      <h2>Line up the grid</h2>
      <p className="muted">
        {open
          ? 'Tap two spots near opposite corners of the picture, and say how many inches across and down each is.'
          : 'Tap the centres of two tiles, near opposite corners of the picture, and type what is printed on each, such as C4 or 03.16.'}{' '}
        Zoom in to be exact.
      </p>
      <Form onSubmit={preview}>
        {MARKS.map((mark) => (
          <div key={mark} role="group" aria-label={`Mark ${mark + 1}`} className="editor-mark">
            <TextField
              required
              label={`Mark ${mark + 1} is ${open ? 'at' : 'tile'}`}
              placeholder={`Like ${open ? extent(grid).join(', ') : labelOf(grid, mark * (tileCount(grid) - 1))}`}
              value={tiles[mark] ?? ''}
              onChange={(tile) => setTiles(tiles.with(mark, tile))}
            />
            <NumberField
              required
              label="Pixel across"
              value={tool.pixels[mark]?.[0]}
              onChange={(x) => move(mark, 0, x)}
            />
            <NumberField
              required
              label="Pixel down"
              value={tool.pixels[mark]?.[1]}
              onChange={(y) => move(mark, 1, y)}
            />
            <IconButton
              icon={Crosshair}
              label={`Tap mark ${mark + 1} next`}
              aria-pressed={tool.next === mark}
              onClick={() => setTool({ ...tool, next: mark })}
            />
          </div>
        ))}
        <Checkbox checked={resize} onChange={setResize}>
          Count the columns and rows from the picture
        </Checkbox>
        {(file.map.walls ?? file.map.doors) && (
          <Checkbox checked={carry} onChange={setCarry}>
            Move the walls and doors with the picture
          </Checkbox>
        )}
        <div role="alert">{fault && <Notice tone="bad">{fault}</Notice>}</div>
        <div className="actions">
          <Button type="submit" look="primary" className="grow">
            Line up
          </Button>
        </div>
      </Form>
    </>
  );
}
