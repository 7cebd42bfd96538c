// Runs in the page before the game, and times its scripts.
{
  const probe = { frames: [], miniMap: [], paintMiniMap: false };
  let script = 0;

  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) => {
    let started = 0;
    const id = request((now) => {
      started = performance.now();
      callback(now);
    });
    // The HUD renders in microtasks, which run between these two callbacks.
    request((now) => {
      if (probe.frames.at(-1)?.at !== now) probe.frames.push({ at: now, script: 0 });
      if (started > 0) probe.frames.at(-1).script += script + performance.now() - started;
      script = 0;
    });
    return id;
  };

  const { set } = Object.getOwnPropertyDescriptor(WebSocket.prototype, 'onmessage');
  Object.defineProperty(WebSocket.prototype, 'onmessage', {
    set(listener) {
      set.call(this, (event) => {
        const started = performance.now();
        listener(event);
        script += performance.now() - started;
      });
    },
  });

  // Only the mini-map clears its canvas. Reading a pixel back makes the browser paint it there and then.
  const { clearRect } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.clearRect = function (...area) {
    if (probe.paintMiniMap) {
      const started = performance.now();
      queueMicrotask(() => {
        const script = performance.now() - started;
        this.getImageData(0, 0, 1, 1);
        probe.miniMap.push({ script, painted: performance.now() - started });
      });
    }
    clearRect.apply(this, area);
  };
  window.probe = probe;
}
