// These lists keep themselves up to date, so asking them on every frame costs next to nothing.
const dialogs = document.getElementsByTagName('dialog');
const veils = document.getElementsByClassName('veil');

/** The modal dialog on top, if one is open. */
export const openModal = (): HTMLDialogElement | undefined =>
  dialogs.length > 0 ? [...dialogs].findLast((dialog) => dialog.matches(':modal')) : undefined;

/** Whatever lies over the page and has the keys and the gamepad: a modal dialog, or else a veil. */
export const openOverlay = (): Element | undefined => openModal() ?? veils[veils.length - 1];

export const isTyping = (): boolean => document.activeElement?.matches(':read-write') ?? false;
