import { labelSpan } from '../../../geometry/index.ts';
import { Form } from '../../campaign/fields.tsx';
import { BackButton } from '../../ui/back-button.tsx';
import { Button } from '../../ui/button.tsx';
import { Disclosure } from '../../ui/disclosure.tsx';
import { Choices } from '../../ui/fields.tsx';
import { Notice } from '../../ui/notice.tsx';
import type { Fit } from '../model/line-up.ts';
import { questionsOf, type Question } from '../model/questions.ts';

interface GridPreviewProps {
  fits: readonly Fit[];
  fit: Fit;
  onChoose: (fit: Fit) => void;
  onBack: () => void;
  onAccept: () => void;
}

/** The grid that two marks gave, while the map shows it over the picture, and what they left undecided. */
export function GridPreview({ fits, fit, onChoose, onBack, onAccept }: GridPreviewProps) {
  const { grid } = fit;
  const questions = questionsOf(fits, fit);
  const [open, settled] = [questions.filter((each) => each.open), questions.filter((each) => !each.open)];
  const ask = ({ label, options, value }: Question) => (
    <Choices
      key={label}
      label={label}
      options={options}
      value={value}
      onChange={(answer) => onChoose(options.find((option) => option.value === answer)?.fit ?? fit)}
    />
  );
  const tiles = { square: 'squares', hex: `${grid.pointy ? 'pointy' : 'flat'}-topped hexes`, none: 'inches' }[
    grid.shape
  ];
  return (
    <>
      <BackButton onClick={onBack}>Marks</BackButton>
      <h2>Check the grid</h2>
      <p role="status">
        <strong>
          {grid.columns} by {grid.rows} {tiles}
          {grid.shape !== 'none' && `, from ${labelSpan(grid)}`}.
        </strong>{' '}
        <span className="muted">The grid’s lines and names should agree with your picture’s, all over it.</span>
      </p>
      <Form onSubmit={onAccept}>
        {fit.stretched && (
          <Notice tone="warn">
            This grid fits only if the picture is stretched. If it should not be, check the marks and their names.
          </Notice>
        )}
        {open.length > 0 && !fit.stretched && (
          <Notice tone="warn">
            These two tiles cannot decide what is below. Choose what your picture shows, or mark the first tile and one
            far from it, an odd number of columns and rows away.
          </Notice>
        )}
        {open.map(ask)}
        {settled.length > 0 && <Disclosure summary="Not as on your picture?">{settled.map(ask)}</Disclosure>}
        <div className="actions">
          <Button type="submit" look="primary" className="grow">
            Use this grid
          </Button>
        </div>
      </Form>
    </>
  );
}
