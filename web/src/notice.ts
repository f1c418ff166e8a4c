// A message at the head of the page. Whatever is running goes on behind it.

import { button, find, make } from "./dom";

const notice = find("#notice", HTMLElement);

export function hideNotice(): void {
  notice.hidden = true;
}

export function showNotice(
  title: string,
  details = "",
  ...choices: HTMLButtonElement[]
): void {
  const row = make("div", "row", ...choices, button("Close", hideNotice));
  notice.replaceChildren(make("h2", "", title), make("pre", "", details), row);
  notice.hidden = false;
}

export function describe(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Starts the work, and shows under that title why it failed, if it does. */
export function attempt(title: string, work: Promise<unknown>): void {
  work.catch((error: unknown) => showNotice(title, describe(error)));
}
