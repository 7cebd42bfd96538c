/**
 * Runs in the page before the game. It notes what a frame draws, and can hold frames back as a hidden tab does.
 * Painting without a graphics card takes most of a core, so the world and the mini-map get only every 30th frame, and those
 * that a test asks for.
 */
export function spyOnCanvas() {
  const PAINT_EVERY = 30;
  const contexts = [CanvasRenderingContext2D.prototype, OffscreenCanvasRenderingContext2D.prototype];
  const waiting = [];
  let drawing = null;
  let isSkipping = false;
  let frames = 0;
  let held = null;
  let circle = null;

  /** What is on each canvas or picture since it was last begun afresh. Marks are in its own units, letters in pixels. */
  const contents = new WeakMap();
  const contentOf = (canvas) => contents.get(canvas) ?? contents.set(canvas, { marks: [], letters: [] }).get(canvas);

  function watch(method, note, paints = false) {
    for (const prototype of contexts) {
      const original = prototype[method];
      prototype[method] = function (...args) {
        if (isSkipping && this.canvas.matches?.('.world, .mini-map canvas'))
          return paints ? undefined : original.apply(this, args);
        original.apply(this, args);
        note?.(this, ...args);
      };
    }
  }

  const mark = ({ canvas, fillStyle, globalAlpha }, shape) =>
    contentOf(canvas).marks.push({ colour: fillStyle, alpha: globalAlpha, ...shape });

  function letter(context, { text, size, box }, by = new DOMMatrix()) {
    const matrix = context.getTransform().multiply(by);
    const from = matrix.transformPoint({ x: box.left, y: box.top });
    const to = matrix.transformPoint({ x: box.right, y: box.bottom });
    const placed = new DOMRect(from.x, from.y, to.x - from.x, to.y - from.y);
    contentOf(context.canvas).letters.push({ text, size: size * Math.hypot(matrix.c, matrix.d), box: placed });
  }

  watch('setTransform', ({ canvas }, zoom, _b, _c, _d, x, y) => {
    contents.delete(canvas);
    if (!drawing || !canvas.matches('.world')) return;
    drawing.view = { x: -x / zoom, y: -y / zoom, width: canvas.width / zoom, height: canvas.height / zoom };
    drawing.marks = contentOf(canvas).marks;
  });
  watch('clearRect', ({ canvas }) => contents.delete(canvas), true);
  watch('beginPath', () => (circle = null));
  watch('arc', (_, x, y, radius) => (circle = { x, y, radius }));
  watch('stroke', null, true);
  watch('strokeRect', null, true);
  watch('fill', (context) => mark(context, circle), true);
  watch('fillRect', (context, x, y, width, height) => mark(context, { x, y, width, height }), true);
  watch(
    'fillText',
    (context, text, x, y, maxWidth = Infinity) => {
      mark(context, { text, x, y });
      const ink = context.measureText(text);
      const squeeze = Math.min(1, maxWidth / ink.width);
      const box = {
        left: x - ink.actualBoundingBoxLeft * squeeze,
        right: x + ink.actualBoundingBoxRight * squeeze,
        top: y - ink.actualBoundingBoxAscent,
        bottom: y + ink.actualBoundingBoxDescent,
      };
      letter(context, { text, size: Number(/([\d.]+)px/.exec(context.font)[1]), box });
    },
    true,
  );
  // A sprite is painted once about its centre, off the screen, and copied from then on.
  watch(
    'drawImage',
    (context, image, x, y, width = image.width, height = image.height) => {
      if (image instanceof HTMLImageElement)
        return mark(context, { sheet: image.src, frame: (y * image.width) / 4096 + x / 64 });
      const { marks, letters } = contentOf(image);
      for (const own of marks) mark(context, { ...own, x: x + width / 2 + own.x, y: y + height / 2 + own.y });
      for (const own of letters)
        letter(context, own, new DOMMatrix([width / image.width, 0, 0, height / image.height, x, y]));
    },
    true,
  );
  const width = Object.getOwnPropertyDescriptor(HTMLCanvasElement.prototype, 'width');
  Object.defineProperty(HTMLCanvasElement.prototype, 'width', {
    ...width,
    set(pixels) {
      contents.delete(this);
      width.set.call(this, pixels);
    },
  });
  const { transferToImageBitmap } = OffscreenCanvas.prototype;
  OffscreenCanvas.prototype.transferToImageBitmap = function () {
    const image = transferToImageBitmap.call(this);
    contents.set(image, contentOf(this));
    contents.delete(this);
    return image;
  };

  const request = requestAnimationFrame;
  let frameAt = 0;
  window.requestAnimationFrame = (callback) =>
    request((now) => {
      if (held) return held.push(callback);
      if (now !== frameAt) frames++;
      frameAt = now;
      isSkipping = frames % PAINT_EVERY !== 0 && waiting.length === 0 && !spy.paintsAll;
      drawing = {};
      callback(now);
      if (drawing.view) for (const resolve of waiting.splice(0)) resolve(drawing);
      drawing = null;
      isSkipping = false;
    });

  window.spy = {
    paintsAll: false,
    nextFrame: () => new Promise((resolve) => waiting.push(resolve)),
    lettersOn: (canvas) => contentOf(canvas).letters,
    holdFrames: () => (held = []),
    releaseFrames() {
      for (const callback of held) requestAnimationFrame(callback);
      held = null;
      return this.nextFrame();
    },
  };
}
