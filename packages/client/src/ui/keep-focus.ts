/** For a button's `onMouseDown`: a click must not leave the focus on it, where Space would press it again. */
export const keepFocus = (event: Event): void => event.preventDefault();
