/** The modal dialog on top, if one is open. */
export const openModal = (): HTMLDialogElement | undefined =>
  [...document.querySelectorAll<HTMLDialogElement>('dialog:modal')].at(-1);

/** Whatever lies over the page and has the keys and the gamepad: a modal dialog, or else a veil. */
export const openOverlay = (): Element | undefined => openModal() ?? [...document.querySelectorAll('.veil')].at(-1);

export const isTyping = (): boolean => document.activeElement?.matches(':read-write') ?? false;
