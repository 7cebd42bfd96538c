// This is ES5 and is not bundled, so that it runs in a browser that cannot even parse the game.
// Each feature is one that play needs, and that some browser got last. See docs/platforms.md.
if (
  !(
    'AbortSignal' in window &&
    'timeout' in AbortSignal &&
    'roundRect' in CanvasRenderingContext2D.prototype &&
    CSS.supports('height', '1dvh')
  )
) {
  document.body.innerHTML =
    '<p class="too-old" role="alert">This browser is too old for GunCircle, which needs at least Safari or iOS 16, Chrome or Edge 108, or Firefox 112.</p>';
}
