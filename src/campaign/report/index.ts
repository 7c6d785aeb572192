export { unitAccount, verdictOn } from './accounts.ts';
export { reportHtml } from './html.ts';
export { intentionsScene, orderedScene } from './intentions.ts';
export { markdownText, reportMarkdown } from './markdown.ts';
export type * from './model.ts';
export { roundReport, type ReportOptions } from './report.ts';
export { resultScene } from './result.ts';
export type { CampaignReplay } from './round.ts';
export { engagementTitle, MAP_FILES, type ReportMaps, narrationLabel, noteLists } from './wording.ts';
