import type { Word } from '../../campaign/reader/index.ts';
import type { Scene } from '../../kernel/index.ts';
import type { Campaign, Order, Review, StepOffer } from '../../rulesets/meta-campaign/index.ts';
import { actionsOn, type ComposerActions } from './composer/actions.ts';
import { useProposal } from './composer/proposal.ts';
import { useComposerScene } from './composer/scene.ts';
import { useWork, type ComposerInput, type Work } from './composer/work.ts';
import type { UnsentOrder } from './unsent.ts';
import type { OrderOption } from './options.ts';

export interface Composer extends Omit<Work, 'subject' | 'unsent' | 'aim'>, ComposerActions {
  view: Campaign;
  units: readonly string[];
  options: OrderOption[];
  /** The option that is picked, and the offer that each step takes up. */
  option: OrderOption | undefined;
  taken: (StepOffer | undefined)[];
  unsent: UnsentOrder;
  /** Whether there is anything that has not been sent. */
  changed: boolean;
  /** Whether orders closed on something that had not been sent. */
  tooLate: boolean;
  /** What would be sent. Empty until the order is whole. */
  proposed: Order[];
  /** What is typed into a blank and is no place, which keeps the order from being sent. */
  misplaced: string | undefined;
  /** The typed order, marked. */
  words: Word[] | undefined;
  /** Every pending order with the proposed ones in place. */
  review: Review;
  /** The map of intentions, with the selection, its reach and the proposed orders. */
  scene: Scene;
  /** Whether a picture for the order is on its way, which keeps the order from being sent. */
  uploading: boolean;
  /** Gives the order a picture, or none. */
  attach: (file: File | null) => void;
  /** Forgets what was not sent, its picture too. */
  reset: () => void;
}

/** The state of an order in the making, shared by the map that draws it and the `OrderComposer` that spells it out. */
export function useComposer(input: ComposerInput): Composer {
  const { work, setWork, attach, reset, uploading, changed, tooLate } = useWork(input);
  const proposal = useProposal(input, work, changed);
  const scene = useComposerScene(input, work, proposal);
  const { view, units } = input;
  const { step, text, unadded, manner, exact, picture } = work;
  const { options, option, taken, unsent, misplaced, words, proposed, review } = proposal;
  return {
    ...{ view, units, step, text, unadded, manner, exact, changed, tooLate, scene },
    ...{ options, option, taken, unsent, misplaced, words, proposed, review },
    ...actionsOn(input, work, setWork, proposal, scene),
    ...{ picture, uploading, attach, reset },
  };
}
