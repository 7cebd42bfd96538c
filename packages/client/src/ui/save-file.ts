/** Has the browser save a text as a file. */
export function saveFile(name: string, type: string, text: string): void {
  const href = `data:${type};charset=utf-8,${encodeURIComponent(text)}`;
  Object.assign(document.createElement('a'), { href, download: name }).click();
}
