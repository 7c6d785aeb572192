import type { ReactNode } from 'react';
import { useBlocker } from 'react-router';
import { Confirm } from './dialog.tsx';

interface LeaveGuardProps {
  title: string;
  /** The words on the button that leaves. */
  action: string;
  onLeave?: () => void;
  children: ReactNode;
}

/** For as long as it is rendered, asks before another screen is opened. It is for work that looks done and is not. */
export function LeaveGuard({ onLeave, ...confirm }: LeaveGuardProps) {
  const leaving = useBlocker(({ currentLocation, nextLocation }) => currentLocation.pathname !== nextLocation.pathname);
  if (leaving.state !== 'blocked') return null;
  const leave = () => {
    leaving.proceed();
    onLeave?.();
  };
  return <Confirm danger {...confirm} onConfirm={leave} onClose={() => leaving.reset()} />;
}
