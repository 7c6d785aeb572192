import { PanedPicture, type Backdrop, type PictureSize } from '../../render/index.ts';

/** A phone's line comes and goes, so what failed is asked for again, after twice as long each time. */
const FIRST_RETRY_MILLISECONDS = 2000;

/** Gives a thing by its address once it has loaded. It fetches each the first time that it is asked, and calls `onChange`. */
function loader<Thing>(
  load: (url: string) => Promise<Thing>,
  onChange: () => void,
): (url: string) => Thing | undefined {
  const things = new Map<string, Thing | undefined>();
  const failures = new Map<string, number>();
  const retryLater = (url: string) => {
    const failed = failures.get(url) ?? 0;
    failures.set(url, failed + 1);
    setTimeout(
      () => {
        things.delete(url);
        onChange();
      },
      FIRST_RETRY_MILLISECONDS * 2 ** Math.min(failed, 8),
    );
  };
  return (url) => {
    if (!things.has(url)) {
      things.set(url, undefined);
      load(url).then(
        (thing) => {
          things.set(url, thing);
          onChange();
        },
        () => retryLater(url),
      );
    }
    return things.get(url);
  };
}

function loadImage(url: string): Promise<HTMLImageElement> {
  return new Promise((resolve, reject) => {
    const image = Object.assign(new Image(), { onload: () => resolve(image), onerror: reject, src: url });
  });
}

export function pictureLoader(onChange: () => void): (url: string | undefined) => HTMLImageElement | undefined {
  const loaded = loader(loadImage, onChange);
  return (url) => (url === undefined ? undefined : loaded(url));
}

const below = (url: string, path: string) => url.replace(/(?=\?)|$/, `/${path}`);

/** What a painter needs to draw a game's pictures. Of a large one on the server, it fetches only the panes that are shown. */
export function pictureSources(urlOf: (hash: string) => string | undefined, onChange: () => void) {
  const image = pictureLoader(onChange);
  const backdrop = loader(async (url): Promise<Backdrop> => {
    // An editor's picture is in this browser already.
    if (/^(?:blob|data):/.test(url)) return loadImage(url);
    const response = await fetch(below(url, 'panes'));
    if (!response.ok) throw new Error(response.statusText);
    const { size } = (await response.json()) as { size: PictureSize | null };
    return size ? new PanedPicture(size, (name) => image(below(url, `panes/${name}`))) : loadImage(url);
  }, onChange);
  return {
    picture: (hash: string) => image(urlOf(hash)),
    backdrop(hash: string) {
      const url = urlOf(hash);
      return url === undefined ? undefined : backdrop(url);
    },
  };
}
