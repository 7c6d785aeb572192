/** `sandtable/campaign`: reading a week's orders, and reporting on the round. It runs in a browser as well as in Node. */
export { isCampaign, reviewOrders } from '../rulesets/meta-campaign/index.ts';
export type {
  Campaign,
  CampaignCommand,
  CampaignEvent,
  CampaignGame,
  CampaignTypes,
  Order,
  OrderNote,
  Overrule,
  Plan,
  Review,
  Unit,
} from '../rulesets/meta-campaign/index.ts';
export {
  readOrders,
  roundOf,
  writeForm,
  writeOrder,
  type Post,
  type Reading,
  type ReadOptions,
} from './reader/index.ts';
export {
  orderedScene,
  reportHtml,
  reportMarkdown,
  resultScene,
  roundReport,
  type ReportOptions,
  type RoundReport,
} from './report/index.ts';
