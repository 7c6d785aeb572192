/** Orders that are drawn on a picture (MC-50). Decoding a picture and matching it with the map are in `platform/pictures/`. */
export { inverse, project, type Homography } from './place/homography.ts';
export { settleMarks } from './settle/orders.ts';
export { withSuspectsNamed } from './settle/suspects.ts';
export { withPictures } from './settle/words.ts';
export type * from './types.ts';
