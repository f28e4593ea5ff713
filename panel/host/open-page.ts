/** Sends the inspected tab to an address, as a link would. */
export function openPage(url: string): void {
  chrome.devtools.inspectedWindow.eval(`location.assign(${JSON.stringify(url)})`, () => undefined);
}
