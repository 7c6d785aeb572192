import { createContext, use } from 'react';
import { must, type LogLine, type SceneSide } from '../../kernel/index.ts';
import type { Campaign, Dress, Narrated, Order, OrderNote, Unit } from '../../rulesets/meta-campaign/index.ts';
import type { CampaignStatus, OrderRow, SeatInfo } from '../../server/api/index.ts';

/** A campaign as the seat on screen knows it, kept up to date. */
export interface OpenCampaign {
  status: CampaignStatus;
  seat: SeatInfo;
  view: Campaign;
  /** How each side is drawn. */
  sides: SceneSide[];
  /** How a unit's counter is. */
  dress: (unit: Unit) => Dress;
  /** What the GM has announced or changed since the round opened. */
  notices: LogLine[];
  /** Those of them that are stories. */
  stories: Narrated[];
  /** The open round's order rows, by unit. */
  rows: ReadonlyMap<string, OrderRow>;
  /** Those rows' orders, and their problems. */
  orders: Order[];
  problems: OrderNote[];
  /** Whether the seat may change orders now. */
  ordersOpen: boolean;
  /** The address of one of the campaign's screens, for the same seat. */
  href: (path: string, query?: Record<string, string>) => string;
}

export const CampaignContext = createContext<OpenCampaign | null>(null);

export function useCampaign(): OpenCampaign {
  return must(use(CampaignContext), 'a campaign around this screen');
}
