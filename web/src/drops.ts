// Files that are dropped anywhere on the page, a game's frame included.

import { find } from "./dom";

const veil = find("#veil", HTMLElement);
let receive: ((files: File[]) => void) | undefined;

export function onDrop(action: (files: File[]) => void): void {
  receive = action;
}

/** Dragged text is left to the editor. */
export function acceptDrops(view: Window): void {
  for (const type of ["dragenter", "dragover", "drop"] as const) {
    const listener = (event: DragEvent): void => {
      if (event.dataTransfer?.types.includes("Files")) {
        event.preventDefault();
        event.stopPropagation();
        veil.hidden = type === "drop";
        if (type === "drop") {
          receive?.([...event.dataTransfer.files]);
        }
      }
    };
    view.addEventListener(type, listener, true);
  }
}

veil.addEventListener("dragleave", () => (veil.hidden = true));
veil.addEventListener("click", () => (veil.hidden = true));
