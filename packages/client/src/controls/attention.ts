/** The modal dialog on top, if one is open. */
export const openModal = (): HTMLDialogElement | undefined =>
  [...document.querySelectorAll<HTMLDialogElement>('dialog:modal')].at(-1);

export const isTyping = (): boolean => document.activeElement?.matches(':read-write') ?? false;
