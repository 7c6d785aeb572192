import { useState, type ReactNode } from 'react';
import { Button } from '../ui/button.tsx';
import './imports.css';

const PAGE = 100;

interface PreviewTableProps<Item> {
  label: string;
  headings: readonly string[];
  items: readonly Item[];
  /** An item's `tr`. */
  children: (item: Item) => ReactNode;
}

/** A table that scrolls sideways on a phone, and shows a long list a part at a time. */
export function PreviewTable<Item>({ label, headings, items, children }: PreviewTableProps<Item>) {
  const [shown, show] = useState(PAGE);
  return (
    <>
      <div className="preview-table" role="region" aria-label={label} tabIndex={0}>
        <table className="table">
          <thead>
            <tr>
              {headings.map((heading) => (
                <th key={heading} scope="col" className="eyebrow">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>{items.slice(0, shown).map(children)}</tbody>
        </table>
      </div>
      {items.length > shown && <Button onClick={() => show(shown * 3)}>Show more of the {items.length}</Button>}
    </>
  );
}
