import type { DRAWING_ROUTES } from '../api/drawings.ts';
import { readUploaded } from '../campaigns/drawings.ts';
import type { Handlers } from '../http/call.ts';

export const drawingHandlers: Handlers<keyof typeof DRAWING_ROUTES> = {
  'POST /api/campaigns/:game/drawings': ({ context, actor, body }) => readUploaded(context, actor, body),
};
