import { promisify } from 'node:util';
import { crc32, deflate } from 'node:zlib';

const SIGNATURE = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]);
/** Eight bits a channel, no alpha, and the only compression and filter methods, not interlaced. */
const RGB = Buffer.from([8, 2, 0, 0, 0]);
const FILTER_UP = 2;

/** An opaque picture as a PNG. Skia's encoder has no quick setting, and takes longer than drawing the map does. */
export async function encodePng({
  width,
  height,
  data,
}: Pick<ImageData, 'width' | 'height' | 'data'>): Promise<Buffer> {
  const rows = Buffer.alloc((width * 3 + 1) * height);
  const stride = width * 4;
  for (let row = 0, to = 0; row < height; row++) {
    rows[to++] = FILTER_UP;
    for (let from = row * stride; from < (row + 1) * stride; from += 4) {
      for (let channel = from; channel < from + 3; channel++) {
        rows[to++] = (data[channel] ?? 0) - (row === 0 ? 0 : (data[channel - stride] ?? 0));
      }
    }
  }
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', Buffer.concat([word(width), word(height), RGB])),
    chunk('IDAT', await promisify(deflate)(rows, { level: 2, chunkSize: 1 << 20 })),
    chunk('IEND', Buffer.alloc(0)),
  ]);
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
