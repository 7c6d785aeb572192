import { Navigate, useNavigation } from 'react-router';

/** Sends the reader on, unless they have already pressed a link whose screen is still loading, which it would cancel. */
export function Redirect({ to }: { to: string }) {
  return useNavigation().state === 'idle' ? <Navigate replace to={to} /> : null;
}
