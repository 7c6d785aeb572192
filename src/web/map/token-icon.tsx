import type { SceneSide, TokenSymbol } from '../../kernel/index.ts';
import { browserEasel, sideColour, tokenIcon } from '../../render/index.ts';

const PIXELS = 96;
const drawn = new Map<string, string>();

function iconUrl(sides: SceneSide[], side: string, symbol: TokenSymbol): string {
  const key = [sides.find(({ id }) => id === side)?.frame, sideColour(sides, side), symbol].join();
  const url = drawn.get(key) ?? tokenIcon(browserEasel, sides, { side, symbol }, PIXELS).toDataURL();
  drawn.set(key, url);
  return url;
}

interface TokenIconProps {
  sides: SceneSide[];
  side: string;
  symbol: TokenSymbol;
  size?: number;
}

/** A unit's symbol as it is on the map, for a list. */
export function TokenIcon({ sides, side, symbol, size = 32 }: TokenIconProps) {
  return <img className="token-icon" src={iconUrl(sides, side, symbol)} alt="" width={size} height={size} />;
}
