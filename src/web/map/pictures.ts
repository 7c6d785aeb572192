/** Gives a picture by its address once it has loaded. It fetches each the first time that it is asked, and calls `onLoad`. */
export function pictureLoader(onLoad: () => void): (url: string | undefined) => HTMLImageElement | undefined {
  const images = new Map<string, HTMLImageElement | undefined>();
  return (url) => {
    if (url === undefined) return undefined;
    if (!images.has(url)) {
      const image = new Image();
      images.set(url, undefined);
      image.addEventListener('load', () => {
        images.set(url, image);
        onLoad();
      });
      image.src = url;
    }
    return images.get(url);
  };
}
