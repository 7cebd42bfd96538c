/** Runs in the page before the game. It notes what each frame draws, and can hold frames back as a hidden tab does. */
export function spyOnCanvas() {
  let drawing = null;
  let circle = null;
  let held = null;
  const waiting = [];

  const pen = CanvasRenderingContext2D.prototype;
  const watch = (method, note) => {
    const original = pen[method];
    pen[method] = function (...args) {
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
    holdFrames: () => (held = []),
    releaseFrames() {
      for (const callback of held) requestAnimationFrame(callback);
      held = null;
      return this.nextFrame();
    },
  };
}
