import type { Dress } from '../../rulesets/meta-campaign/index.ts';
import { useGameApi } from '../api/game.ts';
import { TokenIcon } from '../map/token-icon.tsx';
import { useCampaign } from './context.ts';

/** A counter in its battlegroup's colour and with its type's art, for a list. */
export function Counter({ art, ...icon }: Dress & { size?: number }) {
  const { sides } = useCampaign();
  const { pictureUrl } = useGameApi();
  return <TokenIcon sides={sides} artUrl={art && pictureUrl(art)} {...icon} />;
}
