import { decodeText, FileFault, lineAt } from '@guncircle/shared/files';
import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { imageDimensionsFromData } from 'image-dimensions';
import { filetypename } from 'magic-bytes.js';
import { MAX_PICTURE_SIDE } from './limits.ts';

/** A picture or a sound, as it is served. Its extension comes from its bytes, and never from its name. */
export interface Media {
  bytes: Buffer;
  extension: string;
}

const RASTERS = ['png', 'jpeg', 'webp'];
const SOUNDS = ['mp3', 'wav', 'ogg', 'flac'];
/** No browser runs these in a picture, and the route forbids them too. Refusing them tells the author so. */
const SCRIPT = /<(?:\w+:)?(?:script|foreignObject)\b|\son[a-z]+\s*=\s*["']|["']\s*javascript:/i;

function requireSize(width: number, height: number): void {
  if (Math.max(width, height) > MAX_PICTURE_SIDE)
    throw new FileFault(`is ${width} x ${height} pixels, and the limit is ${MAX_PICTURE_SIDE} x ${MAX_PICTURE_SIDE}`);
}

function readSvg(text: string): Media {
  const verdict = XMLValidator.validate(text);
  if (verdict !== true) throw new FileFault(`is not valid SVG: ${verdict.err.msg}`, verdict.err.line);
  const script = text.search(SCRIPT);
  if (script >= 0) throw new FileFault('holds a script or a page, which a picture may not', lineAt(text, script));
  const parser = new XMLParser({ ignoreAttributes: false, processEntities: false, stopNodes: ['svg'] });
  const root = parser.parse(text).svg;
  if (root?.['@_xmlns'] !== 'http://www.w3.org/2000/svg')
    throw new FileFault('must begin with <svg xmlns="http://www.w3.org/2000/svg"');
  const [width = 0, height = 0] = [root['@_width'], root['@_height']].map((side) =>
    Number(/^([\d.]+)(px|pt|mm)?$/.exec(side)?.[1]),
  );
  // Firefox draws nothing on a canvas without them.
  if (!(width > 0 && height > 0)) throw new FileFault('needs a width and a height in pixels on its <svg>');
  requireSize(width, height);
  return { bytes: Buffer.from(text.trimStart().replace(/^<\?xml[^>]*>/, '')), extension: 'svg' };
}

/** Throws a FileFault. The server never draws one, so the pixels are left to the browser. */
export function readPicture(bytes: Buffer, path: string): Media {
  if (/\.svg$/i.test(path)) return readSvg(decodeText(bytes));
  const image = imageDimensionsFromData(bytes);
  if (!image || !RASTERS.includes(image.type))
    throw new FileFault('is not a PNG, JPEG, WebP or SVG picture; export it as one');
  requireSize(image.width, image.height);
  return { bytes, extension: image.type };
}

/** Throws a FileFault. */
export function readSound(bytes: Buffer): Media {
  const extension = filetypename(bytes.subarray(0, 100)).find((name) => SOUNDS.includes(name));
  if (!extension) throw new FileFault('is not an MP3, WAV, Ogg or FLAC sound; export it as one');
  return { bytes, extension };
}
