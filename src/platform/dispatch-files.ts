import { join } from 'node:path';
import { ANIMATION_FILE, mapFiles, PLANNING_FILE, type Mailbag, type Story } from '../campaign/dispatch/index.ts';
import { must, type Picture } from '../kernel/index.ts';
import { folderNames } from './report-files.ts';

export const HEADLINE_FILE = 'headline.md';
export const DISPATCHES_FOLDER = 'dispatches';

/** A file's path in a side's folder, and the way to make it. */
export type Pending = [path: string, make: () => Promise<string | Uint8Array>];

/** The files of a side's dispatches. A picture is drawn only when its file is made. */
export function dispatchFiles(
  mailbag: Mailbag,
  {
    pictures = {},
    animation = false,
  }: { pictures?: Readonly<Record<string, Picture>>; animation?: boolean | undefined } = {},
): Pending[] {
  const given = (path: string, contents: string | Uint8Array): Pending => [path, () => Promise.resolve(contents)];
  const drawn = (folder: string, file: string, battlegroup?: string | null): Pending => [
    join(folder, file),
    async () => {
      // The canvas is slow to load, and most commands draw nothing.
      const { dispatchPicture } = await import('./dispatch-pictures.ts');
      return must(await dispatchPicture(mailbag, { file, battlegroup }, pictures), file);
    },
  ];
  const storyFiles = (folder: string, told: readonly Story[]) =>
    told
      .flatMap(({ messages, picture }) => messages.map((text, part) => ({ text, hash: part === 0 && picture })))
      .flatMap(({ text, hash }, index) => {
        const path = join(folder, `story-${index + 1}`);
        const picture = hash ? pictures[hash] : undefined;
        const shown =
          picture && given(`${path}.${picture.type.replace('image/', '')}`, Buffer.from(picture.base64, 'base64'));
        return [given(`${path}.md`, text), ...(shown ? [shown] : [])];
      });

  const { headline, stories, battlegroups } = mailbag.dispatches();
  const folders = folderNames(battlegroups.map(({ name }) => name));
  return [
    given(HEADLINE_FILE, headline),
    ...storyFiles('', stories),
    drawn('', PLANNING_FILE),
    ...(animation ? [drawn('', ANIMATION_FILE)] : []),
    ...battlegroups.flatMap((dispatch, index) => {
      const folder = join(DISPATCHES_FOLDER, must(folders[index]));
      return [
        ...dispatch.messages.map((text, part) => given(join(folder, `${part + 1}.md`), text)),
        ...storyFiles(folder, dispatch.stories),
        ...mapFiles(dispatch).map((file) => drawn(folder, file, dispatch.battlegroup)),
      ];
    }),
  ];
}
