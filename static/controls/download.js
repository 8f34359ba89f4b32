const KEEP_MILLISECONDS = 60_000;

/**
 * @param {string} name
 * @param {BlobPart} contents
 */
export function download(name, contents) {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(contents instanceof Blob ? contents : new Blob([contents]));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MILLISECONDS);
}
