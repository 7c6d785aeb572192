export { Mailbag } from './mailbag.ts';
export { cropAround } from './maps.ts';
export { MESSAGE_LENGTH, splitMessage } from './messages.ts';
export * from './model.ts';
export { withNotice } from './notice.ts';
export { placeFor } from './places.ts';
export { storyOf } from './stories.ts';
