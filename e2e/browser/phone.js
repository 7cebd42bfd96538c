export const UPRIGHT = { width: 360, height: 740 };
export const SIDEWAYS = { width: 844, height: 390 };

/** Options for `visit`. */
export const phone = (viewport = UPRIGHT) => ({ viewport, hasTouch: true, isMobile: true });

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Real touches, several at once, which Playwright's own `tap` cannot make. Places are in CSS pixels. */
export async function fingersOn(page) {
  const devtools = await page.context().newCDPSession(page);
  const down = new Set();
  let landed = 0;
  const send = (type, touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });

  /** Gives the finger, which stays down until it is lifted. */
  async function press({ x, y }) {
    const point = { id: landed++, x, y };
    down.add(point);
    await send('touchStart', [...down]);
    return {
      /** To this far from where it landed. */
      async slide(dx, dy) {
        Object.assign(point, { x: x + dx, y: y + dy });
        await send('touchMove', [...down]);
      },
      async lift() {
        if (down.delete(point)) await send('touchEnd', [point]);
      },
    };
  }

  /** Lands in the `'left'` or `'right'` half, on the bare world, and pushes the stick there. Gives the finger. */
  async function push(side, dx, dy) {
    const { width, height } = page.viewportSize();
    const finger = await press({ x: width * (side === 'left' ? 0.2 : 0.8), y: height * 0.55 });
    await finger.slide(dx, dy);
    return finger;
  }

  return {
    press,
    push,
    /** Presses a button, whatever other fingers are down. */
    async tap(locator) {
      await (await press(await middleOf(locator))).lift();
    },
    /** Takes every touch away, as the system does for a call or a gesture of its own. */
    async cancel() {
      down.clear();
      await send('touchCancel', []);
    },
  };
}

/** Gives the screen a notch: `insets` has any of `top`, `right`, `bottom` and `left`. */
export async function setSafeArea(page, insets) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setSafeAreaInsetsOverride', { insets });
}

/** Touches the world once. A visitor joins by clicking PLAY with a mouse, which puts the touch buttons away. */
export async function switchToTouch(page) {
  await page.touchscreen.tap(20, page.viewportSize().height / 2);
  await page.locator('.panels.touch').waitFor();
}
