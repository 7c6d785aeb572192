import type { PictureReading } from '../../campaign/pictures/index.ts';
import { Pool } from '../pool.ts';
import type { PictureRequest } from './request.ts';
import type { PictureTasks } from './worker.ts';

export type { PictureRequest } from './request.ts';

/** Reads drawn orders, one picture at a time. Its thread starts with the first picture, and keeps the maps that it has indexed. */
export class PictureReader {
  #pool: Pool<PictureTasks> | undefined;

  read(request: PictureRequest): Promise<PictureReading> {
    this.#pool ??= new Pool(new URL('./worker.ts', import.meta.url), 1);
    return this.#pool.run('readPicture', request);
  }

  async close(): Promise<void> {
    await this.#pool?.close();
    this.#pool = undefined;
  }
}
