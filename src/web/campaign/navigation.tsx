import { Ellipsis } from 'lucide-react';
import { NavLink, useNavigate } from 'react-router';
import { Menu, MenuItem } from '../ui/menu.tsx';
import type { Screen } from './screens.ts';

/** The most tabs that a phone has room for. */
const MOST_TABS = 6;

interface NavigationProps {
  screens: readonly Screen[];
  /** The path of the screen that is open. */
  open: string | undefined;
  href: (path: string) => string;
}

/** A seat's screens as tabs. Where there are too many, those that are seldom needed go under "More". */
export function Navigation({ screens, open, href }: NavigationProps) {
  const navigate = useNavigate();
  const tucked = screens.length > MOST_TABS ? screens.filter(({ seldom }) => seldom) : [];
  const more = (
    <button type="button" className="tab" aria-current={tucked.some(({ path }) => path === open) ? 'page' : undefined}>
      <Ellipsis /> More
    </button>
  );
  return (
    <>
      {screens
        .filter((screen) => !tucked.includes(screen))
        .map(({ path, label, icon: Icon }) => (
          <NavLink key={path} className="tab" to={href(path)}>
            <Icon /> {label}
          </NavLink>
        ))}
      {tucked.length > 0 && (
        <Menu trigger={more}>
          {tucked.map(({ path, label, icon }) => (
            <MenuItem key={path} icon={icon} onSelect={() => void navigate(href(path))}>
              {label}
            </MenuItem>
          ))}
        </Menu>
      )}
    </>
  );
}
