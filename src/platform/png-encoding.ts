import { promisify } from 'node:util';
import { constants, crc32, deflate } from 'node:zlib';

const SIGNATURE = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]);
/** Eight bits a channel, no alpha, and the only compression and filter methods, not interlaced. */
const RGB = Buffer.from([8, 2, 0, 0, 0]);
const FILTER_UP = 2;
/** Scenery repeats little but runs, so a search for more takes half as long again and saves a twentieth. */
const QUICKLY = { level: 1, strategy: constants.Z_RLE, memLevel: 9, chunkSize: 1 << 20 };

/** An opaque picture as a PNG. Skia's encoder has no quick setting, and takes longer than drawing the map does. */
export async function encodePng({
  width,
  height,
  data,
}: Pick<ImageData, 'width' | 'height' | 'data'>): Promise<Buffer> {
  const rows = filtered(width, height, data);
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', Buffer.concat([word(width), word(height), RGB])),
    chunk('IDAT', await promisify(deflate)(rows, QUICKLY)),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

/** The top bit of each of a pixel's four bytes. */
const TOPS = 0x80808080 | 0;

/** Each pixel less the one above it. Its channels are subtracted at once, and the next pixel is written over its alpha. */
function filtered(width: number, height: number, data: ImageData['data']): Uint8Array {
  const length = (width * 3 + 1) * height;
  const rows = new DataView(new ArrayBuffer(length + 1));
  const pixels = new DataView(data.buffer, data.byteOffset, data.length);
  const stride = width * 4;
  for (let row = 0, to = 0; row < height; row++) {
    rows.setUint8(to++, FILTER_UP);
    for (let from = row * stride, end = from + stride; from < end; from += 4, to += 3) {
      const pixel = pixels.getInt32(from, true);
      const above = row === 0 ? 0 : pixels.getInt32(from - stride, true);
      rows.setInt32(to, ((pixel | TOPS) - (above & ~TOPS)) ^ ((pixel ^ ~above) & TOPS), true);
    }
  }
  return new Uint8Array(rows.buffer, 0, length);
}

function chunk(type: string, content: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type), content]);
  return Buffer.concat([word(content.length), body, word(crc32(body))]);
}

function word(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}
