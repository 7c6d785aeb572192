import { Merge, TriangleAlert } from 'lucide-react';
import { Button, type ButtonProps } from '../ui/button.tsx';
import './imports.css';

/** The button that accepts an import. It stays in view while the reasons may not, so it says what will be missing. */
export function MergeBar({ caveat, ...button }: ButtonProps & { caveat?: string }) {
  return (
    <div className="actions merge-bar">
      <p className="row tight small" role="status">
        {caveat && (
          <>
            <TriangleAlert /> {caveat}
          </>
        )}
      </p>
      <Button look="primary" icon={Merge} {...button} />
    </div>
  );
}
