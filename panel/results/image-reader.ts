import { ResultReader } from '../../src/results/reader.ts';

export interface Picture {
  /** A data URL. Absent where the data is no image. */
  url?: string;
  bytes: number;
}

const MOST_IMAGES = 12;
/** The panel takes long over long URLs. A result's images share these, and are scaled down to their share. */
const CHARACTERS = 250_000;
const PIXELS = 400_000;
const IMAGE_TYPE = /^image\/[\w.+-]{1,40}$/;

async function scaledDown(data: string, pixels: number): Promise<string> {
  const binary = atob(data);
  const bytes = new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
  const bitmap = await createImageBitmap(new Blob([bytes]));
  const scale = Math.min(1, Math.sqrt(pixels / (bitmap.width * bitmap.height)));
  const canvas = new OffscreenCanvas(Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale));
  canvas.getContext('2d')?.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  const blob = await canvas.convertToBlob({ type: 'image/webp' });
  return new Promise((resolve) => {
    const file = new FileReader();
    file.onload = () => resolve(String(file.result));
    file.readAsDataURL(blob);
  });
}

async function urlOf(mimeType: string, data: string, share: number): Promise<string | undefined> {
  if (!IMAGE_TYPE.test(mimeType)) return undefined;
  if (data.length <= CHARACTERS * share) return `data:${mimeType};base64,${data}`;
  return scaledDown(data, PIXELS * share).catch(() => undefined);
}

/** Adds what needs a browser to the reader: images, as data URLs and never as an address to fetch. */
export class ImageReader extends ResultReader {
  async pictures(): Promise<{ pictures: Picture[]; count: number }> {
    const { images } = this.result;
    const share = 1 / Math.min(images.length, MOST_IMAGES);
    const pictures: Picture[] = [];
    for (const { mimeType, data } of images.slice(0, MOST_IMAGES)) {
      pictures.push({ url: await urlOf(mimeType, data, share), bytes: Math.floor((data.length * 3) / 4) });
    }
    return { pictures, count: images.length };
  }
}
