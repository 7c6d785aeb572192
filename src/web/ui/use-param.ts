import { useSearchParams } from 'react-router';

/** A piece of a screen's state that is kept in its URL. Null takes it out. */
export function useParam(name: string): [string | null, (value: string | null) => void] {
  const [params, setParams] = useSearchParams();
  const set = (value: string | null) => {
    // Read from the address itself, so that two changes in one event both last.
    const next = new URLSearchParams(location.search);
    if (value === null) next.delete(name);
    else next.set(name, value);
    setParams(next, { replace: true });
  };
  return [params.get(name), set];
}
