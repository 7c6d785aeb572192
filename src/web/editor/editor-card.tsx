import { PencilRuler } from 'lucide-react';
import { Link } from 'react-router';
import { Section } from '../ui/shell.tsx';

/** The home page's way into the editor. */
export function EditorCard() {
  return (
    <Section title="Make your own">
      <Link className="card row" to="/editor">
        <PencilRuler size={28} />
        <span className="grow">
          <strong>Scenario editor</strong>
          <br />
          <span className="muted">Draw a battle, or bring in a campaign under way from its map and its roster.</span>
        </span>
      </Link>
    </Section>
  );
}
