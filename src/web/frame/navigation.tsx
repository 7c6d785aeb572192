import { Ellipsis } from 'lucide-react';
import { useEffect, useLayoutEffect, useRef, useState } from 'react';
import { NavLink, useNavigate } from 'react-router';
import { Menu, MenuItem } from '../ui/menu.tsx';
import type { Screen } from './screens.ts';

/** More tabs than this are too many to take in. */
const MOST_TABS = 6;

interface NavigationProps {
  screens: readonly Screen[];
  /** The path of the screen that is open. */
  open: string | undefined;
  href: (path: string) => string;
}

/** A seat's screens as tabs. Where there are too many, or they do not fit, those that are least needed go under "More". */
export function Navigation({ screens, open, href }: NavigationProps) {
  const navigate = useNavigate();
  const [first, crowdedOut] = useCrowding(screens.length - 1);
  const rare = screens.filter(({ seldom }) => seldom);
  const leastNeeded = [...rare.toReversed(), ...screens.filter(({ seldom }) => !seldom).toReversed()];
  const away = leastNeeded.slice(
    0,
    Math.min(screens.length - 1, (screens.length > MOST_TABS ? rare.length : 0) + crowdedOut),
  );
  const tucked = screens.filter((screen) => away.includes(screen));
  const more = (
    <button type="button" className="tab" aria-current={tucked.some(({ path }) => path === open) ? 'page' : undefined}>
      <Ellipsis /> More
    </button>
  );
  return (
    <>
      {screens
        .filter((screen) => !tucked.includes(screen))
        .map(({ path, label, icon: Icon }, index) => (
          <NavLink key={path} ref={index === 0 ? first : undefined} className="tab" to={href(path)}>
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

/** How many tabs must give way, up to `most`, for the bar that holds the referenced one to fit its window. */
function useCrowding(most: number) {
  const tab = useRef<HTMLAnchorElement>(null);
  // A new object each time, so that starting again from none measures again.
  const [crowding, setCrowding] = useState({ count: 0 });
  useLayoutEffect(() => {
    const bar = tab.current?.parentElement;
    if (bar && bar.scrollWidth > bar.clientWidth && crowding.count < most) setCrowding({ count: crowding.count + 1 });
  }, [crowding, most]);
  useEffect(() => {
    const listening = new AbortController();
    const again = () => setCrowding({ count: 0 });
    addEventListener('resize', again, { signal: listening.signal });
    document.fonts.addEventListener('loadingdone', again, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return [tab, crowding.count] as const;
}
