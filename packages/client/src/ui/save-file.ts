/** Has the browser save a text as a file. */
export function saveFile(name: string, type: string, text: string): void {
  const href = `data:${type};charset=utf-8,${encodeURIComponent(text)}`;
  Object.assign(document.createElement('a'), { href, download: name }).click();
}

/** Long enough for a browser to ask where to save it. */
const BLOB_KEPT_MS = 300_000;

export function saveBlob(name: string, blob: Blob): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), BLOB_KEPT_MS);
}
