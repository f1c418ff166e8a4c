// Small things that the page remembers. Where the browser forbids storage they
// are forgotten, and runtime/home.ts tells the player so.

export function recall(name: string): string | null {
  try {
    return localStorage.getItem(`earshot.${name}`);
  } catch {
    return null;
  }
}

export function remember(name: string, value: string): void {
  try {
    localStorage.setItem(`earshot.${name}`, value);
  } catch {
    return;
  }
}
