/** Runs in the page before the game. It notes what each frame draws, and can hold frames back as a hidden tab does. */
export function spyOnCanvas() {
  let drawing = null;
  let circle = null;
  let held = null;
  const waiting = [];

  const ctx = CanvasRenderingContext2D.prototype;
  const watch = (method, note) => {
    const original = ctx[method];
    ctx[method] = function (...args) {
      if (drawing) note(this, ...args);
      return original.apply(this, args);
    };
  };
  const mark = ({ fillStyle, globalAlpha }, shape) =>
    drawing.marks.push({ colour: fillStyle, alpha: globalAlpha, ...shape });
  watch('setTransform', ({ canvas }, zoom, _b, _c, _d, x, y) => {
    drawing.view = { x: -x / zoom, y: -y / zoom, width: canvas.width / zoom, height: canvas.height / zoom };
  });
  watch('beginPath', () => (circle = null));
  watch('arc', (_, x, y, radius) => (circle = { x, y, radius }));
  watch('fill', (context) => mark(context, circle));
  watch('fillRect', (context, x, y, width, height) => mark(context, { x, y, width, height }));
  watch('fillText', (context, text, x, y) => mark(context, { text, x, y }));

  // A framed name tag is lettered once, off the screen, and copied from then on.
  const lettering = new WeakMap();
  const { fillText } = OffscreenCanvasRenderingContext2D.prototype;
  OffscreenCanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
    lettering.set(this.canvas, { text, colour: this.fillStyle });
    fillText.call(this, text, ...place);
  };
  const { transferToImageBitmap } = OffscreenCanvas.prototype;
  OffscreenCanvas.prototype.transferToImageBitmap = function () {
    const image = transferToImageBitmap.call(this);
    lettering.set(image, lettering.get(this));
    return image;
  };
  watch('drawImage', (context, image, x, y, width, height) => {
    if (image instanceof HTMLImageElement)
      mark(context, { sheet: image.src, frame: (y * image.width) / 4096 + x / 64 });
    const letters = lettering.get(image);
    if (letters) mark(context, { ...letters, x: x + width / 2, y: y + height / 2 });
  });

  // The text on each canvas since it was last begun afresh, with its size and box in that canvas's pixels.
  const letters = new WeakMap();
  const place = (context, { text, size, box }, by = new DOMMatrix()) => {
    const matrix = context.getTransform().multiply(by);
    const from = matrix.transformPoint({ x: box.left, y: box.top });
    const to = matrix.transformPoint({ x: box.right, y: box.bottom });
    const placed = new DOMRect(from.x, from.y, to.x - from.x, to.y - from.y);
    const written = letters.get(context.canvas) ?? [];
    letters.set(context.canvas, [...written, { text, size: size * Math.hypot(matrix.c, matrix.d), box: placed }]);
  };
  const after = (prototype, method, note) => {
    const original = prototype[method];
    prototype[method] = function (...args) {
      const result = original.apply(this, args);
      note(this, args, result);
      return result;
    };
  };
  for (const prototype of [ctx, OffscreenCanvasRenderingContext2D.prototype]) {
    for (const method of ['setTransform', 'clearRect'])
      after(prototype, method, ({ canvas }) => letters.delete(canvas));
    after(prototype, 'fillText', (context, [text, x, y, maxWidth = Infinity]) => {
      const ink = context.measureText(text);
      const squeeze = Math.min(1, maxWidth / ink.width);
      const box = {
        left: x - ink.actualBoundingBoxLeft * squeeze,
        right: x + ink.actualBoundingBoxRight * squeeze,
        top: y - ink.actualBoundingBoxAscent,
        bottom: y + ink.actualBoundingBoxDescent,
      };
      place(context, { text, size: Number(/([\d.]+)px/.exec(context.font)[1]), box });
    });
    after(prototype, 'drawImage', (context, [image, x, y, width = image.width, height = image.height]) => {
      for (const written of letters.get(image) ?? [])
        place(context, written, new DOMMatrix([width / image.width, 0, 0, height / image.height, x, y]));
    });
  }
  after(OffscreenCanvas.prototype, 'transferToImageBitmap', (canvas, _, image) => {
    letters.set(image, letters.get(canvas));
    letters.delete(canvas);
  });

  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((now) => {
      if (held) return held.push(callback);
      drawing = { marks: [] };
      callback(now);
      if (drawing.view) for (const resolve of waiting.splice(0)) resolve(drawing);
      drawing = null;
    });

  window.spy = {
    nextFrame: () => new Promise((resolve) => waiting.push(resolve)),
    lettersOn: (canvas) => letters.get(canvas) ?? [],
    holdFrames: () => (held = []),
    releaseFrames() {
      for (const callback of held) requestAnimationFrame(callback);
      held = null;
      return this.nextFrame();
    },
  };
}
