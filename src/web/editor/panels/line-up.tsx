import { Crosshair } from 'lucide-react';
import { useState } from 'react';
import { extent, labelOf, tileCount, type Point } from '../../../geometry/index.ts';
import { InputError } from '../../../kernel/index.ts';
import { Form, NumberField, TextField } from '../../gm/fields.tsx';
import { BackButton } from '../../ui/back-button.tsx';
import { Button, IconButton } from '../../ui/button.tsx';
import { Checkbox } from '../../ui/fields.tsx';
import { Notice } from '../../ui/notice.tsx';
import { lineUp, type Landmark } from '../model/regrid.ts';
import { followPicture } from '../model/walls.ts';
import type { MapPicture } from '../model/work.ts';
import { SELECT, useEditor, type ToolOf } from '../use-editor.ts';

const MARKS = [0, 1] as const;

/** Two marks on the picture, and the tiles that they are the centres of. */
export function LineUp({ tool, picture }: { tool: ToolOf<'line-up'>; picture: MapPicture }) {
  const { file, grid, edit, setTool } = useEditor();
  const open = grid.shape === 'none';
  const [tiles, setTiles] = useState([open ? '0, 0' : labelOf(grid, 0), '']);
  const [resize, setResize] = useState(true);
  const [carry, setCarry] = useState(picture.walled === true);
  const [fault, setFault] = useState('');

  const move = (mark: 0 | 1, axis: 0 | 1, value = NaN) => {
    const [x, y] = tool.pixels[mark] ?? [NaN, NaN];
    const pixel: Point = axis === 0 ? [value, y] : [x, value];
    setTool({ ...tool, pixels: mark === 0 ? [pixel, tool.pixels[1]] : [tool.pixels[0], pixel] });
  };
  const apply = () => {
    const landmark = (mark: 0 | 1): Landmark => ({ pixel: tool.pixels[mark] ?? [0, 0], tile: tiles[mark] ?? '' });
    try {
      const laid = lineUp(file, grid, picture, [landmark(0), landmark(1)], resize);
      edit(() => (carry ? followPicture(file, grid, laid) : laid));
      setTool(SELECT);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setFault(error.message);
    }
  };
  return (
    <>
      <BackButton onClick={() => setTool(SELECT)}>Map</BackButton>
      <h2>Line up the grid</h2>
      <p className="muted">
        {open
          ? 'Tap two spots near opposite corners of the picture, and say how many inches across and down each is.'
          : 'Tap the centres of two tiles, near opposite corners of the picture, and say what your players call them.'}{' '}
        Zoom in to be exact.
      </p>
      <Form onSubmit={apply}>
        {MARKS.map((mark) => (
          <div key={mark} role="group" aria-label={`Mark ${mark + 1}`} className="editor-mark">
            <TextField
              required
              label={`Mark ${mark + 1} is ${open ? 'at' : 'tile'}`}
              placeholder={`Like ${open ? extent(grid).join(', ') : labelOf(grid, tileCount(grid) - 1)}`}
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
