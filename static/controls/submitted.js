/**
 * Handle a form's submission, given its fields and the value of the button that was pressed.
 * @param {(fields: Record<string, string>, action: string) => void} handle
 */
export const submitted = (handle) => (/** @type {SubmitEvent} */ event) => {
  event.preventDefault();
  const fields = new FormData(/** @type {HTMLFormElement} */ (event.target));
  handle(
    /** @type {Record<string, string>} */ (Object.fromEntries(fields)),
    event.submitter?.getAttribute("value") ?? "",
  );
};
