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
  document.body.insertAdjacentHTML('afterbegin', '<p class="too-old" role="alert"></p>');
  document.body.firstChild.textContent = document.getElementById('app').getAttribute('data-too-old');
  document.body.removeChild(document.getElementById('app'));
}
