import type { Tap } from '../../campaign/pictures/index.ts';
import type { CampaignReplay } from '../../campaign/report/index.ts';
import type { Campaign, Order } from '../../rulesets/meta-campaign/index.ts';
import type { Drawables } from '../decoding.ts';

/** A picture, and what one side knows. Nothing else is used, so no reading can give away a secret. */
export interface PictureRequest {
  bytes: Uint8Array;
  view: Campaign;
  /** The side's replay of the last round, from which its reports and dispatches were drawn. */
  last?: CampaignReplay | undefined;
  /** The side's orders so far this round, whose arrows may be on the map that was drawn on. */
  ordered?: readonly Order[] | undefined;
  /** The game's pictures by hash: its ground, and its tokens' art. */
  pictures?: Drawables | undefined;
  /** The poster's own units, which settles whose a mark is in a crowd. */
  own?: readonly string[] | undefined;
  /** Places a picture that could not be placed by its looks. */
  taps?: readonly [Tap, Tap] | undefined;
}
