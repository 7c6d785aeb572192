import { useSyncExternalStore } from 'react';
import type { SceneSide, Token } from '../../kernel/index.ts';
import { browserEasel, sideColour, tokenIcon } from '../../render/index.ts';
import { pictureLoader } from './pictures.ts';

const PIXELS = 96;
const drawn = new Map<string, string>();
const watchers = new Set<() => void>();
const loaded = pictureLoader(() => watchers.forEach((notify) => notify()));

function watchArt(notify: () => void): () => void {
  watchers.add(notify);
  return () => watchers.delete(notify);
}

interface TokenIconProps extends Pick<Token, 'side' | 'symbol' | 'group'> {
  sides: SceneSide[];
  /** The address of its art, which takes the symbol's place once it has loaded. */
  artUrl?: string;
  size?: number;
}

function iconUrl({ sides, artUrl, ...token }: TokenIconProps): string {
  const art = loaded(artUrl);
  const colour = token.group?.colour ?? sideColour(sides, token.side);
  const key = [sides.find(({ id }) => id === token.side)?.frame, colour, art ? artUrl : token.symbol].join();
  const url = drawn.get(key) ?? tokenIcon(browserEasel, sides, token, PIXELS, art).toDataURL();
  drawn.set(key, url);
  return url;
}

/** A unit's counter as it is on the map, for a list. */
export function TokenIcon({ size = 32, ...icon }: TokenIconProps) {
  const url = useSyncExternalStore(watchArt, () => iconUrl(icon));
  return <img className="token-icon" src={url} alt="" width={size} height={size} />;
}
