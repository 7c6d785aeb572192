import { useEffect } from 'react';
import type { Campaign, Order, OrderNote } from '../../../rulesets/meta-campaign/index.ts';
import type { ReadOptions } from '../../../campaign/reader/index.ts';
import type { OrderRow } from '../../../server/api/index.ts';
import { useUpload } from '../../api/upload.ts';
import { useTabState } from '../../ui/use-tab-state.ts';
import type { UnsentOrder, Manner, Unadded } from '../unsent.ts';
import type { TapField } from '../options.ts';

export interface ComposerInput {
  view: Campaign;
  /** The units being ordered. With none, the composer only draws the pending orders. Keep the same array while it is the same. */
  units: readonly string[];
  /** The round's pending orders, and the posts that could not be read, as far as the seat knows them. */
  orders: readonly Order[];
  problems: readonly OrderNote[];
  /** The rows behind those, whose role-play an amendment keeps. */
  rows?: ReadonlyMap<string, OrderRow>;
  /** The campaign's own names for fields and places. */
  wording?: Pick<ReadOptions, 'fieldNames' | 'places'>;
  /** Draws only these units' orders and their groups'. */
  alone?: boolean;
  /** Nothing can be sent, so what was not is set aside, lest it be taken for the order that stands. */
  closed?: boolean;
  /** A name under which what was not sent outlasts the screen. */
  keptAs?: string;
}

export interface Work {
  /** The round and units that it is for. */
  subject: string;
  /** Null until something is changed. */
  unsent: UnsentOrder | null;
  aim: TapField | null;
  /** The step that is open, whose parts a tap or a typed place fills. */
  step: number | null;
  /** Null while the order is drawn and not typed. */
  text: string | null;
  /** Places that are typed into a blank and not yet added. They count all the same. */
  unadded: Unadded;
  manner: Manner;
  /** Taps mean the very point, and not its tile's centre. */
  exact: boolean;
  /** The hash of a picture that goes with the order. */
  picture: string | null;
}

export const NOTHING_TYPED: Work['unadded'] = {};

const isChanged = ({ unsent, text, unadded, picture }: Work) =>
  picture !== null ||
  (text === null ? unsent !== null || Object.values(unadded).some((place) => place.trim()) : text.trim() !== '');

/** What has been done towards an order and not yet sent. It is forgotten when the round or the units change. */
export function useWork({ view, units, closed = false, keptAs }: ComposerInput) {
  const subject = [view.round, ...units].join('\n');
  const fresh: Work = {
    subject,
    unsent: null,
    aim: null,
    step: null,
    text: null,
    unadded: NOTHING_TYPED,
    manner: 'group',
    exact: false,
    picture: null,
  };
  const [kept, setWork] = useTabState<Work>(keptAs);
  if (kept && kept.subject !== subject) setWork(null);
  const begun = kept?.subject === subject ? { ...fresh, ...kept } : fresh;
  const work = closed ? fresh : begun;

  const { start, abandon, isPending: uploading } = useUpload((picture) => setWork({ ...begun, picture }));
  useEffect(() => abandon, [abandon, subject]);
  const attach = (file: File | null) => {
    if (file) {
      start(file);
      return;
    }
    abandon();
    setWork({ ...work, picture: null });
  };
  const reset = () => {
    abandon();
    setWork(null);
  };
  const changed = isChanged(work) || (uploading && !closed);
  return { work, setWork, attach, reset, uploading, changed, tooLate: closed && isChanged(begun) };
}
