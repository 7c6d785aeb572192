import { Settings2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation, useNavigation } from 'react-router';
import icon from '../icon.svg';
import { IconButton } from './button.tsx';
import { classes } from './classes.ts';
import { Menu } from './menu.tsx';
import { ThemeChoices } from './theme.tsx';

interface ShellProps {
  /** Names the game in the bar, in place of Sandtable's own name. */
  heading?: ReactNode;
  /** `NavLink`s with the class `tab`. */
  navigation?: ReactNode;
  tools?: ReactNode;

  banner?: ReactNode;
  children: ReactNode;
}

/** The frame of every screen: the bar across the top, and the rest of the window. */
export function Shell({ heading, navigation, tools, banner, children }: ShellProps) {
  const { pathname } = useLocation();
  const next = useNavigation().location;
  // A screen stays while the next one's code is fetched, and anything begun on it then would be lost.
  const leaving = next !== undefined && next.pathname !== pathname;
  return (
    <div className="shell">
      <header className="top-bar night">
        <a className="skip-link button" href="#main">
          Skip to the content
        </a>
        <Link className="brand" to="/" aria-label="Sandtable home">
          <img src={icon} alt="" width={32} height={32} />
          {!heading && 'Sandtable'}
        </Link>
        {heading && <div className="top-bar-title">{heading}</div>}
        {navigation && <nav aria-label="Screens">{navigation}</nav>}
        <div className="top-bar-tools">
          {tools}
          <Menu trigger={<IconButton icon={Settings2} label="Settings" />}>
            <ThemeChoices />
          </Menu>
        </div>
      </header>
      <div role="status">{banner}</div>
      <main id="main" tabIndex={-1} inert={leaving}>
        {children}
      </main>
    </div>
  );
}

interface PageProps {
  title: string;
  lead?: ReactNode;
  actions?: ReactNode;
  narrow?: boolean;
  children: ReactNode;
}

/** A screen with no map. */
export function Page({ title, lead, actions, narrow, children }: PageProps) {
  return (
    <div className={classes('paper', narrow && 'narrow')}>
      <title>{`${title} · Sandtable`}</title>
      <div className="stack loose">
        <div className="row wrap spread">
          <div className="stack tight">
            <h1>{title}</h1>
            {lead && <p className="muted">{lead}</p>}
          </div>
          {actions}
        </div>
        {children}
      </div>
    </div>
  );
}

export function Section({ title, actions, children }: { title: string; actions?: ReactNode; children: ReactNode }) {
  return (
    <section className="stack tight">
      <div className="row wrap">
        <h2 className="eyebrow ruled">{title}</h2>
        {actions}
      </div>
      {children}
    </section>
  );
}
